about: The registry's host name does not resolve.
template:
  volumes: [{ name: root, containerDisk: { image: 'registry.invalid/disks/base:1' } }]
until: status 'ErrImagePull|ImagePullBackOff'
cause: registry-unreachable
mend:
  by: hand
  first: |
    kubectl patch vm guest --type json -p '[{"op":"replace","path":"/spec/template/spec/volumes/0/containerDisk/image","value":"${IDLE_IMAGE}"}]'
    virtctl restart guest
