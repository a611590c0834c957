fires:
  - name: a scheduler that was never deployed
    says: [The scheduler packer]
    objects:
      - &pod {
          kind: Pod,
          metadata: { name: web, namespace: shop, creationTimestamp: 1h ago },
          spec: { schedulerName: packer },
          status: { phase: Pending },
        }
  - name: an earlier pod had the volume made
    objects:
      - &user
        <<: *pod
        spec:
          { schedulerName: default-scheduler, volumes: [{ name: data, persistentVolumeClaim: { claimName: data } }] }
      - &claim
        kind: PersistentVolumeClaim
        metadata:
          {
            name: data,
            namespace: shop,
            creationTimestamp: 9h ago,
            annotations: { volume.kubernetes.io/selected-node: a },
          }
        spec: { volumeName: pv-1 }
        status: { phase: Bound }
quiet:
  - name: a slow provisioner has just made the volume
    objects:
      - *user
      - *claim
      - { kind: PersistentVolume, metadata: { name: pv-1, creationTimestamp: 1s ago }, status: { phase: Bound } }
  - name: the pod is seconds old
    objects: [{ <<: *pod, metadata: { name: web, namespace: shop, creationTimestamp: 3s ago } }]
