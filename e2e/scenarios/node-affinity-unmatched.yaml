about: The VM requires a zone that the cluster does not have.
template:
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms: [{ matchExpressions: [{ key: e2e.example/zone, operator: In, values: [north] }] }]
preflight: { foresees: true }
until: status ErrorUnschedulable
cause: node-selector-unmatched
mend: { by: hand, first: 'kubectl label node ${WORKER_NODE} e2e.example/zone=north' }
restore: kubectl label node ${WORKER_NODE} e2e.example/zone-
