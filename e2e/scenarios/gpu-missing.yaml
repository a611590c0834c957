about: The VM asks for a GPU that no node offers.
template: { domain: { devices: { gpus: [{ name: gpu, deviceName: vendor.example/accelerator }] } } }
preflight: { foresees: true }
until: status ErrorUnschedulable
cause: host-device-unavailable
mend:
  by: hand
  first: |
    kubectl patch vm guest --type merge -p '{"spec":{"template":{"spec":{"domain":{"devices":{"gpus":null}}}}}}'
    virtctl restart guest
