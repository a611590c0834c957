fires:
  - name: one panic
    severity: warning
    verdict: healthy
    says: [kernel panicked, 4m ago]
    complete: [Pod]
    objects: &running
      - {
          kind: VirtualMachine,
          metadata: { namespace: shop, name: db },
          spec: { runStrategy: Always },
          status: { printableStatus: Running, ready: true },
        }
      - {
          kind: VirtualMachineInstance,
          metadata: { namespace: shop, name: db, uid: now },
          status: { phase: Running, virtualMachineRevisionName: start },
        }
    events:
      - { about: VirtualMachineInstance/shop/db, uid: first, reason: GuestPanicked, message: GuestPanicked, last: 4m }
      - &crash {
          about: VirtualMachineInstance/shop/db,
          uid: first,
          reason: Stopped,
          message: The VirtualMachineInstance crashed.,
          last: 4m,
        }
  - name: a loop that the guest has outlived
    says: [died 1 time before]
    objects: *running
    events:
      - { <<: *crash, uid: first, last: 21m }
      - { <<: *crash, uid: second, last: 20m }
quiet:
  - name: a stop that ran out of its grace period
    finds: []
    objects: *running
    events:
      - {
          about: VirtualMachineInstance/shop/db,
          uid: first,
          type: Normal,
          reason: ShuttingDown,
          message: Signaled Graceful Shutdown,
          last: 5m,
        }
      - *crash
  - name: the VM has been edited and restarted since
    finds: []
    objects:
      [*running, { kind: ControllerRevision, metadata: { namespace: shop, name: start, creationTimestamp: 1m ago } }]
    events: [*crash, { <<: *crash, uid: second, last: 3m }]
  - name: it keeps dying
    finds: [vm-crash-loop]
    verdict: stuck
    objects: *running
    events: [*crash, { <<: *crash, uid: second, last: 1m }]
