about: The VM selects a label that no node has.
template: { nodeSelector: { disktype: nvme } }
preflight: { foresees: true }
until: status ErrorUnschedulable
cause: node-selector-unmatched
says: [disktype]
mend: { by: printed, edit: { spec: { template: { spec: { nodeSelector: null } } } } }
