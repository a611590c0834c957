// Adds to a snapshot what controllers, the scheduler and admission would add to the cluster.
import { listOf } from '../base/words.ts';
import { type Assignment, place, placeTogether } from '../model/placement/index.ts';
import type { Plan } from '../snapshot/contents.ts';
import type { Pod, Resource } from '../snapshot/objects/index.ts';
import { keyOf, type Ref, refOf } from '../snapshot/ref.ts';
import type { Sighting, Source } from '../snapshot/sighting.ts';
import { Snapshot } from '../snapshot/snapshot.ts';

export const FORESEEN: Source = { name: 'predicted' };
const SEEN: Sighting = { origin: { source: FORESEEN }, form: 'whole' };

/** What a program would answer, in its own words, so that the rule that knows those words explains it. */
export interface Refusal {
  about: Ref;
  text: string;
}

export function terminatingText(namespace: string | undefined): string {
  return `unable to create new content in namespace ${namespace} because it is being terminated`;
}

/** Marks an object that does not exist yet, or not in this form. */
export function foreseen<T extends Omit<Resource, 'seen'>>(object: T): T & { seen: Sighting } {
  return { ...object, seen: SEEN };
}

export function isForeseen(object: Resource | undefined): boolean {
  return object?.seen.origin.source === FORESEEN;
}

export function withPlan(snapshot: Snapshot, plan: Plan, refusals: readonly Refusal[] = []): Snapshot {
  const lines = refusals.map((refusal) => ({ ...refusal, origin: SEEN.origin, voice: 'program' as const }));
  return new Snapshot({ ...snapshot.contents, plan, lines: [...snapshot.contents.lines, ...lines] });
}

export interface Schedule {
  /** With the pods in it: running on their nodes, or Pending. */
  snapshot: Snapshot;
  assignments: ReadonlyMap<Pod, Assignment>;
  crowdedOut: ReadonlySet<string>;
}

function settled({ pod, node }: Assignment): Pod {
  if (!node) return foreseen({ ...pod, status: { phase: 'Pending' } });
  const status = { phase: 'Running', conditions: [{ type: 'Ready', status: 'True' }] };
  return foreseen({ ...pod, spec: { ...pod.spec, nodeName: node.metadata.name }, status });
}

export function schedule(snapshot: Snapshot, pods: readonly Pod[]): Schedule {
  const assignments = placeTogether(pods, snapshot);
  const crowded = assignments.filter(({ pod, node }) => !node && place(pod, snapshot).candidates.length > 0);
  return {
    crowdedOut: new Set(crowded.map(({ pod }) => keyOf(refOf(pod)))),
    snapshot: snapshot.edited(assignments.map(settled)),
    assignments: new Map(assignments.map((assignment) => [assignment.pod, assignment])),
  };
}

/** A topic's `unknown` for pods that are not certain to have a node, where no cause has been found for that. */
export function doubtAbout(assignments: Iterable<Assignment>, snapshot: Snapshot): string | undefined {
  const doubtful = [...assignments].filter(({ placement }) => placement.fits !== true);
  if (doubtful.length === 0) return undefined;
  if (doubtful.some(({ placement }) => placement.fits === false))
    return `no node fits ${listOf(doubtful.filter(({ node }) => !node).map(({ pod }) => pod.metadata.name))}`;
  return `needs all nodes${snapshot.isComplete('Pod') ? '' : ', and the pods of all namespaces,'} as YAML or JSON`;
}
