about: After an upgrade, a running VM keeps its old launcher.
alone: true
ask: ''
setup: start
break: upgrade_to ${NEXT_VERSION}
until: runs ${NEXT_VERSION} && is kubevirt/kubevirt .status.outdatedVirtualMachineInstanceWorkloads 1 -n kubevirt
cause: launchers-outdated
severity: warning
verdict: healthy
waitFor: --for workloads
wait: stuck
mend: { by: fix }
mended: migration_is Succeeded
restore: kubectl delete vm guest && upgrade_to ${VERSION} && await runs ${VERSION}
