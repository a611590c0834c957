about: Every node has a taint that the VM does not tolerate.
alone: true
setup: kubectl taint nodes --all dedicated=batch:NoSchedule
preflight: { foresees: true }
until: status ErrorUnschedulable
cause: taint-not-tolerated
says: [tolerations]
mend: { by: hand, first: kubectl taint nodes --all dedicated- }
restore: kubectl taint nodes --all dedicated- || true
