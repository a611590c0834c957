about: The VM must run beside a pod that does not exist.
template:
  affinity:
    podAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        - { topologyKey: kubernetes.io/hostname, labelSelector: { matchLabels: { app: cache } } }
preflight: { foresees: true }
until: status ErrorUnschedulable
cause: pod-affinity-unsatisfied
mend: { by: printed, edit: { spec: { template: { spec: { affinity: null } } } } }
