// Keys that readers write and the model reads.

export const DEFAULT_CLASS = 'storageclass.kubernetes.io/is-default-class';

export const ROLE_PREFIX = 'node-role.kubernetes.io/';

/** On a PVC: the node that the scheduler has chosen for its first user. */
export const SELECTED_NODE = 'volume.kubernetes.io/selected-node';

/** On a NetworkAttachmentDefinition: the device that a pod on that network needs. */
export const DEVICE_RESOURCE = 'k8s.v1.cni.cncf.io/resourceName';
