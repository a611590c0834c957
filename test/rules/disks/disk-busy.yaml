fires:
  - name: a clone of a running VM's disk
    events:
      - {
          about: DataVolume/lab/root,
          reason: CloneSourceInUse,
          message: pod images/virt-launcher-golden-x7k2p using PersistentVolumeClaim golden,
        }
    says:
      - virtctl -n images stop golden
    objects:
      - {
          kind: DataVolume,
          metadata: { name: root, namespace: lab, creationTimestamp: 30m ago },
          spec: { source: { pvc: { namespace: images, name: golden } } },
          status: { phase: CloneScheduled },
        }
  - name: an export
    says:
      - stop db
    paste: |
      InUse: Virtual Machine lab/db is running
  - name: a restore
    paste: |
      Restore target failed to be ready within 5m0s. Please power off the target VM before attempting restore
  - name: 'a restore is refused'
    paste: |
      Restore target VMI must be powered off before restore operation
  - name: 'a pod has the disk of a stopped VM'
    paste: |
      Vm lab/books source is offline but 1 pods using PVCs map[books-root:{}]
  - 'Waiting for target VM to be powered off. Please stop the restore target to proceed with restore'
  - 'admission webhook "virtualmachinerestore-validator.snapshot.kubevirt.io" denied the request: VirtualMachine "db" is not stopped'
  - name: a stand-in pod that stays
    severity: error
    says: [WaitForFirstConsumer]
    never: [virtctl]
    events:
      [
        {
          about: DataVolume/lab/root,
          reason: ImportTargetInUse,
          age: 20m,
          message: pod lab/virt-launcher-db-x7k2p using PersistentVolumeClaim root,
        },
      ]
    objects:
      - {
          kind: DataVolume,
          metadata: { name: root, namespace: lab, creationTimestamp: 30m ago },
          status: { phase: ImportScheduled },
        }
      - {
          kind: Pod,
          metadata:
            {
              name: virt-launcher-db-x7k2p,
              namespace: lab,
              creationTimestamp: 30m ago,
              annotations: { kubevirt.io/ephemeral-provisioning: 'true' },
            },
          spec: { nodeName: n1 },
          status: { phase: Running, conditions: [{ type: Ready, status: 'True' }] },
        }
  - name: a VM that really uses the disk to import into
    severity: error
    confidence: confirmed
    says: [virtctl -n lab stop db]
    events:
      [
        {
          about: DataVolume/lab/root,
          reason: ImportTargetInUse,
          age: 5m,
          message: pod lab/virt-launcher-db-x7k2p using PersistentVolumeClaim root,
        },
      ]
    objects:
      - {
          kind: DataVolume,
          metadata: { name: root, namespace: lab, creationTimestamp: 30m ago },
          status: { phase: ImportScheduled },
        }
      - {
          kind: Pod,
          metadata: { name: virt-launcher-db-x7k2p, namespace: lab, creationTimestamp: 30m ago, annotations: {} },
          spec: { nodeName: n1 },
          status: { phase: Running, conditions: [{ type: Ready, status: 'True' }] },
        }
  - name: a holder that has just been deleted
    severity: warning
    never: [virtctl]
    events:
      [
        {
          about: DataVolume/lab/root,
          reason: CloneSourceInUse,
          age: 20m,
          message: pod lab/virt-launcher-db-x7k2p using PersistentVolumeClaim root,
        },
      ]
    objects:
      - {
          kind: DataVolume,
          metadata: { name: root, namespace: lab, creationTimestamp: 30m ago },
          status: { phase: ImportScheduled },
        }
      - {
          kind: Pod,
          metadata:
            { name: virt-launcher-db-x7k2p, namespace: lab, creationTimestamp: 30m ago, deletionTimestamp: 20s ago },
          spec: { nodeName: n1 },
          status: { phase: Running, conditions: [{ type: Ready, status: 'True' }] },
        }
  - name: a launcher that was not seen may be a stand-in
    severity: warning
    confidence: possible
    never: [virtctl]
    paste: |
      Warning  ImportTargetInUse  14m  import-controller  pod lab/virt-launcher-db-x7k2p using PersistentVolumeClaim root
quiet:
  - name: the pod is gone
    events:
      - {
          about: DataVolume/lab/root,
          reason: CloneSourceInUse,
          message: pod images/virt-launcher-golden-x7k2p using PersistentVolumeClaim golden,
        }
    complete:
      - Pod
    objects:
      - {
          kind: DataVolume,
          metadata: { name: root, namespace: lab, creationTimestamp: 30m ago },
          spec: { source: { pvc: { namespace: images, name: golden } } },
          status: { phase: CloneScheduled },
        }
  - name: a stand-in pod that is slow to go
    live: true
    verdict: progressing
    events:
      [
        {
          about: DataVolume/lab/root,
          reason: ImportTargetInUse,
          age: 5m,
          message: pod lab/virt-launcher-db-x7k2p using PersistentVolumeClaim root,
        },
      ]
    objects:
      - {
          kind: DataVolume,
          metadata: { name: root, namespace: lab, creationTimestamp: 9m ago },
          status: { phase: ImportScheduled },
        }
      - {
          kind: Pod,
          metadata:
            {
              name: virt-launcher-db-x7k2p,
              namespace: lab,
              creationTimestamp: 9m ago,
              annotations: { kubevirt.io/ephemeral-provisioning: 'true' },
            },
          spec: { nodeName: n1 },
          status: { phase: Running, conditions: [{ type: Ready, status: 'True' }] },
        }
  - name: the pod has failed, and so holds nothing
    live: true
    verdict: progressing
    events:
      [
        {
          about: DataVolume/lab/root,
          reason: CloneSourceInUse,
          age: 5m,
          message: pod lab/virt-launcher-db-x7k2p using PersistentVolumeClaim root,
        },
      ]
    objects:
      - {
          kind: DataVolume,
          metadata: { name: root, namespace: lab, creationTimestamp: 9m ago },
          status: { phase: ImportScheduled },
        }
      - {
          kind: Pod,
          metadata: { name: virt-launcher-db-x7k2p, namespace: lab, creationTimestamp: 9m ago, annotations: {} },
          spec: { nodeName: n1 },
          status: { phase: Failed, conditions: [{ type: Ready, status: 'True' }] },
        }
  - name: the VM has stopped, and the export has not noticed yet
    live: true
    verdict: progressing
    complete: [VirtualMachineInstance]
    objects:
      - {
          kind: VirtualMachineExport,
          metadata: { name: copy, namespace: lab, creationTimestamp: 9m ago },
          status:
            {
              phase: Pending,
              conditions:
                [
                  {
                    type: Ready,
                    status: 'False',
                    reason: InUse,
                    message: Virtual Machine lab/db is running,
                    lastTransitionTime: 8m ago,
                  },
                ],
            },
        }
