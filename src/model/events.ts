import { groupBy } from '../base/collections.ts';
import { MINUTE } from '../base/duration.ts';
import { distinctKind } from '../snapshot/kinds.ts';
import type { Event } from '../snapshot/objects/index.ts';
import type { Ref } from '../snapshot/ref.ts';
import { elapsedSince } from '../snapshot/sighting.ts';
import { perOriginal, type Snapshot } from '../snapshot/snapshot.ts';
import { graphOf } from './graph.ts';

const USUAL_GRACE = 4 * MINUTE;

export function subjectOf({ involvedObject: { kind, apiVersion, namespace, name } = {} }: Event): Ref | undefined {
  return kind && name ? { kind: distinctKind(kind, apiVersion), namespace, name } : undefined;
}

/** The container that it is about, from a path such as `spec.containers{compute}`. */
export function containerNameOf({ involvedObject }: Event): string | undefined {
  return /\{(.{1,63})\}$/.exec(involvedObject?.fieldPath ?? '')?.[1];
}

/** Milliseconds since it last occurred. */
export function sinceLast(event: Event): number | undefined {
  return (
    event.seen.age ?? elapsedSince(event, event.series?.lastObservedTime ?? event.lastTimestamp ?? event.eventTime)
  );
}

export function sinceFirst(event: Event): number | undefined {
  return event.firstAge ?? elapsedSince(event, event.firstTimestamp ?? event.eventTime) ?? sinceLast(event);
}

/** Objects that had the same name one after another share a vertex. */
export const eventsByVertex = perOriginal((snapshot) => {
  const graph = graphOf(snapshot);
  return groupBy(snapshot.all('Event'), (event) => {
    const subject = subjectOf(event);
    return subject && graph.at(subject);
  });
});

export function eventsAbout(snapshot: Snapshot, ref: Ref): readonly Event[] {
  return eventsByVertex(snapshot).get(graphOf(snapshot).at(ref)) ?? [];
}

/** virt-handler has pressed the guest's power button, or with no grace period, has cut its power. */
export function isStopRequest({ reason, message }: Event): boolean {
  return reason === 'ShuttingDown' || (reason === 'Deleted' && message === 'VirtualMachineInstance stopping');
}

/** KubeVirt also says "crashed" of a guest that was told to stop, and did not within its grace period. */
export function isRequestedStop(event: Event, siblings: readonly Event[]): boolean {
  const uid = event.involvedObject?.uid;
  const leadsToIt = (request: Event): boolean => {
    const lead = (sinceLast(request) ?? Infinity) - (sinceLast(event) ?? 0);
    return uid ? request.involvedObject?.uid === uid : lead >= 0 && lead < USUAL_GRACE;
  };
  return event.reason === 'Stopped' && siblings.some((other) => isStopRequest(other) && leadsToIt(other));
}
