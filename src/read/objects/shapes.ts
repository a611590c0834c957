/** What a field must hold for rules to use it without checking. */
export type Shape = 'text' | 'time' | 'number' | 'texts' | 'records' | 'record' | 'labels' | 'opaque';

const FIELDS: Record<Shape, string> = {
  text: `name namespace kind apiVersion apiGroup uid resourceVersion type reason message phase printableStatus key operator
    effect image nodeName claimName storageClassName volumeName runStrategy providerID topologyKey model networkName
    deviceName resourceName url path fieldPath provisioner progress id revisionName vmiName failureReason
    imageTag imageRegistry operatorVersion observedKubeVirtVersion targetKubeVirtVersion observedVersion targetVersion
    kubeletVersion kernelVersion osImage containerRuntimeVersion architecture evictionStrategy interval timeout
    deletionTimestamp launcherContainerImageVersion virtualMachineRevisionName macAddress ports.protocol portRanges.protocol cidr clusterIP podIP ipAddress interfaces.mac spec.hostname
    mountPath serviceAccountName priorityClassName interfaces.state
    setBy.manager setBy.time conditions.status resources.status health.status sync.status env.value taints.value tolerations.value`,
  // Moments that had passed when the object was read. A deletionTimestamp is a deadline, and so is not here.
  time: `creationTimestamp lastTransitionTime lastHeartbeatTime lastProbeTime lastUpdateTime firstTimestamp lastTimestamp
    eventTime lastObservedTime startedAt finishedAt startTime completionTime phaseTransitionTimestamp startTimestamp
    endTimestamp`,
  number: `generation observedGeneration desiredGeneration replicas readyReplicas updatedReplicas availableReplicas
    desiredNumberScheduled currentNumberScheduled updatedNumberScheduled numberReady numberAvailable restartCount exitCode
    count cores sockets threads maxSockets priority maxSkew hostPort disruptionsAllowed initialDelaySeconds periodSeconds
    failureThreshold endPort nodePort`,
  texts: `finalizers accessModes command args featureGates disabledFeatureGates workloadUpdateMethods scopes namespaces
    apiGroups operations matchLabelKeys indications includedVolumes excludedVolumes rules.resources endpoints.addresses matchExpressions.values
    matchFields.values policyTypes except externalIPs loadBalancerSourceRanges ipAddresses readyAddresses
    matchLabelExpressions.values`,
  records: `conditions ownerReferences containers initContainers containerStatuses initContainerStatuses env ports volumes
    volumeMounts taints tolerations nodeSelectorTerms matchExpressions matchFields topologySpreadConstraints
    schedulingGates imagePullSecrets disks interfaces networks gpus hostDevices filesystems dataVolumeTemplates
    volumeStatus volumeRequests stateChangeRequests volumeSnapshotStatuses phaseTransitionTimestamps webhooks endpoints
    allowedTopologies matchLabelExpressions claimPropertySets dependsOn healthChecks healthCheckExprs pciHostDevices
    mediatedDevices usb spec.ingress spec.egress loadBalancer.ingress ingress.from egress.to portRanges
    webhooks.rules inventory.entries cpu.features spec.limits status.addresses status.resources
    status.versions podAffinity.requiredDuringSchedulingIgnoredDuringExecution
    podAntiAffinity.requiredDuringSchedulingIgnoredDuringExecution`,
  record: `podSelector namespaceSelector ipBlock metadata spec status template domain devices affinity nodeAffinity podAffinity podAntiAffinity nodePlacement
    involvedObject metadata.setBy state lastState waiting terminated allocatable hard used requests overhead configuration
    endpoints.conditions volumes.image`,
  labels: 'labels annotations matchLabels nodeSelector addedNodeSelector activePods',
  // Free-form, so that the names in them mean nothing.
  opaque: 'spec.values parameters volumeAttributes substitute valuesObject',
};

/** The shape of a field wherever it stands, and where that depends on it, by the name of its parent. */
export interface FieldShapes {
  anywhere?: Shape;
  under?: Map<string, Shape>;
}

export const SHAPES = new Map<string, FieldShapes>();

for (const [shape, fields] of Object.entries(FIELDS) as [Shape, string][]) {
  for (const field of fields.split(/\s+/)) {
    const [key = '', parent] = field.split('.').reverse();
    const shapes = SHAPES.get(key) ?? {};
    if (parent === undefined) shapes.anywhere = shape;
    else (shapes.under ??= new Map()).set(parent, shape);
    SHAPES.set(key, shapes);
  }
}
