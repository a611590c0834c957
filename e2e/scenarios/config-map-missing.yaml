about: A ConfigMap that the VM mounts as a disk does not exist.
template:
  volumes:
    - { name: root, containerDisk: { image: '${IDLE_IMAGE}' } }
    - { name: settings, configMap: { name: settings } }
until: said 'configmap "settings" not found'
cause: volume-source-missing
mend: { by: hand, first: kubectl create configmap settings --from-literal a=b }
