about: The disk waits for an upload that nobody has started.
vm:
  dataVolumeTemplates:
    - metadata: { name: root }
      spec:
        source: { upload: {} }
        storage: { accessModes: [ReadWriteOnce], resources: { requests: { storage: 128Mi } } }
template: { volumes: [{ name: root, dataVolume: { name: root } }] }
until: is dv/root .status.phase UploadReady
cause: awaiting-upload
severity: warning
mend:
  by: hand
  first: |
    kubectl patch vm guest --type json -p '[{"op":"replace","path":"/spec/dataVolumeTemplates/0/spec/source","value":{"blank":{}}}]'
    kubectl delete dv root
