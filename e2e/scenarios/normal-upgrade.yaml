about: An upgrade with a running VM, from the moment that the operator's image changes.
alone: true
ask: ''
setup: start
do: upgrade_to ${NEXT_VERSION}
done: runs ${NEXT_VERSION}
restore: kubectl delete vm guest && upgrade_to ${VERSION} && await runs ${VERSION}
