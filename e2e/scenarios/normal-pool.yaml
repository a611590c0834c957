about: A pool is created, and its members start.
files:
  pool.yaml:
    - apiVersion: pool.kubevirt.io/v1beta1
      kind: VirtualMachinePool
      metadata: { name: web }
      spec:
        replicas: 2
        selector: { matchLabels: { app: web } }
        virtualMachineTemplate:
          metadata: { labels: { app: web } }
          spec:
            runStrategy: Always
            template:
              spec:
                terminationGracePeriodSeconds: 0
                domain: { memory: { guest: 128Mi }, devices: { interfaces: [{ name: default, masquerade: {} }] } }
                networks: [{ name: default, pod: {} }]
                volumes: [{ name: root, containerDisk: { image: '${IDLE_IMAGE}' } }]
ask: vmpool/web
do: kubectl apply -f pool.yaml
done: is vmpool/web .status.readyReplicas 2
