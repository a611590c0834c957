about: A VM's disk is imported, and the VM starts.
vm:
  dataVolumeTemplates:
    - metadata: { name: root }
      spec:
        source: { http: { url: '${DISK_URL}' } }
        storage: { accessModes: [ReadWriteOnce], resources: { requests: { storage: 128Mi } } }
template: { volumes: [{ name: root, dataVolume: { name: root } }] }
do: kubectl apply -f vm.yaml
done: ready guest
