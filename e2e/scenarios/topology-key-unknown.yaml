about: The VM spreads over a label that no node has.
template:
  topologySpreadConstraints:
    - {
        maxSkew: 1,
        topologyKey: e2e.example/rack,
        whenUnsatisfiable: DoNotSchedule,
        labelSelector: { matchLabels: { app: db } },
      }
preflight: { foresees: true }
until: status ErrorUnschedulable
cause: topology-spread-unsatisfied
mend:
  by: hand
  first: |
    kubectl patch vm guest --type merge -p '{"spec":{"template":{"spec":{"topologySpreadConstraints":null}}}}'
    virtctl restart guest
