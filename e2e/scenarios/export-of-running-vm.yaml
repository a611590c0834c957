about: An export waits, because the VM uses its disk.
files:
  claim.yaml:
    - {
        apiVersion: v1,
        kind: PersistentVolumeClaim,
        metadata: { name: data },
        spec: { accessModes: [ReadWriteOnce], resources: { requests: { storage: 64Mi } } },
      }
  export.yaml:
    - {
        apiVersion: export.kubevirt.io/v1beta1,
        kind: VirtualMachineExport,
        metadata: { name: copy },
        spec: { source: { apiGroup: kubevirt.io, kind: VirtualMachine, name: guest } },
      }
template: { volumes: [{ name: root, persistentVolumeClaim: { claimName: data } }] }
setup: kubectl apply -f claim.yaml && start
break: kubectl apply -f export.yaml
ask: vmexport/copy
until: is vmexport/copy .status.conditions InUse
cause: disk-busy
severity: warning
mend: { by: printed }
mended: is vmexport/copy .status.phase Ready
