about: The nodes have no /dev/kvm, and emulation is off.
alone: true
needs: [NO_KVM]
setup: gates '{"useEmulation":false}'
preflight: { foresees: true }
until: status ErrorUnschedulable
cause: kvm-unavailable
mend: { by: fix }
