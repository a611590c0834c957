about: The disk names no access mode, and CDI does not know the provisioner.
vm:
  dataVolumeTemplates:
    - metadata: { name: root }
      spec:
        source: { blank: {} }
        storage: { resources: { requests: { storage: 128Mi } } }
template: { volumes: [{ name: root, dataVolume: { name: root } }] }
alone: true
preflight: { foresees: true }
until: said accessMode
cause: storage-profile-incomplete
mend: { by: printed }
restore: kubectl patch storageprofile ${STORAGE_CLASS} --type merge -p '{"spec":{"claimPropertySets":null}}'
