import { groupBy } from '../../base/collections.ts';
import type { Candidate } from './candidate.ts';
import { isSureEnough } from './fold.ts';
import { givesWay, isFallback } from './rank.ts';

function isMoreSpecific(one: Candidate, other: Candidate): boolean {
  const { role = 'cause' } = one.diagnosis;
  if (role === 'symptom' || role === 'remark') return false;
  // A known bug folds the others under it instead, where its version allows.
  if (one.diagnosis.knownBug || other.diagnosis.knownBug) return false;
  if (isFallback(one)) return isFallback(other) && other.confidence === 'possible' && one.confidence !== 'possible';
  if (role === 'suspect') return isFallback(other) && givesWay(other) && isSureEnough(one, other);
  if (!one.rule.isOutside || other.rule.isOutside) return isFallback(other) && isSureEnough(one, other);
  // A site knows its own messages better than a built-in rule that can only guess at them.
  return isFallback(other) || givesWay(other) || (other.confidence !== 'confirmed' && isSureEnough(one, other));
}

/** Leaves out what a generic rule says of a message for which another has a specific cause, or a specific guess in place of its own. */
export function withoutFallbacks(candidates: readonly Candidate[]): Candidate[] {
  const byMessage = groupBy(candidates, ({ message }) => message);
  return candidates.filter(
    (candidate) =>
      !candidate.message || !byMessage.get(candidate.message)?.some((one) => isMoreSpecific(one, candidate)),
  );
}
