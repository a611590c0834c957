fires:
  - name: the spec shows the volume
    confidence: 'likely'
    says: ['v1.7.4']
    objects:
      [
        {
          'kind': 'VirtualMachineInstance',
          'metadata': { 'name': 'ledger', 'namespace': 'shop' },
          'spec': { 'volumes': [{ 'name': 'data', 'dataVolume': { 'name': 'data', 'hotpluggable': true } }] },
          'status': { 'phase': 'Scheduled' },
        },
        {
          'kind': 'KubeVirt',
          'metadata': { 'name': 'kubevirt', 'namespace': 'kubevirt' },
          'status':
            {
              'phase': 'Deployed',
              'observedKubeVirtVersion': 'v1.7.3',
              'targetKubeVirtVersion': 'v1.7.3',
              'conditions': [{ 'type': 'Available', 'status': 'True' }],
            },
        },
      ]
    events:
      [
        {
          'about': 'VirtualMachineInstance/shop/ledger',
          'reason': 'SyncFailed',
          'message': "unsupported configuration: host doesn't support passthrough of host PCI devices",
        },
      ]
  - name: a disk
    confidence: 'possible'
    says: ['v1.2.0']
    paste: |
      Warning  SyncFailed  9s  virt-handler  server error. command SyncVMI failed: "LibvirtError(Code=38, Domain=10, Message='Cannot access storage file '/dev/root-disk': Operation not permitted')"
  - name: vsock
    says: ['v1.7.1']
    paste: |
      Warning  SyncFailed  9s  virt-handler  server error. command SyncVMI failed: "LibvirtError(Code=38, Domain=10, Message='Unable to open vhost-vsock device /dev/vhost-vsock: Operation not permitted')"
  - name: no VFIO, with the volumes not seen
    finds: [vfio-unavailable, hotplug-drops-devices]
    confidence: possible
    paste: |
      Warning  SyncFailed  9s  virt-handler  server error. command SyncVMI failed: "LibvirtError(Code=1, Domain=10, Message='unsupported configuration: VFIO PCI device assignment is not supported by the host')"
  - name: no VFIO in newer libvirt's words
    finds: [vfio-unavailable, hotplug-drops-devices]
    confidence: possible
    paste: |
      Warning  SyncFailed  9s  virt-handler  server error. command SyncVMI failed: "LibvirtError(Code=67, Domain=10, Message='unsupported configuration: pci backend driver type 'default' is not supported')"
quiet:
  - name: no hotplugged volume
    finds: ['vfio-unavailable']
    objects:
      [
        {
          'kind': 'VirtualMachineInstance',
          'metadata': { 'name': 'ledger', 'namespace': 'shop' },
          'spec': { 'volumes': [{ 'name': 'data', 'dataVolume': { 'name': 'data', 'hotpluggable': false } }] },
          'status': { 'phase': 'Scheduled' },
        },
      ]
    events:
      [
        {
          'about': 'VirtualMachineInstance/shop/ledger',
          'reason': 'SyncFailed',
          'message': "unsupported configuration: pci backend driver type 'default' is not supported",
        },
      ]
  - name: a release with the fix
    finds: ['vfio-unavailable']
    objects:
      [
        {
          'kind': 'VirtualMachineInstance',
          'metadata': { 'name': 'ledger', 'namespace': 'shop' },
          'spec': { 'volumes': [{ 'name': 'data', 'dataVolume': { 'name': 'data', 'hotpluggable': true } }] },
          'status': { 'phase': 'Scheduled' },
        },
        {
          'kind': 'KubeVirt',
          'metadata': { 'name': 'kubevirt', 'namespace': 'kubevirt' },
          'status':
            {
              'phase': 'Deployed',
              'observedKubeVirtVersion': 'v1.7.4',
              'targetKubeVirtVersion': 'v1.7.4',
              'conditions': [{ 'type': 'Available', 'status': 'True' }],
            },
        },
      ]
    events:
      [
        {
          'about': 'VirtualMachineInstance/shop/ledger',
          'reason': 'SyncFailed',
          'message': "unsupported configuration: pci backend driver type 'default' is not supported",
        },
      ]
