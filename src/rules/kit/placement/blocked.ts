import { isDefined } from '../../../base/collections.ts';
import { count, listOf, sentences } from '../../../base/words.ts';
import { hostOfNode } from '../../../model/hosts/linux.ts';
import {
  type ObstacleKind,
  launcherPodFor,
  type Obstacle,
  type Outcome,
  place,
} from '../../../model/placement/index.ts';
import { type Unplaced, unplacedOf } from '../../../model/placement/unplaced.ts';
import type { Confidence } from '../../../report/report.ts';
import type { LinuxFacts } from '../../../snapshot/host.ts';
import type { Node, Pod } from '../../../snapshot/objects/index.ts';
import { type Ref, refOf } from '../../../snapshot/ref.ts';
import { perSnapshot, type Snapshot } from '../../../snapshot/snapshot.ts';
import { type Diagnosis, type Evidence, fieldEvidence, type Fix, type Trial, type Words } from '../index.ts';
import { requirementGrid } from './grid.ts';

/** One obstacle in the way of one pod. */
export type Blocked = Unplaced & Obstacle & { snapshot: Snapshot };

/** With `isAboutMigration`, the words already say that the pod is a migration's target. */
type PlacementWords = Words & { isAboutMigration?: boolean };

function confidenceOf({ standing, said, seenPod }: Blocked): Confidence {
  if (standing === 'rival') return 'possible';
  return standing === 'proven' && (said || seenPod?.seen.form === 'whole') ? 'confirmed' : 'likely';
}

function evidenceOf({ said, seenPod, requirements }: Blocked): Evidence[] {
  if (said || !seenPod) return [said].filter(isDefined);
  const needs = requirements.length > 0 ? `; it needs ${textsOf(requirements)}` : '';
  return [fieldEvidence(seenPod, 'spec.nodeName', `${seenPod.metadata.name} has no node${needs}`)];
}

const allBlocked = perSnapshot((snapshot): Blocked[] =>
  unplacedOf(snapshot)
    .filter(({ relief }) => !relief)
    .flatMap((unplaced) => unplaced.obstacles.map((obstacle) => ({ snapshot, ...unplaced, ...obstacle }))),
);

export function blockedBy(snapshot: Snapshot, causes: readonly ObstacleKind[]): Blocked[] {
  return allBlocked(snapshot).filter(({ cause }) => causes.includes(cause));
}

/** Adds to a rule's words what all placement findings share: subject, confidence, evidence and the requirement grid. */
export function diagnosisOf(blocked: Blocked, { isAboutMigration, ...words }: PlacementWords): Diagnosis {
  const isAside = blocked.isMigrationTarget && !isAboutMigration;
  const aside = 'This pod is the target of a live migration: the VM keeps running where it is, but cannot move.';
  return {
    confidence: confidenceOf(blocked),
    subject: blocked.subject,
    // A grid of nodes that have nothing to do with this obstacle would only mislead.
    tables:
      blocked.nodes.length > 0 || blocked.requirements.some(({ unmet }) => unmet.size > 0)
        ? requirementGrid(blocked)
        : [],
    of: 'unschedulable',
    ...(blocked.standing === 'rival' && blocked.requirements.length === 0 && { role: 'suspect' }),
    ...words,
    explanation: sentences(words.explanation, isAside && aside),
    evidence: [...evidenceOf(blocked), ...(words.evidence ?? [])],
  };
}

/** A rule's `check` for the pods that these causes keep from a node. */
export function whenBlockedBy(
  causes: readonly ObstacleKind[],
  describe: (blocked: Blocked) => PlacementWords | undefined,
): (snapshot: Snapshot) => Diagnosis[] {
  return (snapshot) =>
    blockedBy(snapshot, causes).flatMap((blocked) => {
      const words = describe(blocked);
      return words ? [diagnosisOf(blocked, words)] : [];
    });
}

/** The same, for a rule about the targets of migrations. */
export function whenTargetBlockedBy(
  causes: readonly ObstacleKind[],
  describe: (blocked: Blocked) => Words | undefined,
): (snapshot: Snapshot) => Diagnosis[] {
  return whenBlockedBy(causes, (blocked) => {
    const words = describe(blocked);
    return words && { ...words, isAboutMigration: true };
  });
}

function trialOf(pod: Pod | undefined, after: Snapshot): Trial | undefined {
  const placement = pod && place(pod, after);
  // With no node left, a second obstacle remains, which has a finding of its own. This fix is still needed.
  if (!placement?.candidates.length) return undefined;
  const share = `${placement.candidates.length} of ${count(placement.nodes.length, 'node')}`;
  const isSeenInFull = [pod, ...placement.candidates].every((object) => object?.seen.form === 'whole');
  const verb = placement.nodes.length === 1 ? 'fits' : 'fit';
  return { works: true, result: isSeenInFull ? `${share} ${verb}` : `${share} may fit, as far as the input shows` };
}

/** Places the pod, as the fix would remake it, among the nodes as the fix would leave them. */
export function trialFor(
  { pod }: Blocked,
  remake: (pod: Pod, after: Snapshot) => Pod = (same) => same,
): NonNullable<Fix['trial']> {
  return (after) => trialOf(pod && remake(pod, after), after);
}

/** Places the launcher that the VM would get at its restart. */
export function trialOfRestart(guest: Ref | undefined): NonNullable<Fix['trial']> {
  return (after) => {
    const vm = after.get('VirtualMachine', guest?.namespace, guest?.name);
    return trialOf(vm?.seen.form === 'whole' ? launcherPodFor(vm, after) : undefined, after);
  };
}

/** The closest nodes whose own host report shows the fault, and so says more about it. */
export function faultyHosts({ snapshot, nodes }: Blocked, faultOf: (facts: LinuxFacts) => unknown): Ref[] {
  if (snapshot.contents.hosts.length === 0) return [];
  return nodes.filter(({ metadata }) => faultOf(hostOfNode(snapshot, metadata.name)?.linux ?? {})).map(refOf);
}

export function namesOf(nodes: readonly Node[]): string {
  return listOf(nodes.map(({ metadata }) => metadata.name));
}

export function textsOf(requirements: readonly Outcome[]): string {
  return listOf(requirements.map(({ text }) => text));
}

/** The label keys or resources at fault, from the pod or else from the scheduler's message. */
export function keysOf({ requirements, rejections }: Blocked): string[] {
  const keys = requirements.length > 0 ? requirements.flatMap((each) => each.keys) : rejections.map(({ key }) => key);
  return [...new Set(keys.filter(isDefined))];
}

/** What follows the prefix in each key that has it, such as the CPU model of a label. */
export function namedUnder(blocked: Blocked, prefix: string): string[] {
  return keysOf(blocked).flatMap((key) => (key.startsWith(prefix) ? [key.slice(prefix.length)] : []));
}

/** What to call the thing that waits, in a title that many of them may share. */
export function victimOf({ role, subject }: Blocked): string {
  const names = {
    launcher: 'the VM',
    operator: 'virt-operator',
    'install-job': 'the install job',
    handler: 'virt-handler',
  };
  if (role === 'infra') return /^virt-[a-z]+/.exec(subject?.name ?? '')?.[0] ?? 'virt-api or virt-controller';
  return role === 'other' ? 'the pod' : names[role];
}
