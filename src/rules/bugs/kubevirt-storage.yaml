product: kubevirt
bugs:
  - id: hotplug-drops-vfio-devices
    title: A VM with a passed-through device and a hot-plugged block volume does not start again.
    explanation: >-
      For the volume KubeVirt rebuilds the list of devices that the pod may open, and leaves out those from device
      plugins.
    since: v1.6.0
    fixed: [v1.6.6, v1.7.4, v1.8.3, v1.9.0]
    fixedBy: [17527]
    match: [{ text: pci backend driver type 'default' is not supported, whenSeen: '(?i)hot.?plug|hp-volume' }]
    state:
      objects:
        [{ kind: VirtualMachineInstance, where: { spec.volumes.persistentVolumeClaim|dataVolume.hotpluggable: true } }]
      whenSeen: pci backend driver type 'default' is not supported
    vms:
      {
        spec.domain.devices.hostDevices|gpus: { present: true },
        spec.volumes.persistentVolumeClaim|dataVolume.hotpluggable: true,
      }
    fixes: [{ title: Remove hotpluggable from the volume, editVm: under volumes }]
    sources: [https://github.com/kubevirt/kubevirt/pull/17527, https://github.com/kubevirt/kubevirt/issues/17124]
    examples:
      fires:
        - |
          The VM has a hot-plugged disk.
          server error. command SyncVMI failed: "LibvirtError(Code=67, Domain=10, Message='unsupported configuration: pci backend driver type 'default' is not supported')"
      quiet:
        - 'server error. command SyncVMI failed: "LibvirtError(Code=67, Domain=10, Message=''unsupported configuration: pci backend driver type ''default'' is not supported'')"'
      vm:
        spec:
          domain: { devices: { gpus: [{ name: gpu, deviceName: nvidia.com/TU104GL_Tesla_T4 }] } }
          volumes: [{ name: data, dataVolume: { name: data, hotpluggable: true } }]

  - id: hotplug-drops-vsock-device
    title: A VM with VSOCK and a hot-plugged block volume cannot open /dev/vhost-vsock.
    explanation: >-
      For the volume KubeVirt rebuilds the list of devices that the pod may open, and leaves that one out.
    fixed: [v1.6.4, v1.7.1, v1.8.0]
    fixedBy: [16600]
    match: [{ text: /dev/vhost-vsock, regex: "vsock'?: Operation not permitted", evenIfDone: true }]
    needsVersion: true
    vms: { spec.domain.devices.autoattachVSOCK: true, spec.volumes.persistentVolumeClaim|dataVolume.hotpluggable: true }
    fixes: [{ title: Remove hotpluggable from the volume, editVm: under volumes }]
    sources: [https://github.com/kubevirt/kubevirt/pull/16600]
    examples:
      fires: ['error: unable to open /dev/vhost-vsock: Operation not permitted']
      quiet: ['error: unable to open /dev/vhost-vsock: No such file or directory']
      vm:
        spec:
          domain: { devices: { autoattachVSOCK: true } }
          volumes: [{ name: data, persistentVolumeClaim: { claimName: data, hotpluggable: true } }]

  - id: hotplug-denied-under-crun
    title: A block volume cannot be hot-plugged on a node with crun 1.18 or later.
    explanation: crun filters devices in two cgroups, and KubeVirt allows the new one in only one of them.
    fixed: [v1.4.1, v1.5.0]
    fixedBy: [13546]
    match:
      - text: /hotplug-disks/
        regex: 'hotplug-disks/.{0,200}Operation not permitted'
        whenSeen: '\bcrun\b'
        evenIfDone: true
    fixes: [{ title: 'Run the launchers with runc, or with a crun before 1.18' }]
    sources: [https://github.com/kubevirt/kubevirt/pull/13546]
    examples:
      fires:
        - |
          The nodes use crun 1.19.
          error: Could not open '/var/run/kubevirt/hotplug-disks/data': Operation not permitted
      quiet: ["error: Could not open '/var/run/kubevirt/hotplug-disks/data': Operation not permitted"]

  - id: hotplug-miscounts-filesystems
    title: No volume can be hot-plugged into a VM that has a virtiofs share.
    explanation: The webhook wants one disk for each volume, and a share has none.
    fixed: [v1.2.0]
    fixedBy: [11038]
    match:
      - text: does not equal the number of volumes
        regex: 'number of disks \(\d{1,3}\) does not'
        whenSeen: '(?i)virtiofs|filesystems'
        evenIfDone: true
    fixes: [{ title: "Add the volume to the VM's template, and restart it" }]
    sources: [https://github.com/kubevirt/kubevirt/pull/11038, https://github.com/kubevirt/kubevirt/issues/9653]
    examples:
      fires:
        - |
          The VM has a virtiofs share.
          denied the request: number of disks (2) does not equal the number of volumes (3)
      quiet: ['denied the request: number of disks (2) does not equal the number of volumes (3)']

  - id: hotplug-detaches-other-volumes
    title: A VM loses its hot-plugged volumes for a moment when their attachment pod is replaced.
    explanation: KubeVirt takes a volume without that pod for removed, and detaches it from the guest.
    fixed: [v1.0.1, v1.1.0]
    fixedBy: [10165]
    state: { complaint: [detach|disappear|i/o error, hp-volume|attachment pod] }
    confidence: possible
    needsVersion: true
    fixes: [{ title: 'Mount the volumes again in the guest, and do not delete the hp-volume pods' }]
    sources: [https://github.com/kubevirt/kubevirt/pull/10165, https://github.com/kubevirt/kubevirt/pull/10275]
    examples:
      fires: ['When the hp-volume pod is deleted, the guest gets an I/O error on the other disks.']
      quiet: ['The hp-volume pod does not start.']

  - id: hotplug-stays-detaching
    title: A hot-plugged volume stays in the phase Detaching, although its PVC and attachment pod are ready.
    explanation: virt-controller does not move a volume on from that phase when its pod is replaced.
    since: v1.6.0
    fixed: [v1.8.2, v1.9.0]
    fixedBy: [17139]
    state:
      complaint:
        - 'in detaching|detaching phase|phase detaching|phase: detaching'
        - hotplug|hot-plug|hot plug|addvolume|hp-volume
    confidence: possible
    needsVersion: true
    fixes: [{ title: Remove the volume and add it again }]
    sources: [https://github.com/kubevirt/kubevirt/pull/17139]
    examples:
      fires: ['The hotplug volume is stuck in Detaching though it is still in the spec.']
      quiet: ['The Longhorn volume is stuck in detaching.']

  - id: hotplug-swap-deadlocks
    title: Two VMs that swap hot-plugged ReadWriteOnce volumes wait for each other forever.
    explanation: >-
      Each keeps its old attachment pod until the new one runs, and that pod holds the volume that the other needs.
    since: v1.6.0
    fixed: [v1.9.0]
    fixedBy: [18045]
    state: { complaint: [hp-volume|attachment pod, swap|exchang, multi-attach|rwo|readwriteonce] }
    confidence: possible
    needsVersion: true
    fixes: [{ title: Delete the old hp-volume pods }]
    sources: [https://github.com/kubevirt/kubevirt/pull/18045]
    examples:
      fires: ['Two VMs swap their RWO disks and both new hp-volume pods are stuck.']
      quiet: ['The hp-volume pod of my RWO disk is stuck.']

  - id: removed-volume-mounted-again
    title: A hot-plugged volume that was removed stays attached to the node.
    explanation: >-
      virt-handler mounts it again as long as it is in the VMI's status, and it stays there as long as it is mounted.
    since: v1.6.0
    fixed: []
    fixedBy: [18044]
    state: { complaint: [removevolume|hot-unplug|hotunplug, mountedtopod|volumeready] }
    confidence: possible
    needsVersion: true
    fixes: [{ title: Migrate or restart the VM }]
    sources: [https://github.com/kubevirt/kubevirt/pull/18044]
    examples:
      fires: ['After removevolume the volume is stuck in MountedToPod.']
      quiet: ['removevolume fails, as the volume does not exist.']

  - id: unplug-deletes-pod-too-soon
    title: The attachment pod of a volume that was unplugged stays in Terminating.
    explanation: virt-controller deletes the pod before virt-handler has unmounted the volume from the launcher.
    fixed: [v1.6.0]
    fixedBy: [14998]
    state: { complaint: [hp-volume|attachment pod, terminating, removevolume|unplug] }
    confidence: possible
    needsVersion: true
    fixes: [{ title: Migrate or restart the VM }]
    sources: [https://github.com/kubevirt/kubevirt/pull/14998]
    examples:
      fires: ['After removevolume the hp-volume pod is stuck in Terminating.']
      quiet: ['After addvolume the hp-volume pod is stuck in Pending.']

  - id: hotplug-mounts-wrong-directory
    title: A hot-plugged volume is not found, or shows another's data, when several volumes lie on one device.
    explanation: virt-handler picks the mount by its device alone, and can take that of another attachment pod.
    fixed: [v1.9.0]
    fixedBy: [18105]
    state: { complaint: [wrong volume|wrong disk|wrong mount|wrong pvc, hotplug|hot-plug|hot plug|hp-volume] }
    confidence: possible
    needsVersion: true
    fixes: [{ title: Add such volumes to the VM's template as ordinary ones }]
    sources: [https://github.com/kubevirt/kubevirt/pull/18105, https://github.com/kubevirt/kubevirt/issues/16520]
    examples:
      fires: ['After a second hotplug the guest sees the wrong disk.']
      quiet: ['The guest boots from the wrong disk.']

  - id: new-disk-takes-whole-volume
    title: A blank disk is as large as the whole PV, not as the PVC asked.
    explanation: >-
      KubeVirt sizes disk.img by the capacity, which with some provisioners is that of the whole file system.
    fixed: [v1.0.1, v1.1.0]
    fixedBy: [9810]
    state: { complaint: [disk.img, whole pv|entire pv|size of the pv|capacity of the pv, request] }
    confidence: possible
    needsVersion: true
    fixes: [{ title: Make the disk with a blank DataVolume }]
    sources: [https://github.com/kubevirt/kubevirt/pull/9810, https://github.com/kubevirt/kubevirt/issues/9809]
    examples:
      fires: ['disk.img is not the size that the PVC requests, but that of the whole PV.']
      quiet:
        - disk.img is not found.
        - The disk.img is larger than the PVC request, so the import fails.

  - id: expansion-misses-new-request
    title: A running VM's disk does not grow when its PVC asks for more but the capacity stays the same.
    explanation: >-
      KubeVirt reacts only to a new capacity, and some provisioners hand out more than was asked from the start.
    fixed: [v1.5.2, v1.6.0]
    fixedBy: [14695]
    state:
      complaint:
        - expand|expansion|resize
        - same capacity|capacity stays|capacity is unchanged|capacity does not change|capacity did not change
    confidence: possible
    needsVersion: true
    fixes: [{ title: Restart the VM }]
    sources: [https://github.com/kubevirt/kubevirt/pull/14695]
    examples:
      fires: ["The disk does not expand, and the PVC's capacity stays at 50Gi."]
      quiet: ['The disk does not expand.']

  - id: existing-disk-chown-refused
    title: A VM does not start on storage that forbids chown, such as NFS with root squash.
    explanation: KubeVirt changes the owner of a disk.img that it did not make, even when the owner is right.
    fixed: [v1.6.1, v1.7.0]
    fixedBy: [15037]
    match: [{ text: Couldn't set Ownership on, regex: '(?i)disk\.img.{0,300}operation not permitted' }]
    confidence: possible
    needsVersion: true
    fixes: [{ title: Export the share with no_root_squash }]
    sources: [https://github.com/kubevirt/kubevirt/pull/15037]
    examples:
      fires:
        - "Couldn't set Ownership on /var/run/kubevirt-private/vmi-disks/root/disk.img: chown disk.img: operation not permitted"
      quiet: ["Couldn't set Ownership on /var/run/kubevirt-private/vmi-disks/root/disk.img: no such file or directory"]

  - id: reservation-lost-after-handler-restart
    title: SCSI persistent reservations stop working in running VMs when virt-handler restarts.
    explanation: The helper's socket is made again, with an owner and label that the launcher may not use.
    since: v1.0.0
    fixed: [v1.5.1, v1.6.0]
    fixedBy: [14443]
    state: { complaint: [persistent reservation|pr-helper, virt-handler, restart] }
    confidence: possible
    needsVersion: true
    fixes: [{ title: Migrate or restart the VM }]
    sources: [https://github.com/kubevirt/kubevirt/pull/14443]
    examples:
      fires: ['The persistent reservation fails since virt-handler was restarted.']
      quiet: ['The persistent reservation fails on a new VM.']

  - id: tracked-disk-does-not-grow
    title: A disk with changed block tracking does not grow with its PVC.
    explanation: KubeVirt looks at the small overlay in front of the disk instead of the disk.
    since: v1.7.0
    fixed: [v1.8.2, v1.9.0]
    fixedBy: [17297]
    state: { complaint: [expand|expansion|resize, changed block tracking|changedblocktracking|cbt] }
    confidence: possible
    needsVersion: true
    fixes: [{ title: 'Turn changed block tracking off for the VM, restart it, and expand the disk then' }]
    sources: [https://github.com/kubevirt/kubevirt/pull/17297]
    examples:
      fires: ['The disk does not expand since we turned on changed block tracking.']
      quiet: ['The disk does not expand.']

  - id: migration-loses-backup-checkpoints
    title: Incremental backups lose their checkpoints when the VM migrates.
    explanation: This happens where the VM's state is on a ReadWriteOnce PVC.
    since: v1.8.0
    fixed: [v1.9.0]
    fixedBy: [17993]
    state: { complaint: [checkpoint, migrat, backup] }
    confidence: possible
    needsVersion: true
    fixes: [{ title: 'Take a full backup after each migration, or keep the state on a ReadWriteMany class' }]
    sources: [https://github.com/kubevirt/kubevirt/pull/17993]
    examples:
      fires: ['After a live migration the checkpoint is lost, and the backup is a full one.']
      quiet: ['The backup cannot find its checkpoint.']

  - id: uninitialised-cdi-crashes-controller
    title: virt-controller crashes while CDI's configuration has no status yet.
    explanation: It reads the file system overhead from the CDIConfig without checking that CDI has filled it in.
    fixed: [v1.4.1, v1.5.0]
    fixedBy: [13138]
    match: [{ text: types.GetFilesystemOverhead, whenSeen: nil pointer dereference }]
    layer: platform
    beats: [kubevirt-panic]
    fixes: [{ title: "Get CDI's controller running, so that it fills in the CDIConfig" }]
    sources: [https://github.com/kubevirt/kubevirt/pull/13138]
    examples:
      fires:
        - |
          panic: runtime error: invalid memory address or nil pointer dereference
          kubevirt.io/kubevirt/pkg/storage/types.GetFilesystemOverhead(0x0)
      quiet:
        - |
          panic: runtime error: invalid memory address or nil pointer dereference
          kubevirt.io/kubevirt/pkg/storage/types.execute(0x0)
