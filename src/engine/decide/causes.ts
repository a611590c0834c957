import { cached } from '../../base/collections.ts';
import { type Vertex, withAncestors } from '../../model/graph.ts';
import type { Rule } from '../../rules/kit/rule.ts';
import type { Candidate } from './candidate.ts';
import { compareCandidates, compareImportance } from './rank.ts';
import { areOfTwoGuests } from './two-guests.ts';

/** One cause with all that it holds up. Each becomes one finding. */
export interface Cause {
  /** The candidate that speaks for the rest. */
  lead: Candidate;
  /** All diagnoses of this cause, the lead first. */
  members: Candidate[];
  /** Symptoms and effects that were folded under it. */
  effects: Candidate[];
}

export function candidatesIn({ members, effects }: Cause): Candidate[] {
  return [...members, ...effects];
}

/** What shows the cause or one of its effects, without what waits for those. */
export function verticesOf(cause: Cause): Vertex[] {
  return candidatesIn(cause).flatMap(({ vertices }) => vertices);
}

/** The lead may be a bare line, where another diagnosis knows the object. */
export function subjectOf(cause: Cause): Vertex | undefined {
  return candidatesIn(cause).find(({ subject }) => subject)?.subject;
}

/** One rule often sees one fault several times, in other words: on the pod, on its VM, and in a bare line. */
class RuleCauses {
  readonly all: Cause[] = [];
  readonly #byKey = new Map<string, Cause>();
  readonly #bySubject = new Map<Vertex, Cause>();
  readonly #aboveSubject = new Map<Vertex, Cause>();

  add(candidate: Candidate): Cause {
    const { key, title } = candidate.diagnosis;
    const chain = candidate.subject ? [...withAncestors([candidate.subject])] : [];
    let cause = this.#byKey.get(key ?? title) ?? this.#related(candidate, chain);
    if (!cause) this.all.push((cause = { lead: candidate, members: [], effects: [] }));
    cause.members.push(candidate);
    if (!this.#byKey.has(key ?? title)) this.#byKey.set(key ?? title, cause);
    if (candidate.subject) this.#bySubject.set(candidate.subject, cause);
    for (const vertex of chain) this.#aboveSubject.set(vertex, cause);
    return cause;
  }

  /** An earlier cause that this is another sighting of. A diagnosis with a `key` says for itself what it belongs to. */
  #related({ subject, diagnosis }: Candidate, chain: readonly Vertex[]): Cause | undefined {
    const [first] = this.all;
    // Where either subject was not seen, only the names of two VMs can tell the two apart.
    const isUnseen = !subject?.object || (first && !first.lead.subject?.object);
    if (isUnseen && !areOfTwoGuests(subject, first?.lead.subject))
      return diagnosis.key && first?.lead.diagnosis.key ? undefined : first;
    if (!subject || diagnosis.key !== undefined) return undefined;
    return this.#aboveSubject.get(subject) ?? chain.map((vertex) => this.#bySubject.get(vertex)).find(Boolean);
  }
}

/** The candidates come in rank order, and so do the causes. */
export function groupIntoCauses(candidates: readonly Candidate[], causeOf: ReadonlyMap<Candidate, Candidate>): Cause[] {
  const byRule = new Map<Rule, RuleCauses>();
  const groupOf = new Map<Candidate, Cause>();
  for (const candidate of candidates) {
    if (!causeOf.has(candidate))
      groupOf.set(candidate, cached(byRule, candidate.rule, () => new RuleCauses()).add(candidate));
  }
  for (const effect of candidates) {
    const cause = causeOf.get(effect);
    if (cause) groupOf.get(cause)?.effects.push(effect);
  }
  const reach = (cause: Cause): number => new Set(candidatesIn(cause).map(({ subject }) => subject)).size;
  return [...byRule.values()]
    .flatMap(({ all }) => all.map((cause) => ({ cause, reach: reach(cause) })))
    .toSorted(
      (a, b) =>
        compareImportance(a.cause.lead, b.cause.lead) ||
        b.reach - a.reach ||
        compareCandidates(a.cause.lead, b.cause.lead),
    )
    .map(({ cause }) => cause);
}
