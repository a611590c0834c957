about: A running VM is deleted.
template: { terminationGracePeriodSeconds: 10 }
setup: start
do: kubectl delete vm guest --wait=false
done: gone vm guest
ends: unknown
waitFor: vm/guest --for delete
