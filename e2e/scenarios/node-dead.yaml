about: The kubelet of a node with a running VM stops.
alone: true
template: { nodeSelector: { kubernetes.io/hostname: '${WORKER_NODE}' } }
setup: start
break: on_node ${WORKER_NODE} '${STOP_KUBELET}'
ask: ''
until: condition node/${WORKER_NODE} Ready Unknown && condition vmi/guest Ready False
cause: node-not-ready
says: [fence, do not restart]
mend: { by: hand, first: "on_node ${WORKER_NODE} '${START_KUBELET}' && await condition node/${WORKER_NODE} Ready" }
restore: on_node ${WORKER_NODE} '${START_KUBELET}'
