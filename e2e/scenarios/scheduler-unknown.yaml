about: The VM names a scheduler that is not deployed.
template: { schedulerName: batch-scheduler }
until: is pods '.items[*].status.phase' Pending && sleep 125
cause: scheduler-not-running
mend: { by: printed, edit: { spec: { template: { spec: { schedulerName: null } } } } }
