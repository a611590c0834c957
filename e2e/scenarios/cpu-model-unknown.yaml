about: The VM names a CPU model that the nodes cannot run.
template: { domain: { cpu: { sockets: 1, model: KnightsMill } } }
preflight: { foresees: true }
until: status ErrorUnschedulable
cause: cpu-model-unsupported
mend: { by: fix }
