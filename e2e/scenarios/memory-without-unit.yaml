about: The guest's memory is written without a unit.
template: { domain: { memory: { guest: '2048' } } }
until: ready guest
cause: guest-memory-too-small
severity: warning
verdict: healthy
wait: done
mend: { by: printed, edit: { spec: { template: { spec: { domain: { memory: { guest: 128Mi } } } } } } }
