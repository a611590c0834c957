// Events outlive what they report by an hour.
import { MINUTE, SECOND } from '../../base/duration.ts';
import {
  type Event,
  isKind,
  type Pod,
  type Resource,
  type VirtualMachineInstance,
} from '../../snapshot/objects/index.ts';
import { ageOf, elapsedSince, shows } from '../../snapshot/sighting.ts';
import type { Snapshot } from '../../snapshot/snapshot.ts';
import { conditionAge, conditionOf, isTrue, phaseAge } from '../conditions.ts';
import { containerNameOf, eventsAbout, isRequestedStop, sinceLast } from '../events.ts';
import { isFluxKind } from '../gitops.ts';
import { ancestorOf, descendantsOf, type Vertex, withAncestors } from '../graph.ts';
import { withReason } from '../messages/message.ts';
import { containersOf, isPodReady, POD_STAGES, type PodStage, stageOf } from '../pods.ts';
import { USUAL_IMPORT_RESTARTS } from '../readiness/storage.ts';
import { isReplaced } from './objects.ts';
import { LONGEST_SILENCE } from './old-lines.ts';

const STAGE_OF_COMPLAINT: [RegExp, PodStage][] = [
  [/^(?:FailedScheduling|NotTriggerScaleUp|TriggeredScaleUp|Nominated)\b/, 'scheduling'],
  [/^(?:Failed(?:Mount|MapVolume|AttachVolume|CreatePodSandBox)|NetworkNotReady)\b/, 'sandbox'],
  [/Failed to pull image|Back-off pulling image|ErrImage|ImagePullBackOff/, 'pulling'],
];

/** Only a kubelet says these, so the pod has been placed. */
const ON_A_NODE = /^(?:Pulling|Pulled|Created|Started)$/;

/** The source of a migration complains for a moment after the guest has left it. */
const HANDOVER = 30 * SECOND;
/** The kubelet probes some times in vain before it marks a pod as not ready. */
const PROBING = MINUTE;

/** Whether the event last occurred more than so many milliseconds ago. False where either is not known. */
function isOlderThan(event: Event, ago: number | undefined): boolean {
  return (sinceLast(event) ?? 0) > (ago ?? Infinity);
}

/** Whether another event of its object, of this sort, occurred after it. */
function isFollowedBy(
  event: Event,
  siblings: readonly Event[],
  isSort: (other: Event) => boolean | undefined,
): boolean {
  const ago = sinceLast(event) ?? 0;
  return siblings.some((other) => isSort(other) && (sinceLast(other) ?? Infinity) < ago);
}

function isPastStage(pod: Pod, text: string): boolean {
  const stage = STAGE_OF_COMPLAINT.find(([pattern]) => pattern.test(text))?.[1];
  return stage !== undefined && POD_STAGES.indexOf(stageOf(pod)) > POD_STAGES.indexOf(stage);
}

/** Where a pod or VMI was not seen, its later events show how far it has come. */
function hasStartedSince(event: Event, siblings: readonly Event[]): boolean {
  const text = withReason(event.reason, event.message);
  if (event.reason !== 'SyncFailed' && !STAGE_OF_COMPLAINT.some(([pattern]) => pattern.test(text))) return false;
  // One container can start while another still lacks its image.
  const image = /image ("[^"]{1,500}")/.exec(text)?.[1];
  const isFirstStage = STAGE_OF_COMPLAINT[0]?.[0].test(text) === true;
  return isFollowedBy(event, siblings, ({ reason = '', message }) =>
    image ? reason === 'Pulled' && message?.includes(image) : (isFirstStage ? ON_A_NODE : /^Started$/).test(reason),
  );
}

/** Where the VMI was not seen: it has started again, and the crash was its only one or is long past. */
function hasRecoveredFrom(crash: Event, siblings: readonly Event[]): boolean {
  const isAgain = (other: Event): boolean =>
    other.reason === crash.reason && (other !== crash || (other.count ?? 1) > 1);
  const isPast = !siblings.some(isAgain) || isOlderThan(crash, LONGEST_SILENCE);
  return isPast && isFollowedBy(crash, siblings, ({ reason }) => reason === 'Started');
}

function hasCreatedSince(event: Event, siblings: readonly Event[], { object, children }: Vertex): boolean {
  if (isTrue(object, 'ReplicaFailure') || isTrue(object, 'Failure')) return false;
  if (isKind(object, 'ReplicaSet') && (object.status?.replicas ?? 0) >= (object.spec?.replicas ?? 1)) return true;
  const makesOnePod = object?.kind === 'Job' || object?.kind === 'VirtualMachineInstance';
  if (makesOnePod && children.some(({ ref }) => ref.kind === 'Pod')) return true;
  return isFollowedBy(event, siblings, ({ reason }) => reason === 'SuccessfulCreate');
}

/** An import that keeps restarting is also Running for a while between failures. */
function isImportUnderWay(vertex: Vertex): boolean {
  const dataVolume = [...withAncestors([vertex])].find(({ ref }) => ref.kind === 'DataVolume')?.object;
  return (
    isKind(dataVolume, 'DataVolume') &&
    isTrue(dataVolume, 'Running') &&
    (dataVolume.status?.restartCount ?? 0) <= USUAL_IMPORT_RESTARTS
  );
}

/** The scheduler has placed the pod, or refused it again, since this refusal. */
function isRefusalOutdated(event: Event, siblings: readonly Event[]): boolean {
  return (
    event.reason === 'FailedScheduling' &&
    isFollowedBy(event, siblings, ({ reason }) => reason === 'Scheduled' || reason === 'FailedScheduling')
  );
}

/** Flux puts every outcome in a condition too, except that each new health check wipes out the last one's. */
function isRestatedByFlux({ reason }: Event, object: Resource | undefined): boolean {
  const ready = conditionOf(object, 'Ready');
  if (!object || !ready || !isFluxKind(object.kind) || !shows(object, 'status')) return false;
  return !(reason === 'HealthCheckFailed' && ready.status === 'Unknown');
}

/** The pod has been ready or has restarted since, or the probe failed while its guest was paused. */
function isProbeOutdated(snapshot: Snapshot, event: Event, { ref, object }: Vertex): boolean {
  if (!/^(?:Readiness|Startup) probe/.test(event.message ?? '')) return false;
  const instance = ancestorOf(snapshot, ref, 'VirtualMachineInstance');
  const resumed = instance && eventsAbout(snapshot, instance).findLast(({ reason }) => reason === 'Unpaused');
  if (resumed && (sinceLast(event) ?? 0) >= (sinceLast(resumed) ?? Infinity)) return true;
  if (!isKind(object, 'Pod')) return false;
  const container = containerNameOf(event);
  const { startedAt } = containersOf(object).find(({ name }) => name === container)?.state?.running ?? {};
  const changedAgo = conditionAge(object, 'Ready');
  return (
    isOlderThan(event, elapsedSince(object, startedAt)) ||
    (changedAgo !== undefined && !isPodReady(object) && isOlderThan(event, changedAgo + PROBING))
  );
}

/** virt-handler has started the guest since, or has handed it to another node. */
function hasSyncedSince(event: Event, instance: VirtualMachineInstance): boolean {
  const { completed, failed, endTimestamp } = instance.status?.migrationState ?? {};
  const movedAgo = completed && !failed ? elapsedSince(instance, endTimestamp) : undefined;
  return isOlderThan(event, phaseAge(instance, 'Running')) || isOlderThan(event, movedAgo && movedAgo - HANDOVER);
}

/** What a rollout once said is not about the pods that it has made since. */
function hasNewPods(snapshot: Snapshot, event: Event, { ref }: Vertex): boolean {
  const waiting = descendantsOf(snapshot, ref, 'Pod').filter((pod) => !isPodReady(pod));
  return waiting.length > 0 && waiting.every((pod) => isOlderThan(event, ageOf(pod)));
}

function hasProgressedSince(snapshot: Snapshot, event: Event, siblings: readonly Event[], vertex: Vertex): boolean {
  const { object, ref } = vertex;
  if (isKind(object, 'Pod') && isPastStage(object, withReason(event.reason, event.message))) return true;
  if (!object && hasStartedSince(event, siblings)) return true;
  if (event.type === 'Warning' && ref.kind !== 'Pod' && isImportUnderWay(vertex)) return true;
  switch (event.reason) {
    case 'FailedCreate':
      return hasCreatedSince(event, siblings, vertex);
    case 'FailedUpdate':
      return hasNewPods(snapshot, event, vertex);
    case 'ExternalProvisioning':
    case 'ProvisioningFailed':
    case 'Pending':
      // CDI copies a PVC's events to its DataVolume, which is unfinished long after the PVC is bound.
      return (
        /^(?:DataVolume|PersistentVolumeClaim)$/.test(ref.kind) &&
        snapshot.get('PersistentVolumeClaim', ref.namespace, ref.name)?.status?.phase === 'Bound'
      );
    case 'Unhealthy':
      return isProbeOutdated(snapshot, event, vertex);
    case 'Stopped':
      return isRequestedStop(event, siblings) || (!object && hasRecoveredFrom(event, siblings));
    case 'SyncFailed':
      return isKind(object, 'VirtualMachineInstance') && hasSyncedSince(event, object);
    default:
      return isRefusalOutdated(event, siblings);
  }
}

/** `siblings` are all the events of its object. */
export function isEventOver(snapshot: Snapshot, event: Event, siblings: readonly Event[], vertex?: Vertex): boolean {
  if (!vertex) return isRefusalOutdated(event, siblings);
  return (
    isReplaced(snapshot, vertex, event.involvedObject?.uid) ||
    isRestatedByFlux(event, vertex.object) ||
    hasProgressedSince(snapshot, event, siblings, vertex)
  );
}
