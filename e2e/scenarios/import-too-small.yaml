about: The image's virtual size is larger than the volume.
vm:
  dataVolumeTemplates:
    - metadata: { name: root }
      spec:
        source: { http: { url: '${LARGE_DISK_URL}' } }
        storage: { accessModes: [ReadWriteOnce], resources: { requests: { storage: 128Mi } } }
template: { volumes: [{ name: root, dataVolume: { name: root } }] }
until: said 'too small|larger than'
cause: disk-too-small
mend:
  {
    by: printed,
    edit: [{ op: replace, path: /spec/dataVolumeTemplates/0/spec/storage/resources/requests/storage, value: 6Gi }],
  }
