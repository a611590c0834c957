import { isDefined, unique } from '../base/collections.ts';
import { count, listOf } from '../base/words.ts';
import { isVmKind } from '../model/components.ts';
import { descendantsOf } from '../model/graph.ts';
import { isGuestSet, type SetEdit, setEditOf } from '../model/guests/planned-sets.ts';
import { plannedStopsOf } from '../model/guests/planned-stops.ts';
import { changesTo, type Guest } from '../model/guests/planned.ts';
import { installationOf } from '../model/installation.ts';
import { instanceSpecOf } from '../model/placement/index.ts';
import type { Plan } from '../snapshot/contents.ts';
import { kindInfo } from '../snapshot/kinds.ts';
import { isKind, type Pod, type Resource } from '../snapshot/objects/index.ts';
import { qualifiedName, refOf } from '../snapshot/ref.ts';
import type { Snapshot } from '../snapshot/snapshot.ts';
import { admissionFaults } from './admission.ts';
import { applyTopics } from './apply-topics.ts';
import { bindClaims } from './disks.ts';
import { foreseen, type Refusal, schedule, terminatingText, withPlan } from './future.ts';
import { admittedLauncherFor, launcherFaults } from './launcher-admission.ts';
import { type Members, membersOf } from './members.ts';
import { newDisks } from './new-disks.ts';
import { manifestsOf } from './plan.ts';
import { countUsage, Ledger } from './quota.ts';
import { resourceEditOf } from './resource-edit.ts';
import type { Scenario } from './scenario.ts';
import { appliedSettings, bystandersOf, closedGates } from './settings.ts';

const GUEST_KINDS = ['VirtualMachine', 'VirtualMachineInstance'];

function wouldStart(present: Snapshot, guest: Guest): boolean {
  if (!isKind(guest, 'VirtualMachine')) return true;
  const { runStrategy = '', running } = guest.spec ?? {};
  if (runStrategy === 'Manual') return present.find({ ...refOf(guest), kind: 'VirtualMachineInstance' }) !== undefined;
  return running === true || /^(?:Always|RerunOnFailure|Once)$/.test(runStrategy);
}

function startsOrStops(present: Snapshot, guest: Guest): boolean {
  const live = present.find(refOf(guest));
  return isKind(live, 'VirtualMachine') && wouldStart(present, live) !== wouldStart(present, guest);
}

/** Whether the manifest leaves the guest as it is. */
function isUnchanged(present: Snapshot, guest: Guest): boolean {
  const live = present.find(refOf(guest));
  if (!isKind(guest, 'VirtualMachine') || !isKind(live, 'VirtualMachine')) return live !== undefined;
  return !startsOrStops(present, guest) && changesTo(present, live, guest).length === 0;
}

/** The guest as it would be at its next start, just before it has a pod. */
function objectsOf(snapshot: Snapshot, guest: Guest, starts: boolean): Resource[] {
  const { namespace, name } = guest.metadata;
  const ownerReferences = isKind(guest, 'VirtualMachine') ? undefined : guest.metadata.ownerReferences;
  const instance = foreseen({
    kind: 'VirtualMachineInstance',
    metadata: { namespace, name, ownerReferences },
    spec: instanceSpecOf(guest, snapshot),
    status: { phase: 'Pending' },
  });
  if (!isKind(guest, 'VirtualMachine')) return [instance];
  const vm = foreseen({ ...guest, status: { printableStatus: starts ? 'Starting' : 'Stopped' } });
  return starts ? [vm, instance] : [vm];
}

function guestRefusals(snapshot: Snapshot, guest: Guest, pod: Pod | undefined, ledger: Ledger): Refusal[] {
  const { namespace } = guest.metadata;
  const made = unique([guest.kind, ...(pod ? ['VirtualMachineInstance'] : [])]).filter(
    (kind) => !snapshot.find({ ...refOf(guest), kind }),
  );
  const overQuota = pod && ledger.chargePod(pod);
  const texts = [
    ...admissionFaults(snapshot, guest),
    ...made.map((kind) => ledger.charge(namespace, countUsage(kind))),
    ...(pod ? launcherFaults(snapshot, guest, pod) : []),
    overQuota && `failed to create virtual machine pod: ${overQuota}`,
  ];
  return texts.filter(isDefined).map((text) => ({ about: refOf(guest), text }));
}

function namespaceRefusals(snapshot: Snapshot, present: Snapshot, manifests: readonly Resource[]): Refusal[] {
  return manifests.flatMap((manifest) => {
    const about = refOf(manifest);
    // Of any other kind, it is not known whether it has a namespace.
    if (!kindInfo(about.kind)?.namespaced || present.find(about)) return [];
    const home = { kind: 'Namespace', name: about.namespace ?? '' };
    if (snapshot.isAbsent(home)) return [{ about, text: `namespaces "${home.name}" not found` }];
    return snapshot.find(home)?.status?.phase === 'Terminating' ? [{ about, text: terminatingText(home.name) }] : [];
  });
}

/** Nothing else can be told of a VM until there is a KubeVirt, which the manifests may bring along. */
function withoutKubeVirt(present: Snapshot, plan: Plan, guest: Guest): Scenario {
  const about = refOf(guest);
  const refusal = { about, text: `no matches for kind "${guest.kind}" in version "kubevirt.io/v1"` };
  const isComing = manifestsOf(plan, 'KubeVirt').length > 0;
  const unknown = 'it is not installed yet; check that with `virtwhy preflight install`';
  return {
    future: withPlan(
      present.edited([foreseen({ kind: guest.kind, metadata: guest.metadata })]),
      plan,
      isComing ? [] : [refusal],
    ),
    targets: [about],
    doing: 'applying VMs',
    topics: [{ id: 'kubevirt', title: 'KubeVirt', unknown, claims: ({ holdsUp }) => holdsUp && !isComing }],
  };
}

function eventsAbout(present: Snapshot, guests: readonly Guest[]): Resource[] {
  const names = new Set(guests.map((guest) => qualifiedName(refOf(guest))));
  return present
    .all('Event')
    .filter(
      ({ involvedObject: { kind = '', namespace, name = '' } = {} }) =>
        isVmKind(kind) && names.has(qualifiedName({ kind, namespace, name })),
    );
}

/** `2 new VMs and 1 edited VM`; empty for none. */
function tallyOf(present: Snapshot, guests: readonly Guest[], changed: readonly Guest[]): string {
  const fresh = changed.filter((guest) => !present.find(refOf(guest))).length;
  const sizes = { new: fresh, edited: changed.length - fresh, unchanged: guests.length - changed.length };
  return listOf(Object.entries(sizes).flatMap(([word, size]) => (size > 0 ? [count(size, `${word} VM`)] : [])));
}

/** `2 running VMs would be shut down`; undefined for none. */
function stopsIn(future: Snapshot): string | undefined {
  const size = plannedStopsOf(future).reduce((sum, stop) => sum + stop.size, 0);
  return size > 0 ? `${count(size, 'VM')} would be shut down` : undefined;
}

/** The guests that the manifests hold or make. */
function guestsIn(present: Snapshot, plan: Plan, sets: readonly SetEdit[]): Members {
  const written: Guest[] = [...manifestsOf(plan, 'VirtualMachine'), ...manifestsOf(plan, 'VirtualMachineInstance')];
  const members = sets.map((set) => membersOf(present, set, (member) => startsOrStops(present, member)));
  return {
    guests: [...written, ...members.flatMap(({ guests }) => guests)],
    changed: [...written.filter((guest) => !isUnchanged(present, guest)), ...members.flatMap(({ changed }) => changed)],
    surplus: members.flatMap(({ surplus }) => surplus),
  };
}

/** An edited guest is judged as it would be after its next restart, when its present pod is gone. */
function launchersOf(present: Snapshot, guests: readonly Guest[]): Pod[] {
  return guests
    .flatMap((guest) => descendantsOf(present, refOf(guest), 'Pod'))
    .filter(({ metadata }) => metadata.name.startsWith('virt-launcher-'));
}

function ledgerWithout(snapshot: Snapshot, pods: readonly Pod[]): Ledger {
  const ledger = new Ledger(snapshot);
  for (const pod of pods) ledger.release(pod);
  return ledger;
}

function presentFormsOf(present: Snapshot, guests: readonly Guest[], sets: readonly Resource[]): Resource[] {
  const refs = [
    ...guests.flatMap((guest) => GUEST_KINDS.map((kind) => ({ ...refOf(guest), kind }))),
    ...sets.map(refOf),
  ];
  return refs.flatMap((ref) => present.find(ref) ?? []);
}

export function applyScenario(present: Snapshot, given: Plan): Scenario {
  const manifests = given.manifests ?? [];
  const settings = appliedSettings(present, manifests);
  const configured = present.edited(settings);
  const sets = manifests.filter(isGuestSet).map((set) => setEditOf(present, set));
  const { guests, changed, surplus } = guestsIn(present, given, sets);
  if (guests[0] && present.contents.cluster.unservedKinds?.includes(guests[0].kind))
    return withoutKubeVirt(present, given, guests[0]);
  const bystanders = bystandersOf(present, settings, guests);
  const judged = [...changed, ...bystanders];
  const writtenSets = sets.map(({ written }) => written);
  const replaced = presentFormsOf(present, judged, writtenSets);
  const resource = resourceEditOf(present, configured, given);

  const oldPods = launchersOf(present, [...judged, ...surplus]);
  const ledger = ledgerWithout(configured, oldPods);
  const starting = judged.filter((guest) => wouldStart(present, guest));
  const disks = newDisks(configured, given, { guests, starting }, ledger);
  const launchers = new Map(starting.map((guest) => [guest, admittedLauncherFor(configured, guest)]));
  const homeless = namespaceRefusals(configured, present, manifests);
  const created = [
    ...judged.flatMap((guest) => objectsOf(configured, guest, launchers.has(guest))),
    ...writtenSets.map(foreseen),
    ...disks.dataVolumes,
    ...resource.objects,
  ];
  const started = bindClaims(configured, disks.claims).edited(
    created,
    [...oldPods, ...eventsAbout(present, [...judged, ...surplus])].map(refOf),
  );
  const placed = schedule(started, [...launchers.values(), ...resource.pods]);
  const starts = [...launchers].map(([guest, pod]) => ({
    guest: refOf(guest),
    nodes: placed.assignments.get(pod)?.placement.candidates ?? [],
  }));
  const plan = { ...given, version: installationOf(present).version, replaced, starts, unhandled: resource.unhandled };
  const future = withPlan(placed.snapshot, plan, [
    ...homeless,
    ...resource.refusals,
    ...disks.refusals,
    ...bystanders.flatMap((vm) => closedGates(configured, vm).map((text) => ({ about: refOf(vm), text }))),
    ...judged.flatMap((guest) => guestRefusals(configured, guest, launchers.get(guest), ledger)),
  ]);
  const own = [...writtenSets, ...guests, ...bystanders, ...disks.dataVolumes, ...disks.claims];
  const targets = [...own.map(refOf), ...homeless.map(({ about }) => about)];
  return {
    future,
    targets: [...targets, ...resource.targets, installationOf(present).ref],
    doing: `applying ${tallyOf(present, guests, changed) || `${count(manifests.length, 'object')} with no VM`}`,
    upshot: stopsIn(future),
    crowdedOut: placed.crowdedOut,
    topics: [
      ...resource.topics,
      ...applyTopics({
        present: withPlan(configured, given),
        plan,
        guests,
        changed,
        sets,
        bystanders,
        launchers,
        targets,
        newDisks: disks.claims.length + disks.dataVolumes.length,
        assignments: [...placed.assignments.values()],
      }),
    ],
  };
}
