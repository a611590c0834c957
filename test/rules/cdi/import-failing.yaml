fires:
  - {
      'name': 'only the annotations of a Bound PVC',
      'paste': "apiVersion: v1\nkind: PersistentVolumeClaim\nmetadata:\n  annotations:\n    cdi.kubevirt.io/storage.condition.running.reason: Error\n    cdi.kubevirt.io/storage.pod.phase: Running\n    cdi.kubevirt.io/storage.pod.restarts: \"31\"\n  name: root\n  namespace: lab\nstatus:\n  phase: Bound\n",
      'subject': 'PersistentVolumeClaim/root',
    }
  - {
      'name': 'annotations without their object',
      'paste': "  annotations:\n    cdi.kubevirt.io/storage.condition.running.reason: CrashLoopBackOff\n    cdi.kubevirt.io/storage.pod.restarts: \"12\"\n",
    }
  - name: many restarts
    objects:
      - {
          kind: DataVolume,
          metadata: { name: root, namespace: lab, creationTimestamp: 30m ago },
          spec: {},
          status: { phase: ImportInProgress, progress: 41.00%, restartCount: 9 },
        }
  - name: a table row
    subject: DataVolume/root
    paste: |
      NAME   PHASE              PROGRESS   RESTARTS   AGE
      root   ImportInProgress   N/A        12         1h
  - name: the VM's own event
    paste: |
      DataVolume root failed to import disk image
  - name: 'only the VM is listed'
    paste: |
      NAME    AGE   STATUS            READY
      books   25m   DataVolumeError   False
  - name: 'only the pod is listed'
    finds: ['import-failing', 'container-crash-loop']
    says: ['logs importer-books']
    paste: |
      NAME             READY   STATUS             RESTARTS   AGE
      importer-books   0/1     CrashLoopBackOff   7          15m
  - name: 'as the VM reports it'
    paste: |
      Error encountered while creating DataVolumes: DataVolume root is in Failed phase
  - name: 'one line of the status'
    paste: |
      printableStatus: DataVolumeError
  - name: 'the source answers with a status that no other rule knows'
    paste: |
      Message:      Unable to connect to http data source: expected status code 200, got 400. Status: 400 Bad Request
  - 'DataVolume root importer has stopped running due to an error: Error'
  - 'Unable to process data: exit status 1'
  - 'Saving stream failed: exit status 1'
  - 'could not convert image to raw: qemu-img execution failed: exit status 1'
  - name: a whole VM with only its status
    confidence: likely
    objects:
      - kind: VirtualMachine
        metadata: { name: db, namespace: lab, creationTimestamp: 30m ago }
        spec: { runStrategy: Always }
        status: { printableStatus: DataVolumeError }
quiet:
  - {
      'name': 'an import that got through in the end',
      'paste': "apiVersion: v1\nkind: PersistentVolumeClaim\nmetadata:\n  annotations:\n    cdi.kubevirt.io/storage.condition.running.reason: Completed\n    cdi.kubevirt.io/storage.pod.phase: Succeeded\n    cdi.kubevirt.io/storage.pod.restarts: \"31\"\n  name: root\n  namespace: lab\nstatus:\n  phase: Bound\n",
    }
  - name: an import that is making progress
    finds: []
    verdict: progressing
    objects:
      - {
          kind: DataVolume,
          metadata: { name: root, namespace: lab, creationTimestamp: 30m ago },
          spec: {},
          status: { phase: ImportInProgress, progress: 41.00%, restartCount: 1 },
        }
  - name: a VM whose import runs through a populator, with all its usual events
    complete:
      - PersistentVolumeClaim
      - PersistentVolume
      - StorageClass
      - Pod
      - DataVolume
    finds: []
    verdict: progressing
    events:
      - {
          about: PersistentVolumeClaim/lab/root,
          reason: ExternalProvisioning,
          message: Waiting for a volume to be created either by the external provisioner 'disks.example' or manually by the system administrator.,
          type: Normal,
        }
      - {
          about: PersistentVolumeClaim/lab/prime-0a1b,
          reason: ExternalProvisioning,
          message: Waiting for a volume to be created either by the external provisioner 'disks.example' or manually by the system administrator.,
          type: Normal,
        }
      - {
          about: Pod/lab/importer-prime-0a1b,
          reason: FailedScheduling,
          message: '0/2 nodes are available: pod has unbound immediate PersistentVolumeClaims.',
        }
      - { about: DataVolume/lab/root, reason: Scratch space required, message: scratch space required and none found }
      - {
          about: DataVolume/lab/root,
          reason: Error,
          message: 'Unable to connect to http data source: HTTP request errored: Get "https://images.example/os.qcow2": dial tcp: lookup images.example: i/o timeout',
        }
    objects:
      - { kind: StorageClass, metadata: { name: fast }, provisioner: disks.example }
      - {
          kind: VirtualMachine,
          metadata: { name: db, namespace: lab, creationTimestamp: 30m ago },
          spec:
            {
              runStrategy: Always,
              dataVolumeTemplates: [{ metadata: { name: root } }],
              template: { spec: { volumes: [{ name: root, dataVolume: { name: root } }] } },
            },
          status: { printableStatus: Provisioning },
        }
      - {
          kind: DataVolume,
          metadata:
            {
              name: root,
              namespace: lab,
              creationTimestamp: 30m ago,
              ownerReferences: [{ kind: VirtualMachine, name: db, controller: true }],
            },
          spec: {},
          status:
            {
              phase: ImportInProgress,
              progress: 41.00%,
              restartCount: 1,
              conditions: [{ type: Running, status: 'True' }],
            },
        }
      - {
          kind: PersistentVolumeClaim,
          metadata:
            {
              name: root,
              namespace: lab,
              creationTimestamp: 30m ago,
              ownerReferences: [{ kind: DataVolume, name: root, controller: true }],
            },
          spec:
            {
              accessModes: [ReadWriteOnce],
              resources: { requests: { storage: 10Gi } },
              storageClassName: fast,
              dataSourceRef: { apiGroup: cdi.kubevirt.io, kind: VolumeImportSource, name: source },
            },
          status: { phase: Pending },
        }
      - {
          kind: PersistentVolumeClaim,
          metadata:
            {
              name: prime-0a1b,
              namespace: lab,
              creationTimestamp: 30m ago,
              ownerReferences: [{ kind: PersistentVolumeClaim, name: root, controller: true }],
            },
          spec: { accessModes: [ReadWriteOnce], resources: { requests: { storage: 10Gi } }, storageClassName: fast },
          status: { phase: Bound },
        }
      - {
          kind: Pod,
          metadata:
            {
              name: importer-prime-0a1b,
              namespace: lab,
              creationTimestamp: 30m ago,
              ownerReferences: [{ kind: PersistentVolumeClaim, name: prime-0a1b, controller: true }],
            },
          spec:
            {
              nodeName: n1,
              containers: [{ name: main }],
              volumes: [{ name: prime-0a1b, persistentVolumeClaim: { claimName: prime-0a1b } }],
            },
          status: { phase: Running, conditions: [{ type: Ready, status: 'True' }] },
        }
