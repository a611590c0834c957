about: No StorageClass is the default, and CDI knows no access mode for the only one.
vm:
  dataVolumeTemplates:
    - metadata: { name: root }
      spec:
        source: { blank: {} }
        storage: { resources: { requests: { storage: 128Mi } } }
template: { volumes: [{ name: root, dataVolume: { name: root } }] }
alone: true
setup: kubectl annotate storageclass ${STORAGE_CLASS} storageclass.kubernetes.io/is-default-class-
preflight: { foresees: true }
until: said accessMode
cause: no-default-storage-class
mend: { by: printed }
restore: |
  kubectl annotate storageclass ${STORAGE_CLASS} --overwrite storageclass.kubernetes.io/is-default-class=true
  kubectl patch storageprofile ${STORAGE_CLASS} --type merge -p '{"spec":{"claimPropertySets":null}}'
