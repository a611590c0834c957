about: The pull policy is Never, and the image is on no node.
template:
  volumes: [{ name: root, containerDisk: { image: 'localhost/disks/base:1', imagePullPolicy: Never } }]
until: said 'pull policy of Never'
cause: image-not-on-node
mend:
  by: hand
  first: |
    kubectl patch vm guest --type json -p '[{"op":"replace","path":"/spec/template/spec/volumes/0/containerDisk","value":{"image":"${IDLE_IMAGE}"}}]'
    virtctl restart guest
