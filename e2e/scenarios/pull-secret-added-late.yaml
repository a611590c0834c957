about: The pull secret has been added to the VM, whose pod was made without it.
template:
  volumes: [{ name: root, containerDisk: { image: '${PRIVATE_IMAGE}', imagePullPolicy: Always } }]
break: |
  kubectl apply -f vm.yaml
  await status 'ErrImagePull|ImagePullBackOff'
  kubectl create secret docker-registry login --docker-server "$(cut -d/ -f1 <<<${PRIVATE_IMAGE})" --docker-username ${PRIVATE_USER} --docker-password ${PRIVATE_PASSWORD}
  kubectl patch vm guest --type json -p '[{"op":"add","path":"/spec/template/spec/volumes/0/containerDisk/imagePullSecret","value":"login"}]'
until: status 'ErrImagePull|ImagePullBackOff'
cause: vm-edit-not-applied
mend: { by: fix }
