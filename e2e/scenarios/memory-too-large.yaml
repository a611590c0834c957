about: The guest asks for more memory than any node has.
template: { domain: { memory: { guest: 4Ti } } }
preflight: { foresees: true }
until: status ErrorUnschedulable
cause: insufficient-resources
mend: { by: printed, edit: { spec: { template: { spec: { domain: { memory: { guest: 128Mi } } } } } } }
