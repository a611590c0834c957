about: The containerDisk's tag is misspelt.
template:
  volumes: [{ name: root, containerDisk: { image: '${IDLE_IMAGE}-typo' } }]
until: status 'ErrImagePull|ImagePullBackOff'
cause: image-not-found
mend:
  by: printed
  edit: [{ op: replace, path: /spec/template/spec/volumes/0/containerDisk/image, value: '${IDLE_IMAGE}' }]
