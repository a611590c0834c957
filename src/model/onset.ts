// When an object's trouble began, and whether a guest was running until then. All ages are milliseconds.
import { MINUTE } from '../base/duration.ts';
import { isKind, type Pod, type Resource } from '../snapshot/objects/index.ts';
import type { Ref } from '../snapshot/ref.ts';
import { ageOf, elapsedSince } from '../snapshot/sighting.ts';
import type { Snapshot } from '../snapshot/snapshot.ts';
import { isGuestKind } from './components.ts';
import { conditionAge, conditionOf, phaseAge } from './conditions.ts';
import { eventsAbout, isStopRequest, sinceLast } from './events.ts';
import { graphOf, type Vertex, withAncestors } from './graph.ts';
import { deathsOf, failsToStart } from './guests/deaths.ts';
import { isNotDone, readinessOf } from './readiness/index.ts';

/** An object with such a status has never worked, so its trouble is as old as it is. */
const NEVER_STARTED = /^(?:Pending|Scheduling|Scheduled|(?:Init:)?(?:ErrImagePull|ImagePullBackOff))$/;
/** A guest that is not ready this soon after its start has never been. */
const SETTLING = MINUTE;

function endAge(pod: Pod): number | undefined {
  const ends = (pod.status?.containerStatuses ?? []).flatMap(
    ({ state }) => elapsedSince(pod, state?.terminated?.finishedAt) ?? [],
  );
  return pod.status?.phase === 'Failed' && ends.length > 0 ? Math.min(...ends) : undefined;
}

function unreadyAge(object: Resource): number | undefined {
  return conditionOf(object, 'Ready')?.status === 'True' ? undefined : conditionAge(object, 'Ready');
}

function ownTroubleAge(snapshot: Snapshot, object: Resource | undefined): number | undefined {
  if (!object || !isNotDone(snapshot, object)) return undefined;
  const { status, stalledFor } = readinessOf(snapshot, object);
  // A VM may have been at rest for most of its life.
  const hasNeverWorked = NEVER_STARTED.test(status) && object.kind !== 'VirtualMachine';
  return (
    (isKind(object, 'Pod') ? endAge(object) : undefined) ??
    (status === 'Terminating' ? stalledFor : undefined) ??
    unreadyAge(object) ??
    (isKind(object, 'VirtualMachineInstance') ? phaseAge(object, 'Failed') : undefined) ??
    (hasNeverWorked ? ageOf(object) : stalledFor)
  );
}

/** For how long it has not worked, by its own word or else by that of the guest above it. */
export function troubleAge(snapshot: Snapshot, vertex: Vertex): number | undefined {
  const own = ownTroubleAge(snapshot, vertex.object);
  if (own !== undefined) return own;
  const guests = [...withAncestors([vertex])].filter(({ ref }) => isGuestKind(ref.kind));
  return guests.map(({ object }) => ownTroubleAge(snapshot, object)).find((age) => age !== undefined);
}

function presentRunStopAge(snapshot: Snapshot, { object, children }: Vertex): number | undefined {
  if (!isKind(object, 'VirtualMachineInstance')) return undefined;
  const started = phaseAge(object, 'Running');
  if (started === undefined && object.status?.phase !== 'Running') return undefined;
  const ends = children.flatMap((child) => (isKind(child.object, 'Pod') ? (endAge(child.object) ?? []) : []));
  if (object.status?.phase === 'Failed') return ends.length > 0 ? Math.min(...ends) : ownTroubleAge(snapshot, object);
  const stopped = isNotDone(snapshot, object) ? unreadyAge(object) : undefined;
  return stopped !== undefined && stopped + SETTLING < (started ?? Infinity) ? stopped : undefined;
}

/** How long ago a guest that was running stopped working. Undefined if it works, never ran, or nothing says when. */
export function stopAge(snapshot: Snapshot, guest: Ref): number | undefined {
  const instance = graphOf(snapshot).at({ ...guest, kind: 'VirtualMachineInstance' });
  const present = presentRunStopAge(snapshot, instance);
  const vm = snapshot.get('VirtualMachine', guest.namespace, guest.name);
  if (present !== undefined || !vm || !isNotDone(snapshot, vm) || failsToStart(vm)) return present;
  const death = deathsOf(snapshot, vm)?.all[0].ago;
  if (death !== undefined || instance.object?.status?.phase === 'Running') return death;
  // Its successor does not start. Only the events of the earlier run tell that there was one.
  const stops = eventsAbout(snapshot, instance.ref).flatMap((event) =>
    isStopRequest(event) || event.reason === 'Stopped' ? (sinceLast(event) ?? []) : [],
  );
  return stops.length > 0 ? Math.min(...stops) : undefined;
}
