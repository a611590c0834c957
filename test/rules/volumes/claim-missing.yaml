fires:
  - name: the bare message
    says:
      - root
      - namespace lab
    paste: |
      PVC lab/root does not exist, waiting for it to appear
  - name: from the objects alone
    complete:
      - PersistentVolumeClaim
      - DataVolume
    confidence: confirmed
    subject: VirtualMachineInstance/db
    objects:
      - {
          kind: VirtualMachineInstance,
          metadata: { name: db, namespace: lab, creationTimestamp: 30m ago },
          spec: { volumes: [{ name: root, persistentVolumeClaim: { claimName: root } }] },
          status: { phase: Pending },
        }
  - name: it is in another namespace
    events:
      - {
          about: VirtualMachineInstance/lab/db,
          reason: FailedPvcNotFound,
          message: 'PVC lab/root does not exist, waiting for it to appear',
        }
    says:
      - another namespace, images
    objects:
      - {
          kind: VirtualMachineInstance,
          metadata: { name: db, namespace: lab, creationTimestamp: 30m ago },
          spec: { volumes: [{ name: root, persistentVolumeClaim: { claimName: root } }] },
          status: { phase: Pending },
        }
      - {
          kind: PersistentVolumeClaim,
          metadata: { name: root, namespace: images, creationTimestamp: 30m ago },
          spec: { accessModes: [ReadWriteOnce], resources: { requests: { storage: 10Gi } } },
          status: { phase: Bound },
        }
  - name: an event that has lost its object, beside one VM
    paste: |
      Warning  FailedPvcNotFound  5m  virtualmachine-controller  failed to render launch manifest: didn't find PVC root
    says:
      - namespace lab
      - another namespace, images
    objects:
      - {
          kind: VirtualMachine,
          metadata: { name: db, namespace: lab, creationTimestamp: 30m ago },
          spec: { running: true },
        }
      - {
          kind: PersistentVolumeClaim,
          metadata: { name: root, namespace: images, creationTimestamp: 30m ago },
          spec: { accessModes: [ReadWriteOnce], resources: { requests: { storage: 10Gi } } },
          status: { phase: Bound },
        }
  - name: a table row
    confidence: likely
    paste: |
      NAME   AGE   STATUS             READY
      db     40m   ErrorPvcNotFound   False
  - name: a whole VM with only its status, and one disk
    confidence: likely
    says: [PVC root does not exist in namespace lab]
    objects:
      - &vm
        kind: VirtualMachine
        metadata: { name: db, namespace: lab, creationTimestamp: 30m ago }
        spec: { template: { spec: { volumes: [{ name: root, persistentVolumeClaim: { claimName: root } }] } } }
        status: { printableStatus: ErrorPvcNotFound }
  - name: with two disks, the status does not say which
    confidence: likely
    never: [PVC root, PVC data]
    objects:
      - kind: VirtualMachine
        metadata: { name: db, namespace: lab, creationTimestamp: 30m ago }
        spec:
          template:
            spec: { volumes: [{ name: a, dataVolume: { name: root } }, { name: b, dataVolume: { name: data } }] }
        status: { printableStatus: ErrorDataVolumeNotFound }
  - name: a described VM with only its status
    confidence: likely
    paste: |
      Name:         db
      Namespace:    lab
      API Version:  kubevirt.io/v1
      Kind:         VirtualMachine
      Status:
        Printable Status:  ErrorPvcNotFound
      Events:              <none>
  - name: of a plain pod
    objects:
      - {
          kind: Pod,
          metadata: { name: web, namespace: lab, creationTimestamp: 30m ago },
          spec: { containers: [{ name: main }], volumes: [{ name: data, persistentVolumeClaim: { claimName: data } }] },
          status:
            {
              phase: Pending,
              conditions:
                [
                  {
                    type: PodScheduled,
                    status: 'False',
                    reason: Unschedulable,
                    message: '0/2 nodes are available: persistentvolumeclaim "data" not found.',
                    lastTransitionTime: 30m ago,
                  },
                ],
            },
        }
  - name: 'a quota may have refused it'
    says: ['ResourceQuota disks']
    paste: |
      $ kubectl get resourcequota -n shop
      NAME    AGE   REQUEST                   LIMIT
      disks   5m    requests.storage: 0/1Mi
      $ kubectl get events -n shop
      LAST SEEN   TYPE      REASON             OBJECT      MESSAGE
      20s         Warning   FailedScheduling   pod/cache   0/3 nodes are available: persistentvolumeclaim "data" not found.
  - name: "a piece of the VM's status"
    confidence: likely
    paste: |
      status:
        created: true
        printableStatus: ErrorPvcNotFound
  - name: 'one line of describe'
    confidence: likely
    paste: |
      Printable Status:        ErrorPvcNotFound
  - name: Harvester refuses to start the VM
    says: ['db-disk-0']
    paste: |
      start virtual machine db failed, persistentvolumeclaims "db-disk-0" not found
  - '5m Warning FailedPvcNotFound virtualmachineinstance/db failed to render launch manifest: persistentvolumeclaims "root" not found'
  - 5m Warning FailedDataVolumeNotFound virtualmachineinstance/db DataVolume lab/root does not exist
quiet:
  - name: the status lags behind a PVC that is there
    objects:
      - *vm
      - kind: PersistentVolumeClaim
        metadata: { name: root, namespace: lab, creationTimestamp: 5s ago }
        status: { phase: Bound }
  - name: it has been created since
    events:
      - {
          about: VirtualMachineInstance/lab/db,
          reason: FailedPvcNotFound,
          message: 'PVC lab/root does not exist, waiting for it to appear',
        }
    objects:
      - {
          kind: VirtualMachineInstance,
          metadata: { name: db, namespace: lab, creationTimestamp: 30m ago },
          spec: { volumes: [{ name: root, persistentVolumeClaim: { claimName: root } }] },
          status: { phase: Pending },
        }
      - {
          kind: PersistentVolumeClaim,
          metadata: { name: root, namespace: lab, creationTimestamp: 30m ago },
          spec: { accessModes: [ReadWriteOnce], resources: { requests: { storage: 10Gi } } },
          status: { phase: Bound },
        }
  - name: a DataVolume is to make it
    events:
      - {
          about: VirtualMachineInstance/lab/db,
          reason: FailedPvcNotFound,
          message: 'PVC lab/root does not exist, waiting for it to appear',
        }
    complete:
      - PersistentVolumeClaim
    objects:
      - {
          kind: VirtualMachineInstance,
          metadata: { name: db, namespace: lab, creationTimestamp: 30m ago },
          spec: { volumes: [{ name: root, persistentVolumeClaim: { claimName: root } }] },
          status: { phase: Pending },
        }
      - {
          kind: DataVolume,
          metadata: { name: root, namespace: lab, creationTimestamp: 30m ago },
          spec: {},
          status: { phase: Pending },
        }
  - name: claims were not listed
    objects:
      - {
          kind: VirtualMachineInstance,
          metadata: { name: db, namespace: lab, creationTimestamp: 30m ago },
          spec: { volumes: [{ name: root, persistentVolumeClaim: { claimName: root } }] },
          status: { phase: Pending },
        }
  - name: "CDI's scratch claim, which comes after its pod"
    paste: |
      0/2 nodes are available: persistentvolumeclaim "setup-iso-scratch" not found.
