about: The members of a replica set have a misspelt image.
files:
  set.yaml:
    - apiVersion: kubevirt.io/v1
      kind: VirtualMachineInstanceReplicaSet
      metadata: { name: workers }
      spec:
        replicas: 1
        selector: { matchLabels: { app: worker } }
        template:
          metadata: { labels: { app: worker } }
          spec:
            terminationGracePeriodSeconds: 0
            domain: { memory: { guest: 128Mi }, devices: { interfaces: [{ name: default, masquerade: {} }] } }
            networks: [{ name: default, pod: {} }]
            volumes: [{ name: root, containerDisk: { image: '${IDLE_IMAGE}-typo' } }]
break: kubectl apply -f set.yaml
ask: vmirs/workers
until: said 'Failed to pull'
cause: image-not-found
says: [edit vmirs workers]
mend:
  by: printed
  edit: [{ op: replace, path: /spec/template/spec/volumes/0/containerDisk/image, value: '${IDLE_IMAGE}' }]
mended: is vmirs/workers .status.readyReplicas 1
