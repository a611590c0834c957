about: The file system under a running VM fills up.
vm:
  dataVolumeTemplates:
    - metadata: { name: root }
      spec:
        source: { blank: {} }
        storage: { accessModes: [ReadWriteOnce], resources: { requests: { storage: 128Mi } } }
template:
  domain:
    memory: { guest: 256Mi }
    devices:
      disks:
        [
          { name: boot, disk: { bus: virtio } },
          { name: root, disk: { bus: virtio }, cache: writethrough },
          { name: init, disk: { bus: virtio } },
        ]
  volumes:
    - { name: boot, containerDisk: { image: '${LINUX_IMAGE}' } }
    - { name: root, persistentVolumeClaim: { claimName: root } }
    - {
        name: init,
        cloudInitNoCloud: { userData: "#!/bin/sh\ndd if=/dev/urandom of=/dev/vdb bs=1M count=40 conv=fsync\n" },
      }
needs: [NODE_SHELL]
setup: |
  sed 's/"Always"/"Halted"/; s/"metadata":{"name":"root"}/"metadata":{"name":"root","annotations":{"cdi.kubevirt.io\/storage.bind.immediate.requested":"true"}}/' vm.yaml | kubectl apply -f -
  await is dv/root .status.phase Succeeded
  field pvc/root '.metadata.annotations.volume\.kubernetes\.io/selected-node' >node
  field "pv/$(field pvc/root .spec.volumeName)" '.spec.hostPath.path}{.spec.local.path' >folder
  on_node "$(cat node)" "cd $(cat folder) && mount -t tmpfs -o size=200m small . && cd $(cat folder) && truncate -s 100M disk.img && chown 107:107 disk.img && head -c 190M /dev/zero >filler"
break: virtctl start guest
until: status Paused
cause: vm-paused-io-error
never: [by itself]
mend: { by: printed, first: 'on_node "$(cat node)" "rm $(cat folder)/filler"' }
restore: on_node "$(cat node)" "umount -l $(cat folder)"
