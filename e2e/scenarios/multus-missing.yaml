about: The VM names a secondary network, and the cluster has no Multus.
template:
  domain: { devices: { interfaces: [{ name: default, masquerade: {} }, { name: lan, bridge: {} }] } }
  networks: [{ name: default, pod: {} }, { name: lan, multus: { networkName: lan } }]
until: said . --field-selector reason=SyncFailed
cause: multus-not-attaching
mend:
  by: hand
  first: |
    kubectl patch vm guest --type json -p '[{"op":"remove","path":"/spec/template/spec/networks/1"},{"op":"remove","path":"/spec/template/spec/domain/devices/interfaces/1"}]'
    kubectl delete vmi guest --ignore-not-found
