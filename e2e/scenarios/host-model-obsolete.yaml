about: The CR lists the nodes' own CPU model as obsolete, on a cluster that emulates.
alone: true
needs: [NO_KVM]
setup: |
  model=$(field node/${WORKER_NODE} .metadata.labels | grep -o 'host-model-cpu.node.kubevirt.io/[^"]*' | cut -d/ -f2)
  configure "{\"configuration\":{\"obsoleteCPUModels\":{\"$model\":true}}}"
  for node in $(kubectl get nodes -o name); do await is "$node" .metadata.labels obsolete-host-model; done
preflight: { foresees: true }
until: status ErrorUnschedulable
cause: cpu-model-unsupported
never: ['"model":"host-passthrough"']
mend: { by: fix }
