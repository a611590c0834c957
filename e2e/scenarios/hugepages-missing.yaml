about: The VM wants hugepages, which no node has reserved.
template: { domain: { memory: { hugepages: { pageSize: 2Mi } } } }
preflight: { foresees: true }
until: status ErrorUnschedulable
cause: hugepages-unavailable
mend: { by: printed, pick: 2, edit: { spec: { template: { spec: { domain: { memory: { hugepages: null } } } } } } }
