about: The node with virt-api stops, and takes KubeVirt's aggregated APIs with it.
alone: true
break: on_node ${CONTROL_PLANE_NODE} '${STOP_KUBELET}'
ask: ''
until: condition apiservice/v1.subresources.kubevirt.io Available False
cause: node-not-ready
mend:
  {
    by: hand,
    first: "on_node ${CONTROL_PLANE_NODE} '${START_KUBELET}' && await condition node/${CONTROL_PLANE_NODE} Ready",
  }
mended: installed
restore: on_node ${CONTROL_PLANE_NODE} '${START_KUBELET}'
