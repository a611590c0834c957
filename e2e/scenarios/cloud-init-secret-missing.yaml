about: The Secret with the VM's user data does not exist.
template:
  volumes:
    - { name: root, containerDisk: { image: '${IDLE_IMAGE}' } }
    - { name: init, cloudInitNoCloud: { secretRef: { name: first-boot } } }
until: said 'secret "first-boot" not found'
cause: volume-source-missing
mend: { by: hand, first: "kubectl create secret generic first-boot --from-literal userdata='#cloud-config'" }
