about: The VM is pinned to a node that was cordoned and forgotten.
alone: true
template: { nodeSelector: { kubernetes.io/hostname: '${WORKER_NODE}' } }
setup: kubectl cordon ${WORKER_NODE}
preflight: { foresees: true }
until: status ErrorUnschedulable
cause: node-cordoned
mend: { by: printed }
restore: kubectl uncordon ${WORKER_NODE}
