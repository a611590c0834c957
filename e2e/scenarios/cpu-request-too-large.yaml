about: The VM requests more CPU than any node has.
template: { domain: { resources: { requests: { cpu: '200' } } } }
preflight: { foresees: true }
until: status ErrorUnschedulable
cause: insufficient-resources
mend: { by: printed, edit: { spec: { template: { spec: { domain: { resources: { requests: { cpu: 100m } } } } } } } }
