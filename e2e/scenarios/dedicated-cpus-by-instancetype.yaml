about: The instancetype wants dedicated CPUs, which an edit of the template cannot undo.
files:
  types.yaml:
    - {
        apiVersion: instancetype.kubevirt.io/v1beta1,
        kind: VirtualMachineInstancetype,
        metadata: { name: pinned },
        spec: { cpu: { guest: 1, dedicatedCPUPlacement: true }, memory: { guest: 128Mi } },
      }
    - {
        apiVersion: instancetype.kubevirt.io/v1beta1,
        kind: VirtualMachineInstancetype,
        metadata: { name: shared },
        spec: { cpu: { guest: 1 }, memory: { guest: 128Mi } },
      }
vm: { instancetype: { kind: VirtualMachineInstancetype, name: pinned } }
template: { domain: { memory: null } }
setup: kubectl apply -f types.yaml
preflight: { foresees: true }
until: status ErrorUnschedulable
cause: cpu-manager-missing
never: ['"dedicatedCpuPlacement":false']
mend: { by: printed, pick: 2, edit: { spec: { instancetype: { name: shared } } } }
