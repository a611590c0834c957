import { lookUp } from '../../base/collections.ts';
import { fieldAt } from '../../base/json.ts';
import {
  type Application,
  type Condition,
  isKind,
  type Pod,
  type Resource,
  type VirtualMachineInstance,
} from '../../snapshot/objects/index.ts';
import { elapsedSince } from '../../snapshot/sighting.ts';
import type { Snapshot } from '../../snapshot/snapshot.ts';
import { isFillFailing, notesOfCdi } from '../claim-annotations.ts';
import { isVmKind } from '../components.ts';
import { graphOf } from '../graph.ts';
import { isConditionOver } from '../over/index.ts';
import { failingContainers } from '../pods.ts';
import { readinessOf } from '../readiness/index.ts';
import { type Message, withReason } from './message.ts';

type Said = Pick<Message, 'text' | 'field' | 'reason' | 'container' | 'age' | 'isFailure'>;

const TRUE_MEANS_TROUBLE = /Fail|Error|Degraded|Stalled|Pressure|Unavailable|Remaining|Rejected|Required/i;
const MESSAGE_FIELDS: Record<string, string[] | undefined> = {
  Pod: ['status.message'],
  PersistentVolume: ['status.message'],
  VirtualMachineInstance: ['status.migrationState.failureReason'],
  VirtualMachineInstanceMigration: ['status.migrationState.failureReason'],
  VirtualMachineSnapshot: ['status.error.message'],
  VolumeSnapshot: ['status.error.message'],
  VolumeAttachment: ['status.attachError.message', 'status.detachError.message'],
  Application: ['status.operationState.message', 'status.health.message'],
};
/** The one-word statuses that say why, and not only what. */
const KUBELET_REFUSAL = /^(?:OutOf\w|(?:UnexpectedAdmission|SMTAlignment|TopologyAffinity)Error)/;

function fromCondition(object: Resource, { type, status, reason, message, lastTransitionTime }: Condition): Said {
  return {
    text: withReason(reason, message),
    field: `status.conditions[${type}]`,
    reason,
    age: elapsedSince(object, lastTransitionTime),
    isFailure: TRUE_MEANS_TROUBLE.test(type) === ((status ?? 'True') === 'True'),
  };
}

function fromContainers(pod: Pod): Said[] {
  return failingContainers(pod).flatMap(({ name, init, state, lastState }) => {
    const path = `status.${init ? 'initContainerStatuses' : 'containerStatuses'}[${name}]`;
    const states = [
      ['state.waiting', state?.waiting],
      ['state.terminated', state?.terminated],
      ['lastState.terminated', lastState?.terminated],
    ] as const;
    return states.flatMap(([field, { reason, message } = {}]) =>
      message
        ? [{ text: withReason(reason, message), field: `${path}.${field}`, reason, container: name, isFailure: true }]
        : [],
    );
  });
}

/** The message of the operation says only that some of these failed. */
function fromSync({ status: { operationState } = {} }: Application): Said[] {
  return (operationState?.syncResult?.resources ?? []).flatMap(({ status, message }) =>
    message && status === 'SyncFailed'
      ? [{ text: message, field: 'status.operationState.syncResult', isFailure: true }]
      : [],
  );
}

function fromVolumes({ status }: VirtualMachineInstance): Said[] {
  return (status?.volumeStatus ?? [])
    .filter(({ message, phase }) => message && phase !== 'Ready')
    .map(({ name, reason, message }) => ({
      text: withReason(reason, message),
      field: `status.volumeStatus[${name}]`,
      reason,
    }));
}

/** Most statuses in a table are one word, which says only what. */
function fromRow({ seen: { cells } }: Resource): Said[] {
  const cell = cells?.['MESSAGE'] ?? cells?.['STATUS'];
  return cell && (cell.includes(' ') || KUBELET_REFUSAL.test(cell)) ? [{ text: cell }] : [];
}

function saidBy(object: Resource): Said[] {
  const said: Said[] = [];
  // The controllers of snapshots, restores and clones put their sentence in the reason.
  for (const condition of object.status?.conditions ?? []) {
    const isWorded = condition.message ?? (isVmKind(object.kind) && condition.reason?.includes(' '));
    if (isWorded && !isConditionOver(object, condition)) said.push(fromCondition(object, condition));
  }
  for (const field of lookUp(MESSAGE_FIELDS, object.kind) ?? []) {
    const text = fieldAt(object, field);
    if (typeof text === 'string' && text !== '') said.push({ text, field, isFailure: true });
  }
  if (isKind(object, 'Pod')) said.push(...fromContainers(object));
  if (isKind(object, 'VirtualMachineInstance')) said.push(...fromVolumes(object));
  if (isKind(object, 'Application')) said.push(...fromSync(object));
  if (object.metadata.annotations)
    for (const [annotation, text] of notesOfCdi(object))
      said.push({ text, field: `metadata.annotations[${annotation}]` });
  return said.length > 0 ? said : fromRow(object);
}

export function statusMessages(snapshot: Snapshot): Message[] {
  const messages: Message[] = [];
  for (const { object, ref } of graphOf(snapshot).seen) {
    if (!object) continue;
    for (const { text, field, reason, container, age, isFailure } of saidBy(object)) {
      const isOpen = object.kind === 'VolumeAttachment' || isFillFailing(snapshot, object);
      const isSettled = !isOpen && readinessOf(snapshot, object).state === 'done';
      // The VM is Ready all the same, and nobody can log in.
      const locksOut = isSettled && isFailure && field === 'status.conditions[AccessCredentialsSynchronized]';
      const { origin } = object.seen;
      messages.push({
        text,
        from: 'status',
        voice: 'program',
        origin,
        about: ref,
        field,
        reason,
        container,
        age,
        isFailure,
        isSettled: isSettled && !locksOut,
        inGuest: locksOut ? 'survived' : undefined,
      });
    }
  }
  return messages;
}
