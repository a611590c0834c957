about: A VM that is pinned to its node is told to migrate.
template: { nodeSelector: { kubernetes.io/hostname: '${WORKER_NODE}' } }
setup: start
break: virtctl migrate guest
until: said . --field-selector reason=FailedScheduling
cause: migration-has-no-target
mend: { by: hand, first: kubectl delete vmim --all }
