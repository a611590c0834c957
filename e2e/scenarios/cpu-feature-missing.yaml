about: The VM requires a CPU feature that the nodes lack.
template: { domain: { cpu: { sockets: 1, features: [{ name: avx512er, policy: require }] } } }
preflight: { foresees: true }
until: status ErrorUnschedulable
cause: cpu-model-unsupported
mend: { by: printed, edit: { spec: { template: { spec: { domain: { cpu: { features: null } } } } } } }
