about: A running VM is given more memory, and the migration that would bring it has no room in the quota.
template: { domain: { memory: { guest: 1Gi } } }
alone: true
setup: |
  configure '{"workloadUpdateStrategy":{"workloadUpdateMethods":["LiveMigrate"]}}' && await installed
  start && kubectl create quota team --hard requests.memory=2Gi && await is quota/team .status.used memory
break: kubectl patch vm guest --type merge -p '{"spec":{"template":{"spec":{"domain":{"memory":{"guest":"2Gi"}}}}}}'
until: said 'exceeded quota'
cause: migration-exceeds-quota
mend: { by: hand, first: kubectl delete quota team }
mended: migration_is Succeeded
