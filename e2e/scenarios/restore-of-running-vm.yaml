about: A restore waits for its VM to be stopped.
files:
  snapshot.yaml:
    - {
        apiVersion: snapshot.kubevirt.io/v1beta1,
        kind: VirtualMachineSnapshot,
        metadata: { name: weekly },
        spec: { source: { apiGroup: kubevirt.io, kind: VirtualMachine, name: guest } },
      }
  restore.yaml:
    - apiVersion: snapshot.kubevirt.io/v1beta1
      kind: VirtualMachineRestore
      metadata: { name: rollback }
      spec:
        {
          target: { apiGroup: kubevirt.io, kind: VirtualMachine, name: guest },
          virtualMachineSnapshotName: weekly,
          targetReadinessPolicy: WaitEventually,
        }
setup: start && kubectl apply -f snapshot.yaml && await is vmsnapshot/weekly .status.phase Succeeded
break: kubectl apply -f restore.yaml
ask: vmrestore/rollback
until: is vmrestore/rollback .status.conditions 'powered off|not ready'
cause: disk-busy
severity: warning
mend: { by: printed }
mended: is vmrestore/rollback .status.complete true
