fires:
  - name: a pull secret that the pod lacks
    says: [containerDisk.imagePullSecret, virtctl -n shop restart db]
    objects:
      - kind: VirtualMachine
        metadata: { namespace: shop, name: db, generation: 2 }
        spec:
          runStrategy: Always
          template:
            {
              spec:
                { volumes: [{ name: root, containerDisk: { image: registry.example/db:1, imagePullSecret: login } }] },
            }
        status: { printableStatus: ImagePullBackOff, observedGeneration: 1 }
      - &waiting
        - kind: VirtualMachineInstance
          metadata: { namespace: shop, name: db }
          spec: { volumes: &volumes [{ name: root, containerDisk: { image: registry.example/db:1 } }] }
          status: { phase: Scheduling }
        - kind: Pod
          metadata: { namespace: shop, name: virt-launcher-db-x7k2p }
          spec: { nodeName: a }
          status:
            {
              phase: Pending,
              initContainerStatuses: [{ name: volumeroot-init, state: { waiting: { reason: ImagePullBackOff } } }],
            }
    events: &denied
      - {
          about: Pod/shop/virt-launcher-db-x7k2p,
          reason: Failed,
          message: 'Failed to pull image "registry.example/db:1": 401 Unauthorized',
        }
quiet:
  - name: an edit that has nothing to do with the image
    finds: [image-pull-denied]
    objects:
      - kind: VirtualMachine
        metadata: { namespace: shop, name: db, generation: 2 }
        spec: { runStrategy: Always, template: { spec: { hostname: primary, volumes: *volumes } } }
        status: { printableStatus: ImagePullBackOff, observedGeneration: 1 }
      - *waiting
    events: *denied
