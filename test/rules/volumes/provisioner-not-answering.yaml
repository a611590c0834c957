fires:
  - name: half an hour of silence
    events:
      - {
          about: PersistentVolumeClaim/lab/data,
          reason: ExternalProvisioning,
          message: Waiting for a volume to be created either by the external provisioner 'disks.example' or manually by the system administrator.,
          type: Normal,
        }
    severity: error
    says:
      - disks.example
    objects:
      - { kind: StorageClass, metadata: { name: fast }, provisioner: disks.example }
      - {
          kind: PersistentVolumeClaim,
          metadata: { name: data, namespace: lab, creationTimestamp: 30m ago },
          spec: { accessModes: [ReadWriteOnce], resources: { requests: { storage: 10Gi } }, storageClassName: fast },
          status: { phase: Pending },
        }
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
                    message: '0/2 nodes are available: pod has unbound immediate PersistentVolumeClaims.',
                    lastTransitionTime: 30m ago,
                  },
                ],
            },
        }
  - name: the older wording
    confidence: possible
    paste: |
      waiting for a volume to be created, either by external provisioner "disks.example" or manually created by system administrator
  - name: it has started, which the DataVolume's copy of the event does not say
    live: true
    severity: warning
    never: [has not picked up]
    events:
      [
        {
          about: PersistentVolumeClaim/lab/root,
          type: Normal,
          reason: ExternalProvisioning,
          age: 5m,
          message: "Waiting for a volume to be created either by the external provisioner 'disks.example' or manually by the system administrator.",
        },
        {
          about: PersistentVolumeClaim/lab/root,
          type: Normal,
          reason: Provisioning,
          age: 5m,
          message: 'External provisioner is provisioning volume for claim lab/root',
        },
      ]
    objects:
      - {
          kind: DataVolume,
          metadata: { name: root, namespace: lab, creationTimestamp: 2h ago },
          status:
            {
              phase: Pending,
              conditions:
                [
                  {
                    type: Bound,
                    status: 'False',
                    reason: Pending,
                    lastTransitionTime: 2h ago,
                    message: "target PVC root Pending and Waiting for a volume to be created either by the external provisioner 'disks.example' or manually by the system administrator.",
                  },
                ],
            },
        }
      - {
          kind: PersistentVolumeClaim,
          metadata: { name: root, namespace: lab, creationTimestamp: 2h ago },
          spec: { storageClassName: fast },
          status: { phase: Pending },
        }
  - name: the first consumer has only just come
    live: true
    severity: warning
    events:
      [
        {
          about: PersistentVolumeClaim/lab/root,
          type: Normal,
          reason: ExternalProvisioning,
          age: 20s,
          message: "Waiting for a volume to be created either by the external provisioner 'disks.example' or manually by the system administrator.",
        },
      ]
    objects:
      - {
          kind: DataVolume,
          metadata: { name: root, namespace: lab, creationTimestamp: 2h ago },
          status:
            {
              phase: Pending,
              conditions:
                [
                  {
                    type: Bound,
                    status: 'False',
                    reason: Pending,
                    lastTransitionTime: 2h ago,
                    message: "target PVC root Pending and Waiting for a volume to be created either by the external provisioner 'disks.example' or manually by the system administrator.",
                  },
                ],
            },
        }
      - {
          kind: PersistentVolumeClaim,
          metadata: { name: root, namespace: lab, creationTimestamp: 2h ago },
          spec: { storageClassName: fast },
          status: { phase: Pending },
        }
quiet:
  - name: the claim is bound, and its DataVolume still has the event
    objects:
      - { kind: PersistentVolumeClaim, metadata: { name: root, namespace: lab }, status: { phase: Bound } }
      - { kind: DataVolume, metadata: { name: root, namespace: lab }, status: { phase: ImportInProgress } }
    events:
      - about: DataVolume/lab/root
        reason: Pending
        message: Waiting for a volume to be created either by the external provisioner 'rancher.io/local-path' or manually by the system administrator.
  - name: CDI is filling it
    events:
      - {
          about: PersistentVolumeClaim/lab/data,
          reason: ExternalProvisioning,
          message: Waiting for a volume to be created either by the external provisioner 'disks.example' or manually by the system administrator.,
          type: Normal,
        }
    objects:
      - { kind: StorageClass, metadata: { name: fast }, provisioner: disks.example }
      - {
          kind: PersistentVolumeClaim,
          metadata: { name: data, namespace: lab, creationTimestamp: 30m ago },
          spec:
            {
              accessModes: [ReadWriteOnce],
              resources: { requests: { storage: 10Gi } },
              storageClassName: fast,
              dataSourceRef: { apiGroup: cdi.kubevirt.io, kind: VolumeImportSource, name: x },
            },
          status: { phase: Pending },
        }
  - name: it has answered with an error
    finds:
      - provisioning-failed
    events:
      - {
          about: PersistentVolumeClaim/lab/data,
          reason: ExternalProvisioning,
          message: Waiting for a volume to be created either by the external provisioner 'disks.example' or manually by the system administrator.,
          type: Normal,
        }
      - {
          about: PersistentVolumeClaim/lab/data,
          reason: ProvisioningFailed,
          message: 'failed to provision volume with StorageClass "fast": rpc error: code = Internal desc = broken',
        }
    objects:
      - { kind: StorageClass, metadata: { name: fast }, provisioner: disks.example }
      - {
          kind: PersistentVolumeClaim,
          metadata: { name: data, namespace: lab, creationTimestamp: 30m ago },
          spec: { accessModes: [ReadWriteOnce], resources: { requests: { storage: 10Gi } }, storageClassName: fast },
          status: { phase: Pending },
        }
  - name: 'bare events of a claim that a populator fills'
    paste: |
      Normal  Provisioning          8m    external-provisioner  Assuming an external populator will provision the volume
      Normal  ExternalProvisioning  10s (x30 over 8m)  persistentvolume-controller  Waiting for a volume to be created either by the external provisioner 'disks.example' or manually by the system administrator.
  - name: the volume is made, and the DataVolume's condition is behind
    live: true
    verdict: progressing
    events:
      [
        {
          about: PersistentVolumeClaim/lab/root,
          type: Normal,
          reason: ProvisioningSucceeded,
          age: 5s,
          message: 'Successfully provisioned volume pvc-1',
        },
      ]
    objects:
      - {
          kind: DataVolume,
          metadata: { name: root, namespace: lab, creationTimestamp: 4m ago },
          status:
            {
              phase: Pending,
              conditions:
                [
                  {
                    type: Bound,
                    status: 'False',
                    reason: Pending,
                    lastTransitionTime: 4m ago,
                    message: "target PVC root Pending and Waiting for a volume to be created either by the external provisioner 'disks.example' or manually by the system administrator.",
                  },
                ],
            },
        }
      - {
          kind: PersistentVolumeClaim,
          metadata: { name: root, namespace: lab, creationTimestamp: 4m ago },
          spec: { storageClassName: fast },
          status: { phase: Pending },
        }
  - name: the claim is bound, and the DataVolume's condition is behind
    live: true
    verdict: progressing
    objects:
      - {
          kind: DataVolume,
          metadata: { name: root, namespace: lab, creationTimestamp: 4m ago },
          status:
            {
              phase: Pending,
              conditions:
                [
                  {
                    type: Bound,
                    status: 'False',
                    reason: Pending,
                    lastTransitionTime: 4m ago,
                    message: "target PVC root Pending and Waiting for a volume to be created either by the external provisioner 'disks.example' or manually by the system administrator.",
                  },
                ],
            },
        }
      - {
          kind: PersistentVolumeClaim,
          metadata: { name: root, namespace: lab, creationTimestamp: 4m ago },
          spec: { storageClassName: fast },
          status: { phase: Bound },
        }
