fires:
  - name: VMs keep their finalizers
    severity: error
    says: [virtualMachineControllerFinalize]
    objects:
      - &held
        kind: Namespace
        metadata: { name: shop, deletionTimestamp: 1h ago }
        status:
          phase: Terminating
          conditions:
            - type: NamespaceFinalizersRemaining
              status: 'True'
              lastTransitionTime: 1h ago
              message: 'Some content in the namespace has finalizers remaining: kubevirt.io/virtualMachineControllerFinalize in 2 resource instances'
  - name: "KubeVirt's namespace in a table"
    says: ['APIService']
    confidence: 'possible'
    paste: |
      $ kubectl get ns
      NAME       STATUS        AGE
      kubevirt   Terminating   9d
  - 'Error from server (Forbidden): error when creating "db.yaml": virtualmachines.kubevirt.io "db" is forbidden: unable to create new content in namespace shop because it is being terminated'
  - name: a broken virt-handler does not keep those finalizers
    finds: [image-not-found, namespace-terminating]
    objects:
      - *held
      - kind: Pod
        metadata: { name: virt-handler-x7k2p, namespace: kubevirt, creationTimestamp: 1h ago }
        status: &pulling
          phase: Pending
          containerStatuses:
            - name: main
              state:
                waiting:
                  { reason: ErrImagePull, message: 'failed to pull image "registry.example/a:1": manifest unknown' }
  - name: what is refused has another fault as well
    finds: [image-not-found, namespace-terminating]
    subject: Namespace/shop
    objects:
      - kind: Pod
        metadata: { name: web-5d9c7b8f6d-x7k2p, namespace: shop, creationTimestamp: 1h ago }
        status: *pulling
    events:
      - about: ReplicaSet/shop/web-5d9c7b8f6d
        reason: FailedCreate
        message: 'Error creating: pods "web-5d9c7b8f6d-" is forbidden: unable to create new content in namespace shop because it is being terminated'
quiet:
  - name: virt-controller, which removes them, is down
    finds: [image-not-found]
    objects:
      - *held
      - kind: Pod
        metadata: { name: virt-controller-5d9c7b8f6d-x7k2p, namespace: kubevirt, creationTimestamp: 1h ago }
        status: *pulling
  - name: a deletion that is going well
    verdict: progressing
    objects:
      - kind: Namespace
        metadata: { name: shop, deletionTimestamp: 10s ago }
        status:
          phase: Terminating
          conditions:
            [
              {
                type: NamespaceFinalizersRemaining,
                status: 'False',
                message: All content-preserving finalizers finished,
              },
            ]
  - 'Some resources are remaining: pods. has 2 resource instances'
