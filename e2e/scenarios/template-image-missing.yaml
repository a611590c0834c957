about: The mirror lacks the image of virt-template, which v1.9 deploys by default.
alone: true
ask: ''
break: >-
  kubectl -n kubevirt set env deployment/virt-operator VIRT_TEMPLATE_CONTROLLER_IMAGE=quay.io/kubevirt/virt-template-controller:not-mirrored
until: is pods '.items[*].status.containerStatuses' 'ErrImagePull|ImagePullBackOff' -n kubevirt
cause: image-not-found
says: [virtTemplateDeployment]
mend: { by: printed, pick: 2 }
mended: installed
restore: kubectl -n kubevirt set env deployment/virt-operator VIRT_TEMPLATE_CONTROLLER_IMAGE- && rolling_operator
