about: The quota has been raised, and virt-controller, which was refused for a minute and a half, has yet to try again.
setup: kubectl create quota team --hard requests.memory=128Mi && await is quota/team .status.hard memory
break: |
  kubectl apply -f vm.yaml
  await said 'exceeded quota'
  sleep 88
  kubectl patch quota team -p '{"spec":{"hard":{"requests.memory":"1Gi"}}}'
until: is quota/team .status.hard 1Gi
cause: controller-backing-off
severity: warning
mend: { by: printed }
