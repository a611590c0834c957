about: Emulation was turned on after the VM's pod was made.
alone: true
needs: [NO_KVM]
setup: gates '{"useEmulation":false}'
break: kubectl apply -f vm.yaml && await status ErrorUnschedulable && gates '{"useEmulation":true}'
until: status ErrorUnschedulable
cause: kvm-unavailable
mend: { by: printed }
