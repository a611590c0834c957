import { groupBy, isDefined, lookUp, trueFirst, unique } from '../../base/collections.ts';
import { MINUTE } from '../../base/duration.ts';
import { listOf } from '../../base/words.ts';
import type { Action } from '../../model/changes/actions.ts';
import { provenOf } from '../../model/completeness.ts';
import { isGuestKind, isOperatorKind, isVmKind, VIRTUALIZATION_KINDS } from '../../model/components.ts';
import { eventsByVertex } from '../../model/events.ts';
import { graphOf, type Vertex, withAncestors } from '../../model/graph.ts';
import { FIRST_START } from '../../model/guests/run-strategy.ts';
import { mentionsAksArc } from '../../model/hosts/aks-arc.ts';
import { readinessOf } from '../../model/readiness/index.ts';
import { mayAwaitUnseenVm } from '../../model/readiness/storage.ts';
import { inNamespace, kubectl, typeOf } from '../../rules/kit/commands.ts';
import type { Gap } from '../../snapshot/contents.ts';
import { isClusterScoped, pluralOf } from '../../snapshot/kinds.ts';
import type { Resource } from '../../snapshot/objects/index.ts';
import { objectName, qualifiedName, type Ref } from '../../snapshot/ref.ts';
import { ageOf, shows } from '../../snapshot/sighting.ts';
import type { Snapshot } from '../../snapshot/snapshot.ts';
import { type Scope, type ScopeOptions } from './scope.ts';

/** Something that was not seen. */
export interface BlindSpot {
  what: string;
  why: string;
  actions: Action[];
  /** Whether a fault in what was asked about could hide behind it, which rules out `healthy`. */
  hidesFaults: boolean;
  /** True when the input simply does not hold it, as opposed to a failure to read it. */
  isOmission?: boolean;
}

/** The kinds that must have been seen under an object before it can be called healthy. */
const CHAIN_KINDS: Record<string, string[] | undefined> = {
  KubeVirt: ['Deployment', 'DaemonSet'],
  CDI: ['Deployment'],
  VirtualMachine: ['VirtualMachineInstance'],
  VirtualMachineInstance: ['Pod'],
};
/** With one of these statuses, nothing runs under an object. */
const AT_REST = new Set(['Stopped', 'Succeeded', 'Provisioning']);
const JUST_STARTED = 5 * MINUTE;
const KINDS_NAMED = 4;
/** Named first where many kinds are missing. */
const PRIME_KINDS = ['KubeVirt', 'VirtualMachine', 'Pod', 'Node'];
/** What can be stuck under a running VM without showing on it. */
const SILENT_KINDS = new Set(['VirtualMachineInstanceMigration', 'DataVolume']);

function getAll(kinds: readonly string[], namespace: string | undefined): Action {
  const types = kinds.map(typeOf).join(',');
  if (kinds.every(isClusterScoped)) return kubectl`get ${types} -o yaml`;
  return namespace ? kubectl`${inNamespace({ namespace })} get ${types} -o yaml` : kubectl`get ${types} -A -o yaml`;
}

/** Whether objects of this kind could be stuck within a narrow question, unnoticed by all that was read. */
function bearsOn(kind: string, { roots, members }: Scope, targets: readonly Ref[]): boolean {
  if ([...members].some(({ ref, object }) => ref.kind === kind && !object)) return true;
  if (targets.length === 0) return VIRTUALIZATION_KINDS.includes(kind) && !isOperatorKind(kind);
  if (targets.some((target) => target.kind === kind || target.kind === 'Namespace')) return true;
  return SILENT_KINDS.has(kind) && roots.some(({ ref }) => isVmKind(ref.kind));
}

function hidesFaults(gap: Gap, snapshot: Snapshot, scope: Scope, { targets = [] }: ScopeOptions): boolean {
  const { kind, namespace } = gap;
  if (gap.hidesFaults !== undefined) return gap.hidesFaults;
  // A broken file may have held anything; on a live cluster, a gap with no kind is a log or an unrelated API.
  if (!snapshot.isFromCluster) return true;
  if (!kind) return false;
  if (!scope.isNarrowed) return true;
  const isElsewhere = namespace && !scope.roots.some(({ ref }) => ref.namespace === namespace);
  return !isElsewhere && bearsOn(kind, scope, targets);
}

function isCutOff(object: Resource): boolean {
  const { form, cells } = object.seen;
  return form === 'fragment' && !cells && !['metadata', 'spec', 'status'].every((part) => shows(object, part));
}

/** The object's own kind, where it is its own state that was not seen. */
export function unseenKindsUnder(snapshot: Snapshot, { ref, object, children }: Vertex): string[] {
  // A Service has no state of its own: its checks say what was not seen.
  if (!object || ref.kind === 'Service') return [];
  const { state, status } = readinessOf(snapshot, object);
  if (state === 'unknown' || (state === 'done' && isCutOff(object))) return [ref.kind];
  if (mayAwaitUnseenVm(object, snapshot)) return ['VirtualMachine', 'Pod'];
  if (AT_REST.has(status)) return [];
  const isSeen = (kind: string): boolean =>
    provenOf(snapshot).isComplete(kind, ref.namespace) ||
    children.some((child) => child.ref.kind === kind && child.object);
  return (lookUp(CHAIN_KINDS, ref.kind) ?? []).filter((kind) => !isSeen(kind));
}

function unseenChains(snapshot: Snapshot, scope: Scope): BlindSpot[] {
  const lacking = [...scope.members].flatMap((vertex) => {
    const kinds = unseenKindsUnder(snapshot, vertex);
    return kinds.length > 0 ? [{ ref: vertex.ref, kinds }] : [];
  });
  return [...groupBy(lacking, ({ ref, kinds }) => `${ref.kind} ${kinds.join()}`).values()].map((group) => {
    const [{ ref, kinds }] = group;
    const names = `${ref.kind} ${listOf(group.map((member) => qualifiedName(member.ref)))}`;
    const namespaces = unique(group.map((member) => member.ref.namespace));
    const isItself = kinds[0] === ref.kind;
    return {
      what: isItself ? `the state of ${names}` : `the ${listOf(kinds.map((kind) => `${kind}s`))} of ${names}`,
      why: isItself ? 'the input shows too little of it' : 'not seen',
      actions: [getAll(kinds, namespaces.length === 1 ? namespaces[0] : undefined)],
      hidesFaults: true,
      isOmission: true,
    };
  });
}

/** A VM that keeps dying looks well between its deaths, and only its events tell. */
function unseenRestarts(snapshot: Snapshot, { members }: Scope): BlindSpot[] {
  if (snapshot.isFromCluster || snapshot.all('Event').length > 0) return [];
  const restarted = [...members].filter(({ ref, object, parents: [vm] }) => {
    if (ref.kind !== 'VirtualMachineInstance' || !object || !vm?.object) return false;
    const age = ageOf(object) ?? Infinity;
    return (
      age < JUST_STARTED && (ageOf(vm.object) ?? 0) > age + FIRST_START && !snapshot.isComplete('Event', ref.namespace)
    );
  });
  if (restarted.length === 0) return [];
  const namespaces = unique(restarted.map(({ ref }) => ref.namespace));
  return [
    {
      what: `why VM ${listOf(restarted.map(({ ref }) => qualifiedName(ref)))} has just started`,
      why: 'no events were seen',
      actions: [getAll(['Event'], namespaces.length === 1 ? namespaces[0] : undefined)],
      hidesFaults: true,
      isOmission: true,
    },
  ];
}

/** Kinds that are missing for one reason make one entry: a user with rights in one namespace lacks dozens. */
function unreadParts(snapshot: Snapshot, scope: Scope, options: ScopeOptions): BlindSpot[] {
  const isPrime = ({ kind = '' }: Gap): boolean => PRIME_KINDS.includes(kind);
  const gaps = snapshot.contents.gaps
    .map((gap) => ({ ...gap, hidesFaults: hidesFaults(gap, snapshot, scope, options) }))
    .toSorted((a, b) => trueFirst(a.hidesFaults, b.hidesFaults) || trueFirst(isPrime(a), isPrime(b)));
  const alike = groupBy(gaps, ({ what, why, kind, namespace }) => JSON.stringify([why, namespace, kind ? '' : what]));
  return [...alike.values()].map((group) => {
    const [first] = group;
    const { namespace } = first;
    const kinds = unique(group.flatMap(({ kind }) => kind ?? []));
    const names = listOf(kinds.map(pluralOf), KINDS_NAMED) + (namespace ? ` in ${namespace}` : '');
    return {
      what: kinds.length > 1 ? names : first.what,
      why: first.why,
      actions: kinds.length > 0 && !first.forbidden ? [getAll(kinds, namespace)] : [],
      hidesFaults: first.hidesFaults,
    };
  });
}

function unseenTargets(snapshot: Snapshot, { roots }: Scope): BlindSpot[] {
  return roots
    .filter(({ object, ref }) => !object && !snapshot.isAbsent(ref))
    .map(({ ref }) => ({
      what: objectName(ref),
      why: 'not seen',
      actions: [getAll([ref.kind], ref.namespace)],
      hidesFaults: true,
    }));
}

function areVmsListed(snapshot: Snapshot): boolean {
  return snapshot.all('VirtualMachine').length > 0 || snapshot.isComplete('VirtualMachine');
}

/** A List does not name a kind of which there is none. A VM that got as far as a VMI leaves a trace among all pods and events. */
function areVmsSeen(snapshot: Snapshot): boolean {
  if (areVmsListed(snapshot)) return true;
  const traced = withAncestors([...graphOf(snapshot).seen, ...eventsByVertex(snapshot).keys()].filter(isDefined));
  const isListed = snapshot.isComplete('Pod') && snapshot.isComplete('Event');
  return isListed && ![...traced].some(({ ref }) => isGuestKind(ref.kind));
}

/** A question about everything needs the KubeVirt CR and the VMs. Evidence about hosts or AKS Arc is not expected to show them. */
function unseenKubeVirt(snapshot: Snapshot, { isNarrowed }: Scope): BlindSpot[] {
  const { hosts, plan } = snapshot.contents;
  if (isNarrowed || snapshot.isFromCluster || plan) return [];
  const missing = [
    ...(snapshot.all('KubeVirt').length > 0 ? [] : ['the KubeVirt CR']),
    ...(areVmsSeen(snapshot) ? [] : ['the VMs']),
  ];
  if (missing.length === 0 && !areVmsListed(snapshot)) {
    const why = 'the input has no VM, and no pod or event of one';
    return [
      { what: 'VMs that never started', why, actions: [kubectl`get vm -A`], hidesFaults: false, isOmission: true },
    ];
  }
  if (missing.length === 0 || (missing.length > 1 && (hosts.length > 0 || mentionsAksArc(snapshot)))) return [];
  return [
    {
      what: listOf(missing),
      why: 'not in the input',
      actions: [kubectl`get kubevirt,vm,vmi,deployments,daemonsets,pods,nodes,events -A -o yaml`],
      hidesFaults: true,
      isOmission: true,
    },
  ];
}

/** What could not be read, and what the input lacks of the chains that were asked about. */
export function blindSpots(snapshot: Snapshot, scope: Scope, options: ScopeOptions): BlindSpot[] {
  return [
    ...unreadParts(snapshot, scope, options),
    ...unseenTargets(snapshot, scope),
    ...unseenChains(snapshot, scope),
    ...unseenRestarts(snapshot, scope),
    ...unseenKubeVirt(snapshot, scope),
  ];
}
