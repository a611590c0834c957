import type { Event, Resource, VirtualMachine } from '../../snapshot/objects/index.ts';
import { refOf } from '../../snapshot/ref.ts';
import type { Snapshot } from '../../snapshot/snapshot.ts';
import { containerNameOf, eventsByVertex, sinceFirst, sinceLast } from '../events.ts';
import { type Vertex, withAncestors } from '../graph.ts';
import { deathsOf, failsToStart, lastStartFailureOf } from '../guests/deaths.ts';
import { isEventOver, LONGEST_SILENCE } from '../over/index.ts';
import { readinessOf } from '../readiness/index.ts';
import { type Message, withReason } from './message.ts';

/** Whether the object, or where it was not seen, the nearest seen one that waits for it, is done. */
function isSettled(snapshot: Snapshot, vertex: Vertex): boolean {
  const seen = (candidate: Vertex): Resource | undefined =>
    // A running VM says nothing of how its migration goes.
    candidate === vertex || vertex.ref.kind !== 'VirtualMachineInstanceMigration' ? candidate.object : undefined;
  const nearest = vertex.object ?? [...withAncestors([vertex])].map(seen).find(Boolean);
  return nearest !== undefined && readinessOf(snapshot, nearest).state === 'done';
}

function isStale(snapshot: Snapshot, event: Event, vertex: Vertex): boolean {
  const isSweptUp =
    snapshot.isFromCluster ||
    (event.seen.form === 'whole' && snapshot.isComplete(vertex.ref.kind, vertex.ref.namespace));
  return isSweptUp && (sinceLast(event) ?? 0) > LONGEST_SILENCE && isSettled(snapshot, vertex);
}

/** A List holds every event of the last hour, over or not. Only its object can show that one still holds. */
function isDumped(snapshot: Snapshot, { seen, metadata }: Event): boolean {
  return !snapshot.isFromCluster && seen.form === 'whole' && snapshot.isComplete('Event', metadata.namespace);
}

export function messageOfEvent(event: Event): Message {
  return {
    text: withReason(event.reason, event.message),
    from: 'event',
    voice: 'program',
    origin: event.seen.origin,
    about: undefined,
    container: containerNameOf(event),
    reason: event.reason,
    reporter: event.source?.component,
    isFailure: event.type === 'Warning',
    age: sinceFirst(event),
    idle: sinceLast(event),
    isSettled: undefined,
    isStale: undefined,
  };
}

/** What ended the VM's earlier runs, or kept them from starting, for as long as the next is bound to go the same way. */
function recurringEvents(snapshot: Snapshot, vm: VirtualMachine): readonly Event[] {
  if (failsToStart(vm)) return lastStartFailureOf(snapshot, vm);
  const deaths = readinessOf(snapshot, vm).state === 'done' ? undefined : deathsOf(snapshot, vm);
  return deaths?.isLoop ? deaths.all.map(({ event }) => event) : [];
}

export function eventMessages(snapshot: Snapshot): Message[] {
  const recurring = new Map(
    snapshot.all('VirtualMachine').flatMap((vm) => recurringEvents(snapshot, vm).map((event) => [event, refOf(vm)])),
  );
  return [...eventsByVertex(snapshot)].flatMap(([vertex, events]) =>
    events.flatMap((event) => {
      const vm = recurring.get(event);
      const isOver = isEventOver(snapshot, event, events, vertex);
      if (isOver && !vm) return [];
      const message = messageOfEvent(event);
      const isPast = isOver || (vertex !== undefined && isSettled(snapshot, vertex));
      if (vm && isPast) return { ...message, about: vm, isRecurring: true };
      message.about = vertex?.ref;
      message.isSettled = vertex && isPast;
      message.isStale = vertex && isStale(snapshot, event, vertex);
      if (!vertex?.object && isDumped(snapshot, event)) message.cannotConfirm = true;
      return message;
    }),
  );
}
