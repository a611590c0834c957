about: The launcher is killed twice for going over its memory limit, and is asked about while it runs again.
template:
  domain:
    memory: { guest: 1Gi }
    resources: { requests: { memory: 64Mi }, limits: { memory: 1Gi } }
    devices: { disks: [{ name: root, disk: { bus: virtio } }, { name: init, disk: { bus: virtio } }] }
  volumes:
    - { name: root, containerDisk: { image: '${LINUX_IMAGE}' } }
    - { name: init, cloudInitNoCloud: { userData: "#!/bin/sh\n" } }
setup: start
break: |
  # Takes the place of a guest that uses more than was foreseen.
  for _ in 1 2; do
    kubectl exec "$(kubectl get pod --field-selector status.phase=Running -o name | head -1)" -c compute -- \
      sh -c 'for _ in $(seq 40); do head -c 100M /dev/zero | tail | sleep 60 & done; sleep 30' || true
    await restarted
    field vmi/guest .metadata.uid >first-uid
  done
until: ready guest
cause: vm-crash-loop
mend: { by: hand, first: virtctl restart guest }
