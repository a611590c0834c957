fires:
  - name: kubectl
    says:
      - cdi-cr.yaml
    paste: |
      error: resource mapping not found for name: "root": no matches for kind "DataVolume" in version "cdi.kubevirt.io/v1beta1"
  - name: only the operator was applied
    paste: |
      error: no matches for kind "DataVolume" in version "cdi.kubevirt.io/v1beta1"
    confidence: likely
    never:
      - cdi-operator.yaml
    objects:
      - {
          kind: Pod,
          metadata: { name: cdi-operator-6d5b8c9f7d-x7k2p, namespace: lab, creationTimestamp: 30m ago },
          spec: { nodeName: n1, containers: [{ name: main }] },
          status: { phase: Running, conditions: [{ type: Ready, status: 'True' }] },
        }
  - name: from discovery alone
    unserved:
      - DataVolume
      - CDI
    complete:
      - PersistentVolumeClaim
    subject: VirtualMachine/db
    objects:
      - {
          kind: VirtualMachine,
          metadata: { name: db, namespace: lab, creationTimestamp: 30m ago },
          spec:
            {
              runStrategy: Always,
              dataVolumeTemplates: [{ metadata: { name: root } }],
              template: { spec: { volumes: [{ name: root, dataVolume: { name: root } }] } },
            },
          status: { printableStatus: Stopped },
        }
  - name: 'the operator was applied'
    confidence: 'likely'
    says: ['has not installed CDI']
    paste: |
      deployment.apps/cdi-operator created
      error: no matches for kind "DataVolume" in version "cdi.kubevirt.io/v1beta1"
  - name: 'the operator alone'
    says: ['cdi-cr.yaml']
    verdict: 'stuck'
    paste: |
      $ kubectl get pods -n cdi
      NAME                            READY   STATUS    RESTARTS   AGE
      cdi-operator-6d4f8b9c7-k2x9p    1/1     Running   0          38m
      $ kubectl get cdi
      No resources found
  - name: 'an old manifest'
    confidence: likely
    says: ['v1beta1']
    paste: |
      error: unable to recognize "books.yaml": no matches for kind "DataVolume" in version "cdi.kubevirt.io/v1alpha1"
  - name: 'its controller has never run'
    confidence: likely
    paste: |
      cdiconfigs.cdi.kubevirt.io "config" not found
  - name: "KubeVirt's webhook says so"
    paste: |
      admission webhook "virtualmachine-validator.kubevirt.io" denied the request: DataVolume api is not present in cluster. CDI must be installed for DataVolume support.
  - name: a VM's failure, cut before the resource
    paste: |
      Error encountered while creating DataVolumes: failed to create DataVolume: the server could not find the requested resource
  - 'Error creating DataVolume root: the server could not find the requested resource (post datavolumes.cdi.kubevirt.io)'
  - 'error: the server doesn''t have a resource type "dv"'
  - name: the install has only just begun
    live: true
    unserved: [DataVolume]
    severity: warning
    objects:
      - {
          kind: VirtualMachine,
          metadata: { name: db, namespace: lab, creationTimestamp: 30m ago },
          spec: { runStrategy: Always, template: { spec: { volumes: [{ name: root, dataVolume: { name: root } }] } } },
          status: { printableStatus: Stopped },
        }
      - { kind: CDI, metadata: { name: cdi, creationTimestamp: 3m ago }, status: { phase: Deploying } }
quiet:
  - name: a DataVolume of another API group
    paste: |
      no matches for kind "DataVolume" in version "disks.example/v1alpha1"
  - name: 'a manifest that was created twice'
    verdict: 'unknown'
    paste: |
      Error from server (AlreadyExists): error when creating "cdi-operator.yaml": namespaces "cdi" already exists
  - name: the operator cannot pull its image
    finds: [image-not-found]
    paste: |
      error: no matches for kind "DataVolume" in version "cdi.kubevirt.io/v1beta1"
    objects:
      - kind: Pod
        metadata: { name: cdi-operator-6d5b8c9f7d-x7k2p, namespace: cdi, creationTimestamp: 30m ago }
        spec: { nodeName: n1, containers: [{ name: main, image: mirror.example/cdi-operator:v1.66.0 }] }
        status:
          phase: Pending
          containerStatuses:
            - name: main
              ready: false
              state:
                waiting:
                  reason: ErrImagePull
                  message: 'failed to pull image "mirror.example/cdi-operator:v1.66.0": manifest unknown'
  - 'error: the server doesn''t have a resource type "vmis"'
  - name: an event from before the install, while the first DataVolume has no phase yet
    live: true
    unserved: []
    events:
      [
        {
          about: VirtualMachine/lab/db,
          reason: FailedDataVolumeCreate,
          age: 3m,
          message: 'Error creating DataVolume root: the server could not find the requested resource (post datavolumes.cdi.kubevirt.io)',
        },
      ]
    objects:
      - {
          kind: VirtualMachine,
          metadata: { name: db, namespace: lab, creationTimestamp: 3m ago },
          spec: { runStrategy: Always, template: { spec: { volumes: [{ name: root, dataVolume: { name: root } }] } } },
          status: { printableStatus: Stopped },
        }
  - name: the operator's log from before the install, on a cluster where nothing needs CDI
    live: true
    unserved: [DataVolume]
    logs:
      - pod: cdi/cdi-operator-6d5b8c9f7d-x7k2p
        text: 'E0102 18:27:57.709876 1 reflector.go:158] Failed to watch *v1beta1.CDIConfig: the server could not find the requested resource (get cdiconfigs.cdi.kubevirt.io)'
