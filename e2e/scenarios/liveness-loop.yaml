about: The liveness probe asks a port on which nothing listens, and ends each run of the VM.
template:
  livenessProbe: { tcpSocket: { port: 8080 }, initialDelaySeconds: 20, periodSeconds: 2, timeoutSeconds: 1 }
until: is events '.items[*].message' 'failed liveness.*failed liveness|Stopped the virtual.*Stopped the virtual' && ready guest
cause: probe-failing
says: [liveness]
mend: { by: printed, edit: { spec: { template: { spec: { livenessProbe: null } } } } }
