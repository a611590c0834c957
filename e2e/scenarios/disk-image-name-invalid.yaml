about: The image is given as a URL.
template:
  volumes: [{ name: root, containerDisk: { image: 'docker://${IDLE_IMAGE}' } }]
until: said 'invalid reference format'
cause: image-name-invalid
mend:
  by: printed
  edit: [{ op: replace, path: /spec/template/spec/volumes/0/containerDisk/image, value: '${IDLE_IMAGE}' }]
