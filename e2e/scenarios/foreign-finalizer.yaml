about: A deleted VM is kept by the finalizer of a backup tool that is gone.
setup: start && kubectl patch vm guest --type json -p '[{"op":"add","path":"/metadata/finalizers/-","value":"backup.example/protect"}]'
break: kubectl delete vm guest --wait=false
until: gone vmi guest && gone pods
cause: vm-stuck-stopping
severity: warning
mend: { by: printed, edit: { metadata: { finalizers: null } }, after: kubectl apply -f vm.yaml }
