about: The image server's certificate is signed by a CA that the importer does not know.
vm:
  dataVolumeTemplates:
    - metadata: { name: root }
      spec:
        source: { http: { url: '${UNTRUSTED_DISK_URL}' } }
        storage: { accessModes: [ReadWriteOnce], resources: { requests: { storage: 128Mi } } }
template: { volumes: [{ name: root, dataVolume: { name: root } }] }
until: said x509
cause: import-source-untrusted
mend:
  by: hand
  first: |
    kubectl patch vm guest --type json -p '[{"op":"replace","path":"/spec/dataVolumeTemplates/0/spec/source/http/url","value":"${DISK_URL}"}]'
    kubectl delete dv root
