about: The kubelet's folder for device plugins was replaced under a running virt-handler.
alone: true
template: { nodeSelector: { kubernetes.io/hostname: '${WORKER_NODE}' } }
setup: |
  on_node ${WORKER_NODE} '${STOP_KUBELET}; sleep 2; cd /var/lib/kubelet; rm -rf plugins.old; mv device-plugins plugins.old; ${START_KUBELET}'
  await is node/${WORKER_NODE} '.status.allocatable.devices\.kubevirt\.io/tun' '^0$'
until: status ErrorUnschedulable
cause: device-plugins-missing
mend: { by: printed }
restore: kubectl -n kubevirt delete pod -l kubevirt.io=virt-handler
