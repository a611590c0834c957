about: The operator was freed from its affinity, and its install job was not.
alone: true
ask: ''
setup: uninstall && control_plane_label -
break: install && free_operator
until: is pods '.items[*].status.conditions' Unschedulable -n kubevirt -l job-name
cause: no-control-plane-nodes
says: [install job]
mend: { by: printed }
mended: installed
restore: control_plane_label = && install
