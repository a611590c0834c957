import { lookUp, trueFirst, unique, uniqueBy } from '../../base/collections.ts';
import { formatDuration, forTime } from '../../base/duration.ts';
import { didYouMean } from '../../base/suggest.ts';
import { count, listOf } from '../../base/words.ts';
import { provenOf } from '../../model/completeness.ts';
import { isGuestKind } from '../../model/components.ts';
import { conditionOf } from '../../model/conditions.ts';
import { distributionOf } from '../../model/distribution.ts';
import type { Vertex } from '../../model/graph.ts';
import { KEEPS_DYING } from '../../model/readiness/guests.ts';
import { isNotDone, readinessOf } from '../../model/readiness/index.ts';
import { HOLDS_NO_DISK } from '../../model/readiness/operations.ts';
import { keyOf, qualifiedName, refOf } from '../../snapshot/ref.ts';
import type { Snapshot } from '../../snapshot/snapshot.ts';
import type { WeighedCause } from '../decide/impact.ts';
import { kubeVirtImpact, kubeVirtName } from './headline-kubevirt.ts';

const NOUNS: Record<string, string | undefined> = {
  VirtualMachine: 'VM',
  VirtualMachineInstance: 'VMI',
  VirtualMachineInstanceMigration: 'migration',
  PersistentVolumeClaim: 'PVC',
};

const GUESTS_NAMED = 2;

export function nameOf({ ref }: Vertex): string {
  return `${lookUp(NOUNS, ref.kind) ?? ref.kind} ${qualifiedName(ref)}`;
}

/** What an absent target may have been meant as, to go after "does not exist". Empty if nothing is near. */
export function lookalikeHint(snapshot: Snapshot, { ref: { kind, namespace, name } }: Vertex): string {
  // Whoever asks for web-1 and web-2 did not mean the one by the other.
  const asked = new Set(snapshot.contents.cluster.question?.targets.map(keyOf));
  const others = snapshot
    .all(kind)
    .map(refOf)
    .filter((other) => !asked.has(keyOf(other)));
  const homes = others.flatMap((other) => (other.name === name ? (other.namespace ?? []) : []));
  if (homes.length > 0) return `, but there is one in the namespace${homes.length > 1 ? 's' : ''} ${listOf(homes)}`;
  const neighbours = others.filter((other) => !namespace || other.namespace === namespace).map((other) => other.name);
  const suggestion = didYouMean(name, unique(neighbours));
  return suggestion && `.${suggestion}`;
}

export function absenceOf(snapshot: Snapshot, target: Vertex): string {
  const absence = provenOf(snapshot).isAbsent(target.ref) ? 'does not exist' : 'is not in the input';
  return `${nameOf(target)} ${absence}${lookalikeHint(snapshot, target)}`;
}

function objectImpact(snapshot: Snapshot, vertex: Vertex): string {
  const { ref, object } = vertex;
  const name = nameOf(vertex);
  if (!object) return `${name} ${snapshot.isAbsent(ref) ? 'does not exist' : 'is held up'}`;
  const { state, status, stalledFor } = readinessOf(snapshot, object);
  const lasting = status + forTime(stalledFor);
  if (state === 'done' || state === 'unknown') return `${name} needs attention`;
  if (status === 'Terminating' || status === 'Stopping') return `${name} has been ${lasting}`;
  if (status === KEEPS_DYING) return `${name} ${status}`;
  if (status.endsWith('not ready') || status.startsWith('Running, ')) return `${name} is ${lasting}`;
  if (status === HOLDS_NO_DISK) return `${name} holds no disk`;
  if (ref.kind === 'VirtualMachineInstanceMigration')
    return status === 'Failed' ? `${name} has failed` : `${name} has not finished (${lasting})`;
  const canRun = isGuestKind(ref.kind) || ref.kind === 'Pod';
  const hasStarted = /^(?:Running|Paused|Migrating)/.test(status);
  return `${name} is not ${canRun && !hasStarted ? 'running' : 'ready'} (${lasting})`;
}

/** What is held up: the top of the first chain, and how many VMs besides. */
export function impactOf(
  snapshot: Snapshot,
  chain: readonly Vertex[],
  affected: readonly Vertex[],
): string | undefined {
  const isWaiting = ({ object }: Vertex): boolean => isNotDone(snapshot, object);
  const top =
    chain.find((vertex) => isWaiting(vertex) || (vertex.ref.kind === 'KubeVirt' && !vertex.object)) ?? chain[0];
  if (!top) return undefined;
  const guests = uniqueBy(
    affected.filter(({ ref }) => isGuestKind(ref.kind)).toSorted((a, b) => trueFirst(a === top, b === top)),
    ({ ref }) => qualifiedName(ref),
  );
  if (guests.length > 1 && guests.includes(top)) {
    const names = guests.map(({ ref }) => qualifiedName(ref));
    return `${count(guests.length, 'VM')} are held up: ${listOf(names, GUESTS_NAMED)}`;
  }
  const impact =
    top.ref.kind === 'KubeVirt' ? kubeVirtImpact(snapshot, top, chain.at(-1)) : objectImpact(snapshot, top);
  const others = guests.filter(
    (guest) => isWaiting(guest) && !chain.some(({ ref }) => qualifiedName(ref) === qualifiedName(guest.ref)),
  ).length;
  return others > 0 ? `${impact}, and ${count(others, 'VM is', 'VMs are')} held up` : impact;
}

/** The headline where nodes have fallen silent under running VMs. */
export function nodeOutage({ members, impact: { isOutage, guests, onset } }: WeighedCause): string | undefined {
  const subjects = unique(members.flatMap(({ subject }) => subject ?? []));
  const nodes = subjects.filter(({ ref }) => ref.kind === 'Node');
  const [node, another] = nodes;
  if (!isOutage || !onset || !node || nodes.some(({ object }) => conditionOf(object, 'Ready')?.status !== 'Unknown'))
    return undefined;
  const when = another ? 'are down' : `went down ${formatDuration(onset.first)} ago`;
  return `${another ? 'nodes' : 'node'} ${listOf(nodes.map(({ ref }) => ref.name))} ${when} with ${count(guests.length, 'VM')}`;
}

export function guestName(chain: readonly Vertex[]): string {
  const guest = chain.find(({ ref }) => isGuestKind(ref.kind));
  return guest ? nameOf(guest) : 'the VM';
}

/** The headline where the console shows what Kubernetes does not. */
export function haltedGuest(chain: readonly Vertex[], deciding: string): string {
  const fate = deciding.includes('Kernel panic') ? 'has crashed' : 'does not boot';
  const isSeen = chain.some(({ ref, object }) => object && isGuestKind(ref.kind));
  return isSeen ? `${guestName(chain)} is Running, but its guest ${fate}` : `the guest of ${guestName(chain)} ${fate}`;
}

/** The headline of a healthy report. */
export function allWell(snapshot: Snapshot, roots: readonly Vertex[]): string {
  const statusOf = ({ object }: Vertex): string => (object ? readinessOf(snapshot, object).status : '');
  const [only] = roots;
  if (only && roots.length === 1 && only.ref.kind !== 'KubeVirt') {
    const status = statusOf(only);
    const isTally = /^\d/.test(status);
    return `${nameOf(only)} is ${isTally ? `ready (${status})` : status || 'there'}`;
  }
  const vms = roots.filter(({ ref }) => ref.kind === 'VirtualMachine');
  const stopped = vms.filter((vm) => !/^(?:Running|Migrating)$/.test(statusOf(vm))).length;
  const parts = [
    roots.some(({ ref }) => ref.kind === 'KubeVirt') && `${kubeVirtName(snapshot)} is available`,
    vms.length > 0 && `${count(vms.length - stopped, 'VM')} running${stopped > 0 ? `, ${stopped} at rest` : ''}`,
  ].filter(Boolean);
  return parts.length > 0 ? parts.join('; ') : `nothing is stuck among ${count(roots.length, 'object')}`;
}

/** Short facts for the side of the headline. */
export function factsOf(snapshot: Snapshot): string[] {
  const vms = snapshot.all('VirtualMachine').length;
  return [
    // The context's name alone would point to another cluster.
    snapshot.contents.cluster.overrides?.address,
    distributionOf(snapshot),
    snapshot.isComplete('Node') ? count(snapshot.all('Node').length, 'node') : undefined,
    snapshot.isComplete('VirtualMachine') ? count(vms, 'VM').replace(/^0 /, 'no ') : undefined,
  ].filter((fact) => fact !== undefined);
}
