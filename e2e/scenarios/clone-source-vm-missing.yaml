about: A clone names a VM that does not exist.
files:
  clone.yaml:
    - {
        apiVersion: clone.kubevirt.io/v1beta1,
        kind: VirtualMachineClone,
        metadata: { name: twin },
        spec: { source: { apiGroup: kubevirt.io, kind: VirtualMachine, name: guest } },
      }
vm: { runStrategy: Halted }
break: kubectl apply -f clone.yaml
ask: vmclone/twin
until: sleep 5
cause: vm-copy-refused
mend: { by: hand, first: kubectl apply -f vm.yaml }
mended: is vmclone/twin .status.phase Succeeded
