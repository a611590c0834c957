about: The image server's name does not resolve.
vm:
  dataVolumeTemplates:
    - metadata: { name: root }
      spec:
        source: { http: { url: 'http://images.invalid/disk.img' } }
        storage: { accessModes: [ReadWriteOnce], resources: { requests: { storage: 128Mi } } }
template: { volumes: [{ name: root, dataVolume: { name: root } }] }
until: said 'no such host|server misbehaving'
cause: import-source-unreachable
mend:
  by: hand
  first: |
    kubectl patch vm guest --type json -p '[{"op":"replace","path":"/spec/dataVolumeTemplates/0/spec/source/http/url","value":"${DISK_URL}"}]'
    kubectl delete dv root
