about: An ordinary container image is used as a containerDisk.
template:
  volumes: [{ name: root, containerDisk: { image: '${SHELL_IMAGE}', imagePullPolicy: IfNotPresent } }]
until: said 'disk' --field-selector reason=SyncFailed
cause: container-disk-layout
mend:
  by: printed
  pick: 2
  edit: [{ op: replace, path: /spec/template/spec/volumes/0/containerDisk/image, value: '${IDLE_IMAGE}' }]
