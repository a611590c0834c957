about: The install job ran out of time while its node was cordoned.
alone: true
ask: ''
setup: uninstall && kubectl --kubeconfig "$CLUSTER_KUBECONFIG" apply -f "$OPERATOR_MANIFEST" && rolling_operator
break: |
  kubectl cordon ${CONTROL_PLANE_NODE}
  install
  await is jobs '.items[*].kind' Job -n kubevirt
  kubectl -n kubevirt patch "$(kubectl -n kubevirt get jobs -o name)" --type merge -p '{"spec":{"activeDeadlineSeconds":1}}'
  await is jobs '.items[*].status.conditions' '"Failed"' -n kubevirt
  kubectl uncordon ${CONTROL_PLANE_NODE}
until: 'true'
cause: install-job-failed
mend: { by: fix }
mended: installed
restore: kubectl uncordon ${CONTROL_PLANE_NODE} && kubectl -n kubevirt delete jobs --all
