product: kubevirt
bugs:
  - id: container-disk-digest-unknown
    title: A VM with a containerDisk cannot migrate on CRI-O 1.28 or later.
    explanation: >-
      KubeVirt needs the image's digest from the pod's status, and this runtime gives only an image ID there.
    fixed: [v1.1.1, v1.2.0]
    fixedBy: [10747]
    match: [{ text: failed to identify image digest for container, evenIfDone: true }]
    fixes: [{ title: 'Restart the VM on the other node, or move its disk into a PVC' }]
    sources: [https://github.com/kubevirt/kubevirt/pull/10747]
    examples:
      fires:
        - 'failed to render launch manifest: failed to identify image digest for container "quay.io/containerdisks/fedora:39" with id "5d0da3dc9764"'
      quiet: ['failed to pull image: unexpected digest for container']

  - id: isolated-emulator-not-migratable
    title: A VM with an isolated emulator thread is refused a live migration.
    explanation: KubeVirt forbids it, although nothing stands in its way.
    fixed: [v0.59.2, v1.1.0]
    fixedBy: [9722]
    match: [{ text: VMI uses dedicated CPUs and emulator thread isolation, evenIfDone: true }]
    confidence: confirmed
    fixes: [{ title: Turn isolateEmulatorThread off, editVm: under domain.cpu }]
    sources: [https://github.com/kubevirt/kubevirt/pull/9722]
    examples:
      fires: ['cannot migrate VMI: VMI uses dedicated CPUs and emulator thread isolation']
      quiet: ['The VM uses dedicated CPUs.']

  - id: cancelled-migration-leaves-target
    title: The target pod of a cancelled migration keeps running.
    explanation: The launcher goes on waiting for a QEMU that will never start.
    fixed: [v1.0.1, v1.1.0]
    fixedBy: [10099]
    state:
      complaint:
        - target pod|target virt-launcher|target launcher
        - after i cancel|after cancel|cancelled|canceled|aborted
        - migrat
        - running
    confidence: possible
    needsVersion: true
    fixes: [{ title: Delete the target pod }]
    sources: [https://github.com/kubevirt/kubevirt/pull/10099]
    examples:
      fires: ['After I cancel the migration, the target pod hangs in Running.']
      quiet:
        - The target pod of the migration hangs in Pending.
        - The migration is stuck Pending, the target pod cannot be scheduled, should I cancel it?

  - id: migration-network-not-seen
    title: Migrations use the pod network although a migration network is set.
    explanation: >-
      virt-handler reads its addresses once at its start, and on Kubernetes 1.27 or later they may not be there yet.
    fixed: [v1.1.0]
    fixedBy: [10646]
    state: { complaint: [migration network|dedicated network, migrat, pod network|default network|ignored|not used] }
    confidence: possible
    needsVersion: true
    fixes: [{ title: 'Delete the virt-handler pods that show the wrong address, so that they start again' }]
    sources: [https://github.com/kubevirt/kubevirt/pull/10646]
    examples:
      fires: ['The dedicated migration network is not used, and the traffic stays on the pod network.']
      quiet: ['The migration network cannot be created.']

  - id: hook-sidecar-outlives-migration
    title: After a migration, the old pod of a VM with a hook sidecar stays NotReady and blocks the next migration.
    explanation: >-
      Nothing tells the sidecar to end. From v1.2 it must speak version v1alpha3 of the hook API for that.
    fixed: [v1.2.0]
    fixedBy: [10046]
    state: { complaint: [notready|not ready, hook sidecar|hooksidecars|sidecar hook, migrat] }
    confidence: possible
    needsVersion: true
    fixes: [{ title: Delete the old launcher pod }]
    sources: [https://github.com/kubevirt/kubevirt/pull/10046]
    examples:
      fires: ['After a migration the old pod with the hook sidecar is stuck in NotReady.']
      quiet: ['After a migration the old pod is stuck in NotReady.']

  - id: hotplug-drops-random-device
    title: A VM with an rng device cannot migrate after a block volume was hot-plugged.
    explanation: >-
      For the hotplug KubeVirt rebuilds the list of devices that the pod may open, and leaves out /dev/urandom.
    since: v1.1.1
    fixed: [v1.2.0]
    fixedBy: [11205]
    match:
      - { text: /dev/urandom, regex: "urandom'?: Operation not permitted", unlessSeen: '(?i)s390', evenIfDone: true }
    fixes: [{ title: Remove the rng device, editVm: under domain.devices }]
    sources: [https://github.com/kubevirt/kubevirt/pull/11205]
    examples:
      fires: ["qemu-kvm: Could not open '/dev/urandom': Operation not permitted"]
      quiet: ["qemu-kvm: Could not open '/dev/urandom': No such file or directory"]

  - id: s390x-loses-random-device
    title: On s390x, a hotplug or a migration makes libvirt crash in a VM that has no rng device.
    explanation: >-
      KubeVirt rebuilds the list of devices that the pod may open, and keeps /dev/urandom only for VMs with such a
      device.
    fixed: []
    match:
      - { text: /dev/urandom, regex: "urandom'?: Operation not permitted", whenSeen: '(?i)s390', evenIfDone: true }
    fixes: [{ title: Add an rng device, editVm: under domain.devices }]
    sources: [https://github.com/kubevirt/kubevirt/pull/19131]
    examples:
      fires:
        - |
          On s390x:
          error opening /dev/urandom: Operation not permitted
      quiet: ['error opening /dev/urandom: Operation not permitted']

  - id: postcopy-clashes-with-multifd
    title: Migrations fail during an upgrade in a cluster that allows post-copy.
    explanation: >-
      The new virt-handler asks for several connections, and the old launcher does not turn them off for post-copy.
    since: v1.5.0
    fixed: [v1.5.3, v1.6.0]
    fixedBy: [15016]
    match: [{ text: Postcopy is not yet compatible with multifd, evenIfDone: true }]
    confidence: confirmed
    fixes: [{ title: Turn allowPostCopy off until all launchers are updated }]
    sources: [https://github.com/kubevirt/kubevirt/pull/15016]
    examples:
      fires:
        - "internal error: unable to execute QEMU command 'migrate-set-capabilities': Postcopy is not yet compatible with multifd"
      quiet: ["internal error: unable to execute QEMU command 'migrate-set-capabilities': Postcopy is not supported"]

  - id: migration-in-upgrade-crashes-handler
    title: virt-handler crashes on a migration that starts during an upgrade.
    explanation: It reads allowWorkloadDisruption, which the old virt-controller does not set.
    since: v1.5.0
    fixed: [v1.5.3, v1.6.3, v1.7.0]
    fixedBy: [15008]
    match:
      - { text: ').vmUpdateHelperMigrationSource', whenSeen: nil pointer dereference }
      - { text: (*MigrationSourceController).migrateVMI, whenSeen: nil pointer dereference }
    layer: platform
    beats: [kubevirt-panic]
    fixes: [{ title: 'Cancel the migration, and start none until virt-controller is updated' }]
    sources: [https://github.com/kubevirt/kubevirt/pull/15008]
    examples:
      fires:
        - |
          panic: runtime error: invalid memory address or nil pointer dereference
          kubevirt.io/kubevirt/pkg/virt-handler.(*VirtualMachineController).vmUpdateHelperMigrationSource(0x0)
        - |
          panic: runtime error: invalid memory address or nil pointer dereference
          kubevirt.io/kubevirt/pkg/virt-handler.(*MigrationSourceController).migrateVMI(0x0)
      quiet:
        - |
          panic: runtime error: invalid memory address or nil pointer dereference
          kubevirt.io/kubevirt/pkg/virt-handler.(*MigrationSourceController).execute(0x0)

  - id: failed-postcopy-leaves-vm-paused
    title: A VM stays paused after a post-copy migration broke off.
    explanation: >-
      The guest cannot go on, as its memory is split between two nodes, but KubeVirt does not mark the VMI as failed.
    fixed: [v1.5.3, v1.6.0]
    fixedBy: [14793]
    state: { complaint: [postcopy|post-copy|post copy, paused] }
    confidence: possible
    needsVersion: true
    fixes: [{ title: Restart the VM with --force --grace-period=0 }]
    sources: [https://github.com/kubevirt/kubevirt/pull/14793]
    examples:
      fires: ['The post-copy migration failed and the VM is paused for good.']
      quiet: ['The post-copy migration failed.']

  - id: evicting-old-pod-starts-migration
    title: A drain migrates a VM that has already left the node.
    explanation: KubeVirt takes the eviction of a completed launcher pod for that of the running one.
    fixed: [v1.3.1, v1.4.0]
    fixedBy: [12451]
    state: { complaint: [evict|drain, completed pod|completed virt-launcher|completed launcher, migrat] }
    confidence: possible
    needsVersion: true
    fixes: [{ title: Delete the completed launcher pods before the drain }]
    sources: [https://github.com/kubevirt/kubevirt/pull/12451]
    examples:
      fires: ['The drain keeps starting migrations, though only a completed virt-launcher pod is on the node.']
      quiet: ['The drain keeps starting migrations.']

  - id: budget-outlives-stopped-guest
    title: The disruption budget of a VM stays after its guest has shut down.
    explanation: KubeVirt deletes it only together with the VMI, which a shutdown from inside can leave behind.
    fixed: [v1.4.0]
    fixedBy: [12809]
    state:
      complaint: [poddisruptionbudget|disruption budget|the pdb, shut down|shutdown|powered off|poweroff, guest]
    confidence: possible
    severity: warning
    needsVersion: true
    fixes: [{ title: 'Stop the VM with virtctl, which removes the VMI and its budget' }]
    sources: [https://github.com/kubevirt/kubevirt/pull/12809]
    examples:
      fires: ['The PodDisruptionBudget is not deleted after a shutdown from inside the guest.']
      quiet: ['The PodDisruptionBudget does not let the node drain.']

  - id: pending-migrations-starve-running
    title: With very many migrations waiting, those that have started time out.
    explanation: virt-controller spends its time on the waiting ones, and gets to the active ones too late.
    fixed: [v1.6.3, v1.7.0]
    fixedBy: [15867]
    state: { complaint: [migrations, hundreds of|thousands of, time out|timed out|timeout|timing out] }
    confidence: possible
    needsVersion: true
    fixes: [{ title: Start migrations in small batches }]
    sources:
      - https://github.com/kubevirt/kubevirt/pull/15867
      - https://github.com/kubevirt/kubevirt/pull/14141
      - https://github.com/kubevirt/kubevirt/pull/15513
    examples:
      fires: ['With thousands of migrations queued, the running ones fail with a timeout.']
      quiet: ['Two migrations failed with a timeout.']

  - id: restored-state-pvc-blocks-migration
    title: A restored or cloned VM with a persistent TPM or EFI cannot migrate.
    explanation: KubeVirt finds the PVC of that state by the start of its name, and a restored PVC has another.
    since: v1.4.0
    fixed: [v1.5.2, v1.6.0]
    fixedBy: [14658]
    match:
      - { text: no backend-storage PVC found in VMI volume status, whenSeen: '(?i)restor|clone', evenIfDone: true }
    fixes: [{ title: Stop the VM and start it on the other node }]
    sources: [https://github.com/kubevirt/kubevirt/pull/14658]
    examples:
      fires:
        - |
          The VM was restored from a snapshot.
          error: no backend-storage PVC found in VMI volume status
      quiet: ['error: no backend-storage PVC found in VMI volume status']

  - id: long-name-hides-state-pvc
    title: A VM with a long name and a persistent TPM or EFI cannot migrate.
    explanation: >-
      Kubernetes cuts the name of the state's PVC short, and KubeVirt then does not find the VM's name in it.
    since: v1.4.0
    fixed: [v1.6.5, v1.7.3, v1.8.2, v1.9.0]
    fixedBy: [16853, 17412, 17404, 17396]
    match:
      - text: no backend-storage PVC found in VMI volume status
        unlessSeen: '(?i)restor|clone|decentrali[sz]ed|cross.(?:cluster|namespace)'
        evenIfDone: true
    fixes: [{ title: Stop the VM and start it on the other node }]
    sources: [https://github.com/kubevirt/kubevirt/pull/16853]
    examples:
      fires: ['error: no backend-storage PVC found in VMI volume status']
      quiet:
        - |
          The VM was restored from a snapshot.
          error: no backend-storage PVC found in VMI volume status

  - id: state-pvc-blocks-volume-migration
    title: The volumes of a VM with a persistent TPM or EFI cannot be migrated.
    explanation: >-
      KubeVirt wants the PVC of that state among the migrated volumes, although it moves that one by itself.
    since: v1.4.0
    fixed: [v1.4.1, v1.5.0]
    fixedBy: [13621]
    match:
      - text: is RWO and not included in the migration volumes
        regex: 'The volume persistent-state-for-'
        evenIfDone: true
    confidence: confirmed
    fixes: [{ title: 'Stop the VM and copy its disks, or keep the state on a ReadWriteMany class' }]
    sources: [https://github.com/kubevirt/kubevirt/pull/13621, https://github.com/kubevirt/kubevirt/issues/13582]
    examples:
      fires:
        - 'cannot migrate the VM. The volume persistent-state-for-win-smjvl is RWO and not included in the migration volumes'
      quiet: ['cannot migrate the VM. The volume data is RWO and not included in the migration volumes']

  - id: shared-volume-not-copied
    title: The migration of a ReadWriteMany volume to another PVC fails.
    explanation: KubeVirt takes the volume for shared storage, and does not set up the copy.
    since: v1.3.0
    fixed: [v1.4.1, v1.5.1, v1.6.0]
    fixedBy: [14092, 14549]
    match: [{ text: NBD URI must be supplied when migration URI uses UNIX transport, evenIfDone: true }]
    fixes: [{ title: Stop the VM and clone the volume }]
    sources: [https://github.com/kubevirt/kubevirt/pull/14092, https://github.com/kubevirt/kubevirt/pull/12818]
    examples:
      fires:
        - '{"component":"virt-launcher","level":"error","msg":"invalid argument: NBD URI must be supplied when migration URI uses UNIX transport method"}'
      quiet: ['{"component":"virt-launcher","level":"error","msg":"invalid argument: migration URI is missing"}']

  - id: volume-migration-loses-block-device
    title: A volume migration from a block PVC to a file system fails.
    explanation: >-
      KubeVirt goes by the mode of the new volume, and takes away the source pod's right to open the old device.
    since: v1.3.0
    fixed: [v1.4.1, v1.5.1, v1.6.0]
    fixedBy: [13931, 14549]
    match:
      - text: "Could not open '/dev/"
        regex: 'qemu-img.{0,200}Operation not permitted'
        whenSeen: '(?i)(?:volume|storage) migration|updateVolumesStrategy'
        evenIfDone: true
    confidence: possible
    fixes: [{ title: Migrate to a PVC of the same volume mode }]
    sources: [https://github.com/kubevirt/kubevirt/pull/13931]
    examples:
      fires:
        - |
          The volume migration fails.
          qemu-img: Could not open '/dev/root': Operation not permitted
      quiet: ["qemu-img: Could not open '/dev/root': Operation not permitted"]

  - id: volume-migration-gives-up-on-new-disk
    title: A volume migration never starts if the VM was edited before the new DataVolume existed.
    explanation: KubeVirt sets RestartRequired at once, and does not look again.
    since: v1.4.1
    fixed: [v1.5.2, v1.6.0]
    fixedBy: [14677, 14885]
    state:
      objects:
        - kind: VirtualMachine
          where: { 'status.conditions[type=RestartRequired].message': { regex: "the datavolume \\S+ doesn't exist" } }
        - { kind: DataVolume }
      evenIfDone: true
    fixes: [{ title: 'Put the old volumes back, create the new DataVolume, and then edit the VM again' }]
    sources: [https://github.com/kubevirt/kubevirt/pull/14677]
    examples:
      fires:
        - |
          apiVersion: kubevirt.io/v1
          kind: VirtualMachine
          metadata: { name: web, namespace: shop }
          spec: { template: { spec: { volumes: [{ name: root, dataVolume: { name: fast } }] } } }
          status:
            conditions: [{ type: RestartRequired, status: 'True', message: the datavolume fast doesn't exist }]
          ---
          apiVersion: cdi.kubevirt.io/v1beta1
          kind: DataVolume
          metadata: { name: fast, namespace: shop }
          status: { phase: Succeeded }
      quiet:
        - |
          apiVersion: kubevirt.io/v1
          kind: VirtualMachine
          metadata: { name: web, namespace: shop }
          status:
            conditions: [{ type: RestartRequired, status: 'True', message: the volumes replacement is effective only after restart }]

  - id: long-name-blocks-volume-migration
    title: The volumes of a VM whose name has more than 63 characters cannot be migrated.
    explanation: KubeVirt puts the VM's name into a label of the migration.
    since: v1.3.0
    fixed: [v1.6.1, v1.7.0]
    fixedBy: [15603]
    match:
      - text: Error creating a Migration for automated workload update
        regex: 'metadata\.labels: Invalid value: .{0,300}no more than 63'
        evenIfDone: true
    confidence: confirmed
    fixes: [{ title: Stop the VM and clone its volumes }]
    sources: [https://github.com/kubevirt/kubevirt/pull/15603]
    examples:
      fires:
        - 'Error creating a Migration for automated workload update: VirtualMachineInstanceMigration.kubevirt.io "kubevirt-workload-update-x2k" is invalid: metadata.labels: Invalid value: "orders-database-primary-replica-for-the-northern-region-production": must be no more than 63 characters'
      quiet: ['Error creating a Migration for automated workload update: in-flight migration detected']

  - id: volume-migration-timeout-omits-disks
    title: A volume migration is aborted before its disks are copied.
    explanation: KubeVirt works out the time limit from the VM's memory alone.
    since: v1.3.0
    fixed: [v1.7.2, v1.8.0]
    fixedBy: [16833]
    match:
      - text: Live migration is not completed after
        whenSeen: '(?i)(?:volume|storage) migration|updateVolumesStrategy'
        evenIfDone: true
    fixes: [{ title: Raise completionTimeoutPerGiB for this VM with a MigrationPolicy }]
    sources: [https://github.com/kubevirt/kubevirt/pull/16833]
    examples:
      fires:
        - |
          The storage migration fails.
          Live migration is not completed after 600 seconds and has been aborted
      quiet: ['Live migration is not completed after 600 seconds and has been aborted']

  - id: volume-migration-takes-block-for-file
    title: A volume migration from a file system to a block PVC fails.
    explanation: >-
      If the new PVC is not there yet, KubeVirt records no volume mode for it, and describes it to libvirt as a file.
    since: v1.3.0
    fixed: [v1.9.0]
    fixedBy: [18143]
    match: [{ text: pre-creation of storage target, regex: incremental storage migration, evenIfDone: true }]
    confidence: possible
    fixes: [{ title: 'Put the old volumes back, wait until the new PVC exists, and then edit the VM again' }]
    sources: [https://github.com/kubevirt/kubevirt/pull/18143]
    examples:
      fires:
        - "virError(Code=84, Domain=10, Message='Operation not supported: pre-creation of storage targets for incremental storage migration is not supported')"
      quiet: ["virError(Code=84, Domain=10, Message='Operation not supported: storage migration is not supported')"]

  - id: migration-method-stale-after-volume-move
    title: A VM cannot live-migrate after its volumes were migrated.
    explanation: KubeVirt keeps the method BlockMigration, although the disks are now shared.
    since: v1.3.0
    fixed: [v1.5.3, v1.6.0]
    fixedBy: [14961]
    state:
      complaint:
        - after storage migration|after a storage migration|after the storage migration|after volume migration|after a volume migration|after the volume migration
        - live migrat|live-migrat
      unlessSeen: '(?i)tpm'
    confidence: possible
    needsVersion: true
    fixes: [{ title: Restart the VM }]
    sources: [https://github.com/kubevirt/kubevirt/pull/14961]
    examples:
      fires: ['After a storage migration the VM cannot live migrate any more.']
      quiet: ['After a storage migration the VM does not boot.']

  - id: state-pvc-expectation-stalls-migration
    title: A VM with a persistent TPM cannot live-migrate after its volumes were migrated.
    explanation: virt-controller waits to see a new PVC for the state, and notes its arrival under another key.
    since: v1.4.0
    fixed: [v1.5.3, v1.6.1, v1.7.0]
    fixedBy: [15642]
    state:
      complaint:
        - live migrat|live-migrat
        - tpm
        - after storage migrat|after a storage migrat|since its storage migrat|storage migrated|after volume migrat|after a volume migrat
    confidence: possible
    needsVersion: true
    fixes: [{ title: 'Restart virt-controller, and migrate again' }]
    sources: [https://github.com/kubevirt/kubevirt/pull/15642]
    examples:
      fires: ['A Windows VM with a vTPM cannot live migrate since its storage migration.']
      quiet:
        - A Windows VM with a vTPM cannot live migrate.
        - My live migration fails because the PVC is RWO. The VM has a TPM. Would storage migration help?

  - id: migration-crosses-cpu-vendors
    title: KubeVirt tries to migrate a VM between AMD and Intel nodes.
    explanation: It does not limit the target to the vendor of the source, and a guest does not survive the change.
    fixed: [v1.6.4, v1.7.1, v1.8.0]
    fixedBy: [16060]
    state: { complaint: [migrat, 'amd |amd,|amd.|epyc', intel|xeon] }
    confidence: possible
    needsVersion: true
    fixes: [{ title: Give the VM a nodeSelector on its vendor's cpu-vendor.node.kubevirt.io label }]
    sources: [https://github.com/kubevirt/kubevirt/pull/16060]
    examples:
      fires: ['The migration from an Intel node to an AMD node fails.']
      quiet: ['The migration between two Intel nodes fails.']

  - id: host-model-unknown-after-upgrade
    title: After an upgrade, a VM with host-model finds no target, even among identical nodes.
    explanation: >-
      The new libvirt names the host's CPU differently, and no node has a label for the old name any more.
    fixed: [v1.6.4, v1.7.0]
    fixedBy: [15694]
    state: { complaint: [migrat, cpu-model-migration.node.kubevirt.io, upgrad] }
    confidence: possible
    needsVersion: true
    fixes: [{ title: Restart the VM }]
    sources: [https://github.com/kubevirt/kubevirt/pull/15694]
    examples:
      fires:
        - 'Since the upgrade the migration is stuck, as no node has the label cpu-model-migration.node.kubevirt.io/Icelake-Server.'
      quiet: ['The migration is stuck, as no node has the label cpu-model-migration.node.kubevirt.io/Icelake-Server.']

  - id: dead-target-pod-loops-migrations
    title: After one target pod died, every new target pod of the VM crashes too.
    explanation: >-
      KubeVirt never ends the first migration on the VMI, so the target node keeps stale network state for it.
    fixed: [v1.9.0]
    fixedBy: [18103]
    state: { complaint: [target pod, loop|endless|over and over|again and again, migrat|evacuat] }
    confidence: possible
    needsVersion: true
    fixes: [{ title: 'Cordon the target node so that another is chosen, or restart the VM' }]
    sources: [https://github.com/kubevirt/kubevirt/pull/18103]
    examples:
      fires: ['The evacuation is in a loop, and each new target pod crashes.']
      quiet: ['The target pod of the migration crashed once.']

  - id: migration-target-half-prepared
    title: QEMU crashes on the target of a migration, because its sockets were never set up.
    explanation: After one failed attempt to prepare the target, the launcher takes the work for done.
    since: [v1.6.4, v1.7.0]
    fixed: [v1.7.4, v1.8.3, v1.9.0]
    fixedBy: [17555]
    match:
      - { text: Failed to bind socket, regex: 'migrationproxy.{0,200}No such file or directory', evenIfDone: true }
    confidence: possible
    fixes: [{ title: Start the migration again }]
    sources: [https://github.com/kubevirt/kubevirt/pull/17555]
    examples:
      fires:
        - 'qemu-kvm: Failed to bind socket to /var/run/kubevirt/migrationproxy/1f-49152-source.sock: No such file or directory'
      quiet: ['qemu-kvm: Failed to bind socket to /var/run/kubevirt-private/1f/virt-vnc: Permission denied']

  - id: vm-deleted-in-migration-leaves-pod
    title: The pod of a VM that was deleted during a migration stays in Terminating.
    explanation: virt-handler misses the deletion, and does not unmount the pod's volumes.
    since: v1.6.0
    fixed: [v1.6.2, v1.7.0]
    fixedBy: [15540]
    state:
      complaint:
        - terminating
        - during a migration|during migration|during the migration|while migrating|while it was migrating
        - delet|stop
    confidence: possible
    needsVersion: true
    fixes: [{ title: Restart virt-handler on the pod's node }]
    sources: [https://github.com/kubevirt/kubevirt/pull/15540]
    examples:
      fires: ['I deleted the VM during a migration, and its pod is stuck in Terminating.']
      quiet: ['I deleted the VM, and its pod is stuck in Terminating.']

  - id: drain-evicts-hotplug-pod
    title: A drain evicts the pod that holds a VM's hot-plugged volumes before the VM has moved.
    explanation: KubeVirt's eviction webhook protects only the launcher.
    since: v1.6.0
    fixed: [v1.6.1, v1.7.0]
    fixedBy: [15093]
    state: { complaint: [hp-volume|hotplug pod|attachment pod, drain|evict] }
    confidence: possible
    needsVersion: true
    vms: { spec.volumes.persistentVolumeClaim|dataVolume.hotpluggable: true }
    fixes: [{ title: Migrate such VMs yourself before the drain }]
    sources: [https://github.com/kubevirt/kubevirt/pull/15093]
    examples:
      fires: ['The drain evicts the hp-volume pod and the guest loses its disk.']
      quiet: ['The hp-volume pod does not start.']
      vm: { spec: { volumes: [{ name: data, persistentVolumeClaim: { claimName: data, hotpluggable: true } }] } }

  - id: sriov-lost-after-memory-hotplug
    title: A VM loses its SR-IOV interface in the migration that follows a memory hotplug.
    explanation: >-
      KubeVirt sets the limit of locked memory from the present size, and libvirt wants it for the largest one.
    fixed: [v1.6.4, v1.7.0]
    fixedBy: [15947]
    match:
      - { text: failed to attach host-device, regex: 'ua-sriov-.{0,300}cannot limit locked memory', evenIfDone: true }
    needsVersion: true
    fixes: [{ title: Restart the VM }]
    sources: [https://github.com/kubevirt/kubevirt/pull/15947, https://github.com/kubevirt/kubevirt/issues/15952]
    examples:
      fires:
        - 'failed to hot-plug host-devices: failed to attach host-device <hostdev type="pci"><alias name="ua-sriov-fast"></alias></hostdev>, err: virError(Code=38, Domain=0, Message=''cannot limit locked memory of process 96 to 5368709120: Operation not permitted'')'
      quiet:
        - "virError(Code=38, Domain=0, Message='cannot limit locked memory of process 96 to 5368709120: Operation not permitted')"

  - id: vhost-user-migration-lacks-network-info
    title: A VM with a vhost-user network binding cannot migrate.
    explanation: The target pod gets its network-info only after the migration, and the plugin needs it before.
    fixed: [v1.6.3, v1.7.0]
    fixedBy: [15663]
    state: { complaint: [migrat, vhost-user|vhostuser] }
    confidence: possible
    needsVersion: true
    fixes: [{ title: Stop the VM and start it on the other node }]
    sources: [https://github.com/kubevirt/kubevirt/pull/15663]
    examples:
      fires: ['The migration of a VM with a vhost-user binding never ends.']
      quiet: ['The migration of a VM never ends.']

  - id: dirty-rate-crashes-launcher
    title: The launcher crashes during a migration when it is asked for the guest's dirty rate.
    explanation: libvirt may have no such figure then, and KubeVirt does not check.
    since: v1.6.0
    fixed: [v1.6.1, v1.7.0]
    fixedBy: [15547]
    match: [{ text: (*LibvirtConnection).GetDomainDirtyRate, whenSeen: nil pointer dereference }]
    beats: [kubevirt-panic]
    fixes: [{ title: Migrate again }]
    sources: [https://github.com/kubevirt/kubevirt/pull/15547]
    examples:
      fires:
        - |
          panic: runtime error: invalid memory address or nil pointer dereference
          kubevirt.io/kubevirt/pkg/virt-launcher/virtwrap/cli.(*LibvirtConnection).GetDomainDirtyRate(0x0)
      quiet:
        - |
          panic: runtime error: invalid memory address or nil pointer dereference
          kubevirt.io/kubevirt/pkg/virt-launcher/virtwrap/cli.(*LibvirtConnection).execute(0x0)
