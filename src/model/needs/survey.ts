import { isDefined, unique } from '../../base/collections.ts';
import type { Question } from '../../snapshot/contents.ts';
import { isClusterScoped, KINDS } from '../../snapshot/kinds.ts';
import { isKind, type Kind } from '../../snapshot/objects/index.ts';
import { type Ref, refOf } from '../../snapshot/ref.ts';
import type { Snapshot } from '../../snapshot/snapshot.ts';
import { componentOf, isCdiComponent, isOperatorKind, OPERATOR_KINDS } from '../components.ts';
import { installationOf } from '../installation.ts';
import { SERVICE_LABEL } from '../path/services.ts';
import { fieldEquals } from '../selectors.ts';
import type { Focus } from './focus.ts';
import { everyOf, isAnswered, isForbidden, type ObjectNeed } from './need.ts';

const GUEST_KINDS: Kind[] = [
  'VirtualMachine',
  'VirtualMachineInstance',
  'VirtualMachineInstanceMigration',
  'DataVolume',
];
const COMPONENT_KINDS: Kind[] = [
  'Pod',
  'Deployment',
  'ReplicaSet',
  'DaemonSet',
  'Job',
  'Event',
  'Service',
  'EndpointSlice',
];
/** These grow with the number of VMs. */
const BULK_KINDS: readonly string[] = [
  ...GUEST_KINDS,
  'Pod',
  'Event',
  'PersistentVolumeClaim',
  'PersistentVolume',
  'VolumeAttachment',
  'VolumeSnapshot',
  'VirtualMachineSnapshot',
  'Namespace',
];
/** KubeVirt installs over a hundred of these. */
const SIZE_KINDS: readonly Kind[] = ['VirtualMachineClusterInstancetype', 'VirtualMachineClusterPreference'];
/** Read only once something turns on them. */
const NAMED_KINDS: Kind[] = ['ControllerRevision', 'PriorityClass', 'NetworkPolicy'];
const SURVEYED = KINDS.filter(({ kind }) => !NAMED_KINDS.includes(kind));
const NAMESPACED = SURVEYED.filter(({ namespaced }) => namespaced).map(({ kind }) => kind);
const CLUSTER_SCOPED = SURVEYED.filter(({ namespaced }) => !namespaced).map(({ kind }) => kind);
/** Every kind that a reading asks for. */
export const MODEL_KINDS: readonly Kind[] = [...NAMESPACED, ...CLUSTER_SCOPED, ...NAMED_KINDS];
const MOST_NAMESPACES_TRIED = 100;

function targetNeeds({ kind, namespace, name }: Ref, selector: string | undefined): ObjectNeed[] {
  if (isOperatorKind(kind)) return everyOf([kind, ...GUEST_KINDS]);
  if (name === '') return [{ kind, namespace, labelSelector: selector }];
  if (kind === 'Namespace') return [{ kind, name }, ...everyOf(NAMESPACED, name)];
  if (kind === 'Node')
    return [{ kind: 'Pod', fieldSelector: fieldEquals('spec.nodeName', name) }, { kind: 'PodDisruptionBudget' }];
  const isAnywhere = !namespace && !isClusterScoped(kind);
  if (isAnywhere) return [{ kind, fieldSelector: fieldEquals('metadata.name', name) }];
  return [{ kind, namespace, name }, ...(namespace ? [{ kind: 'Namespace', name: namespace }] : [])];
}

/** Whether a disk that waits for its first consumer is stuck depends on who uses it, and nothing on the disk says. */
function consumersOf({ kind, namespace }: Ref): ObjectNeed[] {
  const isDisk = kind === 'DataVolume' || kind === 'PersistentVolumeClaim';
  return isDisk ? everyOf(['VirtualMachine', 'VirtualMachineInstance', 'Pod'], namespace) : [];
}

/** What a question needs whatever the cluster holds. */
export function firstNeeds(
  { targets, namespace, selector, isAboutHistory }: Question,
  needsPlatform = true,
): ObjectNeed[] {
  const always = needsPlatform ? everyOf(isAboutHistory ? ['KubeVirt'] : ['KubeVirt', 'Node']) : [];
  if (targets.length > 0)
    return [...targets.flatMap((target) => targetNeeds(target, selector)), ...targets.flatMap(consumersOf), ...always];
  return [...always, ...everyOf(NAMESPACED, namespace), ...everyOf(CLUSTER_SCOPED)];
}

/** For a target that does not exist: the same name in other namespaces, and its neighbours. */
export function lookalikeNeeds(snapshot: Snapshot): ObjectNeed[] {
  const { targets = [] } = snapshot.contents.cluster.question ?? {};
  return targets
    .filter((target) => /^[\w.-]+$/.test(target.name) && snapshot.isAbsent(target) && !snapshot.isComplete(target.kind))
    .flatMap(({ kind, namespace, name }) => [
      { kind, fieldSelector: fieldEquals('metadata.name', name), isGuess: true },
      { kind, namespace, ifFew: true, isGuess: true },
    ]);
}

/** The namespaces of KubeVirt and CDI, once it is known where they are. */
export function platformNeeds({ snapshot, question, unready }: Focus): ObjectNeed[] {
  if (!isAnswered(snapshot, { kind: 'KubeVirt' })) return [];
  const needs = everyOf(['KubeVirt', ...COMPONENT_KINDS], installationOf(snapshot).ref.namespace);
  const isCdiInQuestion =
    question.targets.some(({ kind }) => kind === 'CDI') || unready.some(({ kind }) => kind === 'DataVolume');
  if (!isCdiInQuestion) return needs;
  const cdi = snapshot.all('Deployment').filter((deployment) => isCdiComponent(componentOf(refOf(deployment))));
  return [
    ...needs,
    ...['cdi.kubevirt.io', 'operator.cdi.kubevirt.io'].map((labelSelector) => ({ kind: 'Deployment', labelSelector })),
    ...cdi.flatMap(({ metadata }) => everyOf(COMPONENT_KINDS, metadata.namespace)),
  ];
}

function webhookBackends(snapshot: Snapshot): ObjectNeed[] {
  const configurations = [
    ...snapshot.all('ValidatingWebhookConfiguration'),
    ...snapshot.all('MutatingWebhookConfiguration'),
  ];
  return configurations
    .flatMap(({ webhooks = [] }) => webhooks.map(({ clientConfig }) => clientConfig?.service))
    .filter(isDefined)
    .flatMap(({ namespace, name }) => [
      { kind: 'Service', namespace, name },
      { kind: 'EndpointSlice', namespace, labelSelector: `${SERVICE_LABEL}=${name}` },
    ]);
}

/** The surroundings of what is not done: its namespace and the cluster's settings, less what there is a lot of. */
export function surroundingNeeds({ snapshot, members, unready }: Focus): ObjectNeed[] {
  const missing = members.filter(({ ref, object }) => !object && snapshot.isAbsent(ref)).map(({ ref }) => ref);
  // An operator's CR stays healthy when its operator is gone, or its API cannot be reached.
  const operators = members.map(({ ref }) => ref).filter(({ kind }) => isOperatorKind(kind));
  const troubled = [...unready.map(refOf), ...missing, ...operators];
  if (troubled.length === 0) return [];
  const namespaces = unique(troubled.map(({ namespace }) => namespace)).filter(isDefined);
  const hasSizes = members.some(
    ({ object }) => isKind(object, 'VirtualMachine') && (object.spec?.instancetype ?? object.spec?.preference),
  );
  const around = [
    ...namespaces.flatMap((namespace) => everyOf(NAMESPACED, namespace)),
    ...everyOf([...OPERATOR_KINDS, ...CLUSTER_SCOPED.filter((kind) => hasSizes || !SIZE_KINDS.includes(kind))]),
  ];
  return [
    ...around.map((need) => (BULK_KINDS.includes(need.kind) ? { ...need, ifFew: true } : need)),
    ...namespaces.map((name) => ({ kind: 'Namespace', name })),
    ...webhookBackends(snapshot),
  ];
}

/** Where a kind may not be listed across the cluster: the namespaces in which the user may have rights. */
export function fallbackNeeds({ snapshot, question }: Focus): ObjectNeed[] {
  if (question.targets.length > 0 || question.namespace !== undefined) return [];
  const refused = NAMESPACED.filter((kind) => isForbidden(snapshot, kind));
  if (refused.length === 0) return [];
  const guests = GUEST_KINDS.flatMap((kind) => snapshot.all(kind));
  const homes = unique([
    snapshot.contents.cluster.defaultNamespace,
    ...guests.map(({ metadata }) => metadata.namespace),
  ]);
  const others = refused.includes('VirtualMachine') ? snapshot.all('Namespace') : [];
  return [
    ...homes
      .filter(isDefined)
      .slice(0, MOST_NAMESPACES_TRIED)
      .flatMap((namespace) => everyOf(refused, namespace)),
    ...others
      .slice(0, MOST_NAMESPACES_TRIED)
      .map(({ metadata }) => ({ kind: 'VirtualMachine', namespace: metadata.name, isGuess: true })),
  ];
}
