import { POD_SECURITY_LABEL } from '../model/admission.ts';
import { count, listOf } from '../base/words.ts';
import { unique } from '../base/collections.ts';
import { defaultDiskClassOf } from '../model/binding/classes.ts';
import { componentOf, isKubeVirtComponent } from '../model/components.ts';
import { imageVersion, installationOf } from '../model/installation.ts';
import { ARCH_LABEL, allocatableOf, KVM_DEVICE, nestingSupportOf, placeDaemon } from '../model/placement/index.ts';
import { NEWEST_KNOWN } from '../model/releases.ts';
import type { Plan } from '../snapshot/contents.ts';
import type { KubeVirt, Node, Resource } from '../snapshot/objects/index.ts';
import { type Ref, refOf } from '../snapshot/ref.ts';
import type { Snapshot } from '../snapshot/snapshot.ts';
import { componentPods, handlerDaemonSet, placementTopic, releaseName, releaseTopics } from './components.ts';
import { foreseen, type Refusal, schedule, terminatingText, withPlan } from './future.ts';
import { defaultSecurityLevelOf } from './launcher-admission.ts';
import { manifestsOf, operatorManifestOf, releaseOf } from './plan.ts';
import { type Scenario, type Topic, unseen, withId } from './scenario.ts';

const OWN_SERVICES = new Set(['virt-api', 'kubevirt-operator-webhook']);

/** The user's CR, or else the one in the cluster, or else the release's, which sets nothing. */
function resourceFor(present: Snapshot, plan: Plan, version: string): KubeVirt {
  const { ref, object } = installationOf(present);
  const [written] = manifestsOf(plan, 'KubeVirt');
  const { metadata, spec = {} } = written ?? object ?? { metadata: { namespace: ref.namespace, name: ref.name } };
  const status = { phase: 'Deploying', operatorVersion: version, targetKubeVirtVersion: version };
  return foreseen({
    kind: 'KubeVirt',
    metadata: { namespace: metadata.namespace ?? ref.namespace, name: metadata.name },
    spec,
    status,
  });
}

/** What the operator would make again. It never replaces its install job. */
function replaced(present: Snapshot): Ref[] {
  const isReplaced = (ref: Ref): boolean => isKubeVirtComponent(componentOf(ref)) && componentOf(ref) !== 'install-job';
  return present.contents.objects.map(refOf).filter((ref) => ref.kind === 'KubeVirt' || isReplaced(ref));
}

function leftovers(present: Snapshot, about: Ref): Refusal[] {
  const hooks = [...present.all('ValidatingWebhookConfiguration'), ...present.all('MutatingWebhookConfiguration')];
  const dead = hooks
    .flatMap(({ webhooks = [] }) => webhooks)
    .flatMap(({ name, clientConfig, failurePolicy }) => {
      const { namespace, name: service = '' } = clientConfig?.service ?? {};
      const isDead =
        failurePolicy !== 'Ignore' &&
        OWN_SERVICES.has(service) &&
        present.isAbsent({ kind: 'Service', namespace, name: service });
      return isDead ? [`failed calling webhook "${name}": service "${service}" not found`] : [];
    });
  const isLeaving = present.get('Namespace', undefined, about.namespace)?.status?.phase === 'Terminating';
  return [...dead.slice(0, 1), ...(isLeaving ? [terminatingText(about.namespace)] : [])].map((text) => ({
    about,
    text,
  }));
}

function misplacement(plan: Plan, about: Ref): Refusal[] {
  const home = operatorManifestOf(plan)?.metadata.namespace ?? about.namespace;
  return home === about.namespace
    ? []
    : [{ about, text: 'KubeVirt CR is created in another namespace than the operator' }];
}

/** The level that virt-handler's namespace would enforce. Unset where that is left to the cluster's default. */
function securityLevelOf(present: Snapshot, plan: Plan, name: string | undefined): string | undefined {
  const written = manifestsOf(plan, 'Namespace').find(({ metadata }) => metadata.name === name);
  const existing = present.get('Namespace', undefined, name);
  const stated = written?.metadata.labels?.[POD_SECURITY_LABEL] ?? existing?.metadata.labels?.[POD_SECURITY_LABEL];
  if (stated) return stated;
  const isFromRelease = !written && name === 'kubevirt' && manifestsOf(plan, 'Deployment').length === 0;
  if (isFromRelease) return 'privileged';
  return defaultSecurityLevelOf(present);
}

function nestingTopic(snapshot: Snapshot, nodes: readonly Node[]): Topic {
  const topic = {
    id: 'virtualization',
    title: 'Hardware virtualization',
    claims: withId('nesting-unavailable'),
    isOptional: true,
  };
  if (installationOf(snapshot).object?.spec?.configuration?.developerConfiguration?.useEmulation)
    return { ...topic, detail: 'not needed, as the CR sets useEmulation' };
  const unproven = nodes.filter((node) => !allocatableOf(node, KVM_DEVICE));
  const open = unproven.filter((node) => (nestingSupportOf(node)?.nesting ?? 'optional') === 'optional');
  if (nodes.length === 0 || open.length > 0) {
    const names = listOf(open.map(({ metadata }) => metadata.name)) || 'the nodes';
    return { ...topic, unknown: `nothing in the API shows it for ${names}; \`virtwhy host --all-nodes\` does` };
  }
  const types = unique(
    unproven.map(nestingSupportOf).flatMap((each) => (each?.nesting === 'default' ? [each.instanceType] : [])),
  );
  return { ...topic, detail: types.length > 0 ? `${listOf(types)} should offer it` : 'some nodes offer KVM already' };
}

function nodeTopics(snapshot: Snapshot, nodes: readonly Node[]): Topic[] {
  const architectures = unique(nodes.map(({ metadata }) => metadata.labels?.[ARCH_LABEL] ?? 'unlabelled'));
  const isShown = nodes.every(({ seen }) => seen.form !== 'table');
  const unknown = unseen(snapshot, ['Node']) ?? (isShown ? undefined : 'needs the labels and taints of the nodes');
  const handlers: Topic = {
    id: 'handlers',
    title: 'Nodes for VMs',
    detail: `virt-handler would run on ${count(nodes.length, 'Linux node')} (${listOf(architectures)})`,
    unknown,
    claims: withId('handler-matches-no-node', 'architecture-unsupported'),
  };
  return [handlers, nestingTopic(snapshot, nodes)];
}

function surroundingTopics(present: Snapshot, level: string | undefined, { metadata }: Resource): Topic[] {
  const installed = installationOf(present).object;
  const running = installed?.status?.observedKubeVirtVersion;
  const isLeaving = installed?.metadata.deletionTimestamp !== undefined;
  const storageClass = defaultDiskClassOf(present)?.metadata.name;
  const namespace = { kind: 'Namespace', name: metadata.namespace ?? '' };
  const hooks =
    unseen(present, ['ValidatingWebhookConfiguration', 'MutatingWebhookConfiguration']) ??
    unseen(present, ['Service'], [metadata.namespace]);
  return [
    {
      id: 'pod-security',
      title: 'Pod Security',
      detail: level ? `namespace ${namespace.name} would be privileged` : `namespace ${namespace.name} sets no level`,
      unknown:
        present.find(namespace) || present.isAbsent(namespace) ? undefined : `namespace ${namespace.name} was not seen`,
      claims: withId('pod-security-rejected'),
    },
    {
      id: 'resource',
      title: 'The KubeVirt CR',
      detail: `in namespace ${namespace.name}, with no removed feature gate`,
      claims: withId('feature-removed', 'kubevirt-cr-misplaced'),
    },
    {
      id: 'storage',
      title: 'Default StorageClass',
      detail: storageClass ?? 'none, which the install itself does not need',
      unknown: storageClass ? undefined : unseen(present, ['StorageClass']),
      isOptional: true,
      claims: withId('no-default-storage-class'),
    },
    {
      id: 'leftovers',
      title: 'Earlier installs',
      detail: running
        ? `${running} is installed; to change its version, run \`virtwhy preflight upgrade\``
        : 'nothing of one is in the way',
      unknown: isLeaving ? 'one is still being removed; `virtwhy` says why' : hooks,
      claims: ({ tags, holdsUp, isForeseen }) => (holdsUp && isForeseen) || tags.includes('earlier-install'),
    },
  ];
}

export function installScenario(present: Snapshot, given: Plan): Scenario {
  const pinned = imageVersion(`:${manifestsOf(given, 'KubeVirt')[0]?.spec?.imageTag ?? ''}`);
  const stated = releaseOf(given) ?? pinned ?? installationOf(present).version;
  const version = stated ?? `${NEWEST_KNOWN}.0`;
  const plan = { ...given, version };
  const resource = resourceFor(present, plan, version);
  const cleared = present.edited([resource], replaced(present));
  const handler = handlerDaemonSet(cleared);
  const nodes = placeDaemon(handler, cleared).candidates;
  const isCounted = nodes.length > 0 || present.isComplete('Node');
  const status = { observedGeneration: 1, desiredNumberScheduled: isCounted ? nodes.length : undefined };
  const { snapshot, assignments } = schedule(cleared.edited([{ ...handler, status }]), componentPods(cleared, plan));
  const level = securityLevelOf(present, plan, resource.metadata.namespace);
  const insecure = { about: refOf(handler), text: `pods "virt-handler" is forbidden: violates PodSecurity "${level}"` };
  const refusals = [
    ...leftovers(present, refOf(resource)),
    ...misplacement(plan, refOf(resource)),
    ...(level && level !== 'privileged' ? [insecure] : []),
  ];
  return {
    future: withPlan(snapshot, plan, refusals),
    targets: [refOf(resource)],
    doing: `installing KubeVirt ${releaseName(version)}${stated ? '' : ' (assumed; choose with --to)'}`,
    topics: [
      ...releaseTopics(present, version),
      ...nodeTopics(cleared, nodes),
      placementTopic([...assignments.values()], snapshot),
      ...surroundingTopics(present, level, resource),
    ],
  };
}
