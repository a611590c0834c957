about: The registry's certificate is signed by a CA that the nodes do not know.
template:
  volumes: [{ name: root, containerDisk: { image: '${UNTRUSTED_IMAGE}' } }]
until: status 'ErrImagePull|ImagePullBackOff'
cause: registry-untrusted
mend:
  by: hand
  first: |
    kubectl patch vm guest --type json -p '[{"op":"replace","path":"/spec/template/spec/volumes/0/containerDisk/image","value":"${IDLE_IMAGE}"}]'
    virtctl restart guest
