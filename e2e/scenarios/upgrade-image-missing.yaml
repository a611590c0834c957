about: The mirror has the new release, but for its launcher image.
alone: true
ask: ''
break: upgrade_to ${PARTLY_MIRRORED_VERSION}
until: is pods '.items[*].status.initContainerStatuses' 'ErrImagePull|ImagePullBackOff' -n kubevirt
cause: image-not-found
says: [virt-launcher]
mend: { by: hand, first: 'upgrade_to ${VERSION}' }
mended: runs ${VERSION}
restore: upgrade_to ${VERSION} && await runs ${VERSION}
