about: kernelBoot names a file that the image lacks.
template:
  domain:
    firmware: { kernelBoot: { container: { image: '${KERNEL_IMAGE}', kernelPath: /boot/vmlinux-old } } }
until: said . --field-selector reason=SyncFailed
cause: container-disk-layout
says: [kernelPath]
mend:
  by: hand
  first: |
    kubectl patch vm guest --type merge -p '{"spec":{"template":{"spec":{"domain":{"firmware":{"kernelBoot":{"container":{"kernelPath":"${KERNEL_PATH}"}}}}}}}}'
    kubectl delete vmi guest --wait=false
    kubectl patch vmi guest --type merge -p '{"metadata":{"finalizers":null}}'
