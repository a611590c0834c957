about: A snapshot succeeds, and leaves out the VM's only disk, whose storage has no snapshots.
files:
  claim.yaml:
    - {
        apiVersion: v1,
        kind: PersistentVolumeClaim,
        metadata: { name: data },
        spec: { accessModes: [ReadWriteOnce], resources: { requests: { storage: 64Mi } } },
      }
  snapshot.yaml:
    - {
        apiVersion: snapshot.kubevirt.io/v1beta1,
        kind: VirtualMachineSnapshot,
        metadata: { name: weekly },
        spec: { source: { apiGroup: kubevirt.io, kind: VirtualMachine, name: guest } },
      }
template: { volumes: [{ name: root, persistentVolumeClaim: { claimName: data } }] }
setup: kubectl apply -f claim.yaml && start
break: kubectl apply -f snapshot.yaml
ask: vmsnapshot/weekly
until: is vmsnapshot/weekly .status.phase Succeeded
cause: snapshot-class-missing
