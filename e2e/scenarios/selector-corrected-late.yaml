about: A misspelt node selector has been corrected in the VM, whose pod still has the old one.
template: { nodeSelector: { kubernetes.io/os: linx } }
break: |
  kubectl apply -f vm.yaml
  await status ErrorUnschedulable
  kubectl patch vm guest --type merge -p '{"spec":{"template":{"spec":{"nodeSelector":{"kubernetes.io/os":"linux"}}}}}'
until: status ErrorUnschedulable
cause: vm-edit-not-applied
mend: { by: printed }
