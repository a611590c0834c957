about: The image server wants a login.
vm:
  dataVolumeTemplates:
    - metadata: { name: root }
      spec:
        source: { http: { url: '${PROTECTED_DISK_URL}' } }
        storage: { accessModes: [ReadWriteOnce], resources: { requests: { storage: 128Mi } } }
template: { volumes: [{ name: root, dataVolume: { name: root } }] }
until: said 401
cause: import-access-denied
mend:
  by: hand
  first: |
    kubectl patch vm guest --type json -p '[{"op":"replace","path":"/spec/dataVolumeTemplates/0/spec/source/http/url","value":"${DISK_URL}"}]'
    kubectl delete dv root
