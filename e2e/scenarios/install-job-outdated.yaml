about: The placement was set after the install job was made.
alone: true
ask: ''
setup: uninstall && control_plane_label -
break: |
  install && free_operator
  await is pods '.items[*].status.conditions' Unschedulable -n kubevirt -l job-name
  await configure '{"infra":{"nodePlacement":{}}}'
until: 'true'
cause: install-job-outdated
mend: { by: fix }
mended: installed
restore: control_plane_label = && install
