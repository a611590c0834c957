about: The guest's kernel panics some seconds after each boot. It is asked about while it runs.
needs: [PANIC_DRIVER]
template:
  domain:
    memory: { guest: 256Mi }
    devices:
      {
        panicDevices: [{ model: isa }],
        disks: [{ name: root, disk: { bus: virtio } }, { name: init, disk: { bus: virtio } }],
      }
  volumes:
    - { name: root, containerDisk: { image: '${LINUX_IMAGE}' } }
    - { name: init, cloudInitNoCloud: { userData: "#!/bin/sh\nsleep 8\necho c >/proc/sysrq-trigger\n" } }
until: is events '.items[*].reason' 'GuestPanicked.*GuestPanicked' && ready guest && sleep 4 && ready guest
cause: guest-panicked
mend:
  by: hand
  first: |
    kubectl patch vm guest --type json -p '[{"op":"replace","path":"/spec/template/spec/volumes/1/cloudInitNoCloud/userData","value":"#!/bin/sh\n"}]'
    kubectl delete vmi guest --ignore-not-found
