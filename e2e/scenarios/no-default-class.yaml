about: No StorageClass is the default.
vm:
  dataVolumeTemplates:
    - metadata: { name: root }
      spec:
        source: { blank: {} }
        storage: { accessModes: [ReadWriteOnce], resources: { requests: { storage: 128Mi } } }
template: { volumes: [{ name: root, dataVolume: { name: root } }] }
alone: true
setup: kubectl annotate storageclass ${STORAGE_CLASS} storageclass.kubernetes.io/is-default-class-
preflight: { foresees: true }
until: is dv/root .status.conditions . && sleep 5
cause: no-default-storage-class
mend: { by: fix }
restore: kubectl annotate storageclass ${STORAGE_CLASS} --overwrite storageclass.kubernetes.io/is-default-class=true
