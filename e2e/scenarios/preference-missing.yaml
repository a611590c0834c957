about: The VM names a preference that does not exist.
vm: { preference: { kind: VirtualMachinePreference, name: house-style } }
files:
  preference.yaml:
    - {
        apiVersion: instancetype.kubevirt.io/v1beta1,
        kind: VirtualMachinePreference,
        metadata: { name: house-style },
        spec: {},
      }
preflight: { foresees: true }
until: condition vm/guest Failure
cause: instancetype-not-found
mend: { by: hand, first: kubectl apply -f preference.yaml }
