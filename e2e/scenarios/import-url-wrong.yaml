about: The URL of the image gives 404.
vm:
  dataVolumeTemplates:
    - metadata: { name: root }
      spec:
        source: { http: { url: '${DISK_URL}.old' } }
        storage: { accessModes: [ReadWriteOnce], resources: { requests: { storage: 128Mi } } }
template: { volumes: [{ name: root, dataVolume: { name: root } }] }
until: said 404
cause: import-source-not-found
mend:
  { by: printed, edit: [{ op: replace, path: /spec/dataVolumeTemplates/0/spec/source/http/url, value: '${DISK_URL}' }] }
