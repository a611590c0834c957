import { cached } from '../../base/collections.ts';
import { graphOf, type Vertex, withAncestors } from '../../model/graph.ts';
import type { Message } from '../../model/messages/index.ts';
import type { Symptom } from '../../rules/kit/vocabulary.ts';
import type { Snapshot } from '../../snapshot/snapshot.ts';
import type { Candidate } from './candidate.ts';
import { givesWay, isFallback, isUnexplained } from './rank.ts';
import { areOfTwoGuests } from './two-guests.ts';

/** Keeping one for each rule and symptom bounds the work when thousands share a key. */
function addUnlessAlike(list: Candidate[], candidate: Candidate): void {
  const isAlike = ({ rule, diagnosis }: Candidate): boolean =>
    rule === candidate.rule && diagnosis.role === candidate.diagnosis.role && diagnosis.of === candidate.diagnosis.of;
  if (!list.some(isAlike)) list.push(candidate);
}

/** Candidates by key, in rank order. */
class Shortlist<K> {
  readonly #lists = new Map<K, Candidate[]>();

  add(key: K, candidate: Candidate): void {
    const list = cached(this.#lists, key, () => []);
    addUnlessAlike(list, candidate);
  }

  get(key: K | undefined): readonly Candidate[] {
    return (key === undefined ? undefined : this.#lists.get(key)) ?? [];
  }
}

/** The faults that could stand for an effect, by each way in which the two can be linked. */
class CauseIndex {
  readonly at = new Shortlist<Vertex>();
  readonly atOrUnder = new Shortlist<Vertex>();
  readonly overtaking = new Shortlist<Vertex>();
  readonly byMessage = new Shortlist<Message>();
  readonly byEvidence = new Shortlist<string>();
  readonly bySymptomExplained = new Shortlist<Symptom>();
  /** Those whose subject was not seen, so that nothing can show what they are linked to. */
  readonly unplaced: Candidate[] = [];
  /** Known bugs that are in range, by the ids of the causes that they name. */
  readonly beating = new Shortlist<string>();
  readonly hasBugs: boolean;

  constructor(snapshot: Snapshot, candidates: readonly Candidate[]) {
    this.hasBugs = candidates.some(({ diagnosis }) => diagnosis.knownBug);
    for (const candidate of candidates.filter(({ holdsUp }) => holdsUp)) {
      const { vertices, message, diagnosis, evidence, rule } = candidate;
      for (const vertex of vertices) this.at.add(vertex, candidate);
      for (const vertex of withAncestors(vertices)) this.atOrUnder.add(vertex, candidate);
      for (const ref of diagnosis.overtakes ?? []) this.overtaking.add(graphOf(snapshot).at(ref), candidate);
      for (const id of diagnosis.knownBug?.beats ?? []) this.beating.add(id, candidate);
      if (message) this.byMessage.add(message, candidate);
      if (!diagnosis.lacksVictim) for (const { text } of evidence) this.byEvidence.add(text, candidate);
      for (const symptom of rule.explains ?? []) this.bySymptomExplained.add(symptom, candidate);
      // A host that is none of the nodes seen explains nothing on them.
      if (!candidate.isPlaced && !diagnosis.lacksVictim) addUnlessAlike(this.unplaced, candidate);
    }
  }
}

/** A guess does not take the place of something surer. */
export function isSureEnough(cause: Candidate, effect: Candidate): boolean {
  return cause.confidence !== 'possible' || effect.confidence === 'possible';
}

/** A real cause says more than a suspect, a suspect more than a symptom, and any rule more than the fallback. */
function saysMore(cause: Candidate, effect: Candidate): boolean {
  if (isUnexplained(effect)) return !isUnexplained(cause);
  if (!isSureEnough(cause, effect)) return false;
  return !givesWay(cause) || (effect.diagnosis.role === 'symptom' && cause.diagnosis.role === 'suspect');
}

/** Of what lies at or under the effect: another rule's symptom of another object is closer to the cause. */
function isFurtherDown(cause: Candidate, effect: Candidate): boolean {
  const isOther = cause.rule !== effect.rule && cause.subject !== effect.subject;
  return isOther && !isUnexplained(cause) && isSureEnough(cause, effect);
}

/** From the closest link to the loosest. A cause that is above or unplaced must declare that it explains the symptom. */
function causeOfSymptom(effect: Candidate, causes: CauseIndex): Candidate | undefined {
  const symptom = effect.diagnosis.of;
  const isBetter = (cause: Candidate): boolean => saysMore(cause, effect);
  const explains = (cause: Candidate): boolean =>
    isBetter(cause) &&
    (isUnexplained(effect) || (symptom !== undefined && cause.rule.explains?.includes(symptom) === true));
  const under = causes.atOrUnder.get(effect.subject);
  const above = effect.subject ? [...withAncestors([effect.subject])] : [];
  const linked =
    causes.byMessage.get(effect.message).find(isBetter) ??
    under.find(isBetter) ??
    under.find((cause) => isFurtherDown(cause, effect)) ??
    above.flatMap((vertex) => causes.at.get(vertex)).find(explains);
  // Sharing a symptom is no link. It is enough only for a guess, which says no more than that symptom.
  if (linked || effect.diagnosis.confidence === 'confirmed') return linked;
  return (
    causes.unplaced.find((cause) => !areOfTwoGuests(cause.subject, effect.subject) && explains(cause)) ??
    (effect.isPlaced ? undefined : causes.bySymptomExplained.get(symptom).find(isBetter))
  );
}

/** The known bug that a generic cause is a misreading of. Being on the same object never hides a confirmed cause. */
function bugBehind(effect: Candidate, causes: CauseIndex): Candidate | undefined {
  if (effect.diagnosis.knownBug?.isInRange || effect.rule.isOutside) return undefined;
  const isGuess = effect.confidence !== 'confirmed';
  const isInRange = (bug: Candidate): boolean =>
    bug.diagnosis.knownBug?.isInRange === true && isSureEnough(bug, effect);
  const isBetter = (bug: Candidate): boolean =>
    isInRange(bug) ||
    (bug.diagnosis.knownBug !== undefined && isGuess && isFallback(effect) && isSureEnough(bug, effect));
  const above = effect.subject ? [...withAncestors([effect.subject])] : [];
  const linked = [...causes.atOrUnder.get(effect.subject), ...above.flatMap((vertex) => causes.at.get(vertex))];
  const isApart = (bug: Candidate): boolean =>
    (!bug.isPlaced || !effect.isPlaced) && !areOfTwoGuests(bug.subject, effect.subject);
  return (
    causes.byMessage.get(effect.message).find(isBetter) ??
    (effect.holdsUp && (isGuess || isFallback(effect)) ? causes.at.get(effect.subject).find(isInRange) : undefined) ??
    linked.find(({ diagnosis }) => diagnosis.knownBug?.beats?.includes(effect.rule.id)) ??
    causes.beating.get(effect.rule.id).find(isApart)
  );
}

/** One step for each field of a diagnosis that makes it give way. */
function directCause(snapshot: Snapshot, effect: Candidate, causes: CauseIndex): Candidate | undefined {
  const { lacksVictim, dependsOn = [] } = effect.diagnosis;
  const overtaker = causes.overtaking.get(effect.subject).find(({ rule }) => rule !== effect.rule);
  if (overtaker && effect.holdsUp) return overtaker;
  const bug = causes.hasBugs && bugBehind(effect, causes);
  if (bug) return bug;
  const ofSymptom = givesWay(effect) && causeOfSymptom(effect, causes);
  if (ofSymptom) return ofSymptom;
  if (lacksVictim) return causes.byEvidence.get(effect.evidence[0]?.text)[0];
  const upstream = dependsOn.flatMap((ref) => causes.atOrUnder.get(graphOf(snapshot).at(ref)));
  return upstream.find((cause) => cause.rule !== effect.rule || cause.subject !== effect.subject);
}

/** For each candidate that is only an effect, the cause that stands for it. The candidates come in rank order. */
export function foldEffects(snapshot: Snapshot, candidates: readonly Candidate[]): Map<Candidate, Candidate> {
  const causes = new CauseIndex(snapshot, candidates);
  const direct = new Map<Candidate, Candidate>();
  const rootOf = (candidate: Candidate): Candidate => {
    const cause = direct.get(candidate);
    return cause ? rootOf(cause) : candidate;
  };
  // The least important go first, so that of two that blame each other, the more important stays.
  for (const effect of candidates.toReversed()) {
    const cause = directCause(snapshot, effect, causes);
    if (cause && rootOf(cause) !== effect) direct.set(effect, cause);
  }
  return new Map([...direct.keys()].map((effect) => [effect, rootOf(effect)]));
}
