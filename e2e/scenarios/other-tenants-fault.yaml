about: A VM of the same name in another namespace has another fault, and both are in virt-controller's log.
template: { priorityClassName: e2e-silver }
setup: |
  kubectl create namespace "$NS-other"
  kubectl -n "$NS-other" create quota frozen --hard pods=0
  sed 's/,"priorityClassName":"e2e-silver"//' vm.yaml | kubectl -n "$NS-other" apply -f -
  await said 'exceeded quota' -n "$NS-other"
until: said 'no PriorityClass'
cause: priority-class-refused
mend: { by: printed, fill: { VALUE: '5' } }
restore: kubectl delete priorityclass e2e-silver --ignore-not-found
