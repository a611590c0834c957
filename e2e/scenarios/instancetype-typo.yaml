about: The name of the instancetype is misspelt.
vm: { instancetype: { name: u1.nanno } }
template: { domain: { memory: null } }
preflight: { foresees: true }
until: condition vm/guest Failure
cause: instancetype-not-found
mend: { by: hand, first: 'kubectl patch vm guest --type merge -p ''{"spec":{"instancetype":{"name":"u1.nano"}}}''' }
