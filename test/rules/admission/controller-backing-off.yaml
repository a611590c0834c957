fires:
  - name: the quota has been raised
    verdict: progressing
    severity: warning
    subject: VirtualMachineInstance/db
    says: [ResourceQuota team now has room, kubectl -n shop annotate vmi db]
    objects:
      - &pending
        kind: VirtualMachineInstance
        metadata: { namespace: shop, name: db, creationTimestamp: 40m ago }
        spec: { domain: {} }
        status: { phase: Pending }
      - {
          kind: ResourceQuota,
          metadata: { namespace: shop, name: team },
          spec: { hard: { requests.memory: 8Gi } },
          status: { used: { requests.memory: 1Gi } },
        }
    events:
      - &overQuota
        about: VirtualMachineInstance/shop/db
        reason: FailedCreate
        message: 'Error creating pod: pods "virt-launcher-db-x7k2p" is forbidden: exceeded quota: team, requested: requests.memory=2Gi, used: requests.memory=1Gi, limited: requests.memory=2Gi'
  - name: still refused long after the longest back-off
    verdict: stuck
    objects: [*pending, { kind: ServiceAccount, metadata: { namespace: shop, name: backup } }]
    events:
      - about: VirtualMachineInstance/shop/db
        reason: FailedCreate
        last: 25m
        message: 'Error creating pod: pods "virt-launcher-db-x7k2p" is forbidden: error looking up service account shop/backup: serviceaccount "backup" not found'
  - name: the PriorityClass has been created
    says: [PriorityClass gold now exists]
    objects: [*pending, { kind: PriorityClass, metadata: { name: gold } }]
    events:
      - {
          about: VirtualMachineInstance/shop/db,
          reason: FailedCreate,
          message: 'pods "virt-launcher-db-x7k2p" is forbidden: no PriorityClass with name gold was found',
        }
  - name: the maximum of the LimitRange has been raised
    complete: [LimitRange]
    objects:
      [
        *pending,
        { kind: LimitRange, metadata: { namespace: shop, name: sizes }, spec: { limits: [{ max: { memory: 4Gi } }] } },
      ]
    events:
      - &overMaximum
        about: VirtualMachineInstance/shop/db
        reason: FailedCreate
        message: 'pods "virt-launcher-db-x7k2p" is forbidden: maximum memory usage per Container is 1Gi, but limit is 2Gi'
  - name: the namespace has been relabelled
    says: [now allows baseline pods]
    objects:
      [
        *pending,
        { kind: Namespace, metadata: { name: shop, labels: { pod-security.kubernetes.io/enforce: baseline } } },
      ]
    events:
      - {
          about: VirtualMachineInstance/shop/db,
          reason: FailedCreate,
          message: 'pods "virt-launcher-db-x7k2p" is forbidden: violates PodSecurity "restricted:latest": runAsNonRoot != true',
        }
  - name: the VM was edited during its back-off
    verdict: progressing
    says: [virtctl -n shop stop db, virtctl -n shop start db]
    never: [restart db]
    complete: [VirtualMachineInstance]
    objects:
      - kind: VirtualMachine
        metadata: { namespace: shop, name: db, generation: 3 }
        spec: { runStrategy: Always }
        status: { printableStatus: CrashLoopBackOff, observedGeneration: 2, startFailure: { consecutiveFailCount: 4 } }
    events:
      - {
          about: VirtualMachineInstance/shop/db,
          reason: SyncFailed,
          last: 1m,
          message: 'failed to find a sourceFile in containerDisk root',
        }
quiet:
  - name: the quota has been raised by too little
    finds: [quota-exceeded]
    objects:
      - *pending
      - {
          kind: ResourceQuota,
          metadata: { namespace: shop, name: team },
          spec: { hard: { requests.memory: 2560Mi } },
          status: { used: { requests.memory: 1Gi } },
        }
    events: [*overQuota]
  - name: the LimitRange is as it was
    finds: [limit-range-violated]
    complete: [LimitRange]
    objects:
      [
        *pending,
        {
          kind: LimitRange,
          metadata: { namespace: shop, name: sizes },
          spec: { limits: [{ max: { memory: 1024Mi } }] },
        },
      ]
    events: [*overMaximum]
  - name: one refusal was lifted, and the next try met another
    finds: [limit-range-violated]
    complete: [ResourceQuota]
    objects: [*pending]
    events: [*overQuota, *overMaximum]
