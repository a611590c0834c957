about: The quota has no room for the second launcher of a migration.
setup: start && kubectl create quota team --hard pods=1 && await is quota/team .status.used pods
break: virtctl migrate guest
until: said 'exceeded quota'
cause: migration-exceeds-quota
mend: { by: hand, first: kubectl delete quota team }
mended: migration_is Succeeded
