about: The VM names a machine type that the nodes' QEMU lacks.
template: { domain: { machine: { type: pc-q35-1.1 } } }
preflight: { foresees: true }
until: status ErrorUnschedulable
cause: node-capability-missing
mend: { by: printed, edit: { spec: { template: { spec: { domain: { machine: { type: q35 } } } } } } }
