about: The containerDisk is in a registry that wants a login.
template:
  volumes: [{ name: root, containerDisk: { image: '${PRIVATE_IMAGE}', imagePullPolicy: Always } }]
until: status 'ErrImagePull|ImagePullBackOff'
cause: image-pull-denied
mend:
  by: printed
  fill: { USER: '${PRIVATE_USER}', PASSWORD: '${PRIVATE_PASSWORD}' }
  edit: [{ op: add, path: /spec/template/spec/volumes/0/containerDisk/imagePullSecret, value: registry-login }]
