about: The disk names a StorageClass that does not exist.
vm:
  dataVolumeTemplates:
    - metadata: { name: root }
      spec:
        source: { blank: {} }
        storage:
          { storageClassName: fast-ssd, accessModes: [ReadWriteOnce], resources: { requests: { storage: 128Mi } } }
template: { volumes: [{ name: root, dataVolume: { name: root } }] }
preflight: { foresees: true }
until: is dv/root .status.conditions . && sleep 5
cause: storage-class-missing
mend:
  by: hand
  first: |
    kubectl patch vm guest --type json -p '[{"op":"replace","path":"/spec/dataVolumeTemplates/0/spec/storage/storageClassName","value":"${STORAGE_CLASS}"}]'
    kubectl delete dv root
