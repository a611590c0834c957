about: A snapshot names a VM that does not exist.
files:
  snapshot.yaml:
    - {
        apiVersion: snapshot.kubevirt.io/v1beta1,
        kind: VirtualMachineSnapshot,
        metadata: { name: weekly },
        spec: { source: { apiGroup: kubevirt.io, kind: VirtualMachine, name: guest } },
      }
break: kubectl apply -f snapshot.yaml
ask: vmsnapshot/weekly
until: is vmsnapshot/weekly .status.conditions .
cause: snapshot-source-missing
mend: { by: hand, first: start }
mended: is vmsnapshot/weekly .status.phase Succeeded
