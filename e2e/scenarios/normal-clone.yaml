about: A stopped VM is cloned.
files:
  clone.yaml:
    - {
        apiVersion: clone.kubevirt.io/v1beta1,
        kind: VirtualMachineClone,
        metadata: { name: twin },
        spec: { source: { apiGroup: kubevirt.io, kind: VirtualMachine, name: guest } },
      }
vm: { runStrategy: Halted }
setup: kubectl apply -f vm.yaml && await status Stopped
ask: vmclone/twin
do: kubectl apply -f clone.yaml
done: is vmclone/twin .status.phase Succeeded
