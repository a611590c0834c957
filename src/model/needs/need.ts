import { groupBy, unique, uniqueBy } from '../../base/collections.ts';
import { isClusterScoped } from '../../snapshot/kinds.ts';
import type { Ref } from '../../snapshot/ref.ts';
import type { Snapshot } from '../../snapshot/snapshot.ts';

/** Objects of one kind that a snapshot should hold. With nothing but the kind: all of them. */
export interface ObjectNeed {
  kind: string;
  namespace?: string;
  name?: string;
  labelSelector?: string;
  fieldSelector?: string;
  /** Worth having only if there are few. */
  ifFew?: boolean;
  /** Asked only to find out where the user has rights, so a refusal is no gap. */
  isGuess?: boolean;
}

export interface LogNeed {
  pod: Ref;
  container: string;
  previous: boolean;
}

/** Past this many narrow requests for one kind, one wider list is cheaper. */
const MOST_REQUESTS = 8;

export function keyOfNeed({ kind, namespace, name, labelSelector, fieldSelector, ifFew }: ObjectNeed): string {
  return JSON.stringify([kind, namespace, name, labelSelector, fieldSelector, ifFew]);
}

export function isNarrow({ name, labelSelector, fieldSelector, ifFew }: ObjectNeed): boolean {
  return Boolean(name ?? labelSelector ?? fieldSelector ?? ifFew);
}

export function everyOf(kinds: readonly string[], namespace?: string): ObjectNeed[] {
  return kinds.map((kind) => ({ kind, namespace }));
}

export function isForbidden(snapshot: Snapshot, kind: string, namespace?: string): boolean {
  return snapshot.contents.gaps.some((gap) => gap.forbidden && gap.kind === kind && gap.namespace === namespace);
}

/** Whether it is in the snapshot, or asking would fail as it did before. */
export function isAnswered(snapshot: Snapshot, { kind, namespace, name }: ObjectNeed): boolean {
  if (snapshot.isComplete(kind, namespace)) return true;
  if (name && (snapshot.find({ kind, namespace, name }) || snapshot.isAbsent({ kind, namespace, name }))) return true;
  return snapshot.contents.gaps.some(
    // Whoever may not list a kind may still be allowed a part of it.
    (gap) =>
      gap.kind === kind &&
      (gap.forbidden ? gap.namespace === namespace && !name : (gap.namespace ?? namespace) === namespace),
  );
}

function widened(snapshot: Snapshot, kind: string, needs: ObjectNeed[]): ObjectNeed[] {
  const wide = new Set(needs.filter((need) => !isNarrow(need)).map(({ namespace }) => namespace));
  const uncovered = needs.filter((need) => !isNarrow(need) || !wide.has(need.namespace));
  const guess = needs.every(({ isGuess }) => isGuess) && { isGuess: true };
  if (wide.has(undefined)) return [{ kind, ...guess }];
  if (uncovered.length <= MOST_REQUESTS) return uncovered;
  const namespaces = unique(needs.map(({ namespace }) => namespace));
  if (isForbidden(snapshot, kind) && namespaces.length === uncovered.length) return uncovered;
  const isScattered = namespaces.length > MOST_REQUESTS || namespaces.includes(undefined);
  return isScattered && !isForbidden(snapshot, kind)
    ? [{ kind }]
    : namespaces.map((namespace) => ({ kind, namespace, ...guess }));
}

/** The fewest requests that cover these needs: never one per object. */
export function coalesced(snapshot: Snapshot, needs: readonly ObjectNeed[]): ObjectNeed[] {
  const scoped = needs.map((need) => (isClusterScoped(need.kind) ? { ...need, namespace: undefined } : need));
  const byKind = groupBy(uniqueBy(scoped, keyOfNeed), ({ kind }) => kind);
  return [...byKind].flatMap(([kind, group]) => widened(snapshot, kind, group));
}
