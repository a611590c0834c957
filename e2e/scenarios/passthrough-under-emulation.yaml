about: The VM asks for host-passthrough on a cluster that emulates.
needs: [NO_KVM]
template: { domain: { cpu: { sockets: 1, model: host-passthrough } } }
until: said . --field-selector reason=SyncFailed
cause: passthrough-cpu-needs-kvm
mend: { by: printed, edit: { spec: { template: { spec: { domain: { cpu: { model: null } } } } } } }
