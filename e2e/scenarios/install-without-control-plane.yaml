about: KubeVirt is installed on a cluster that shows no control-plane node, as a managed one.
alone: true
ask: ''
setup: uninstall && control_plane_label -
preflight: { run: 'install --to ${VERSION}', foresees: true }
break: install
until: said . -n kubevirt --field-selector reason=FailedScheduling
cause: no-control-plane-nodes
mend: { by: fix }
mended: installed
restore: control_plane_label = && install
