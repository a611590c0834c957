about: The VM wants dedicated CPUs and an emulator thread, and no kubelet has the static policy.
template: { domain: { cpu: { sockets: 1, dedicatedCpuPlacement: true, isolateEmulatorThread: true } } }
preflight: { foresees: true }
until: status ErrorUnschedulable
cause: cpu-manager-missing
mend: { by: fix }
