about: The other node lacks the CPU model that the VM started with.
alone: true
setup: |
  kubectl annotate nodes --all node-labeller.kubevirt.io/skip-node=true
  kubectl label nodes --all --overwrite cpu-model.node.kubevirt.io/qemu64=true
  start
  model=$(field "node/$(node_of)" .metadata.labels | grep -o 'host-model-cpu.node.kubevirt.io/[^"]*' | cut -d/ -f2)
  echo "cpu-model-migration.node.kubevirt.io/$model" >label
  kubectl label node "$(other_node)" "$(cat label)-"
break: virtctl migrate guest
until: said . --field-selector reason=FailedScheduling
cause: migration-cpu-mismatch
mend: { by: fix, after: virtctl migrate guest }
mended: migration_is Succeeded
restore: |
  kubectl label nodes --all --overwrite cpu-model.node.kubevirt.io/qemu64- "$(cat label)=true"
  kubectl annotate nodes --all node-labeller.kubevirt.io/skip-node-
