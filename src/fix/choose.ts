import { unique } from '../base/collections.ts';
import { InputError } from '../base/errors.ts';
import { count, listOf } from '../base/words.ts';
import type { Analysis } from '../engine/analyze.ts';
import type { OfferedFix } from '../engine/fixes/offered-fixes.ts';
import { UNEXPLAINED } from '../engine/decide/rank.ts';
import { type Change, isChange } from '../model/changes/actions.ts';
import type { Finding, Risk } from '../report/report.ts';

export interface Wish {
  /** The id of a cause. Default: the most important finding that has an automatic fix. */
  id?: string;
  /** Which of the finding's fixes, from 1. Default: the first that is not manual. */
  pick?: number;
  allow?: readonly Risk[];
}

export interface Choice {
  finding: Finding;
  cause: Analysis['causes'][number];
  fix: OfferedFix;
  changes: readonly Change[];
}

/** Why nothing is to be applied. With `remains`, what was asked to be fixed is still there. */
export interface NoChoice {
  why: string;
  remains: boolean;
  /** The one that is left to the user. */
  finding?: Finding;
}

type Entry = Pick<Choice, 'finding' | 'cause'>;

export function missingPermissions({ risks }: OfferedFix, allow: readonly Risk[] = []): Risk[] {
  return risks.filter((risk) => !allow.includes(risk));
}

function choiceFor({ finding, cause }: Entry, pick?: number): Choice | NoChoice {
  const no = (why: string): NoChoice => ({ why, remains: true, finding });
  const { id, confidence } = finding;
  if (id === UNEXPLAINED) return no('no known cause matches, and only a confirmed cause is fixed');
  if (confidence !== 'confirmed') return no(`${id} is only ${confidence}, and only a confirmed cause is fixed`);
  if (pick !== undefined && pick > cause.fixes.length)
    throw new InputError(`--pick ${pick}: ${id} has ${count(cause.fixes.length, 'fix', 'fixes')}`);
  const fix = pick === undefined ? cause.fixes.find(({ risk }) => risk !== 'manual') : cause.fixes[pick - 1];
  if (!fix || fix.risk === 'manual') return no(`${id} has to be fixed by hand`);
  return { finding, cause, fix, changes: (fix.actions ?? []).filter(isChange) };
}

/** One fix of one finding: the next is judged on the cluster as this one leaves it. */
export function choose({ report, causes }: Analysis, { id, pick, allow }: Wish): Choice | NoChoice {
  const all = report.findings.flatMap((finding, index) => (causes[index] ? [{ finding, cause: causes[index] }] : []));
  const isAsked = ({ finding, cause }: Entry): boolean =>
    id === undefined
      ? finding.severity === 'error'
      : finding.id === id || cause.fixes.some(({ finishes }) => finishes === id);
  // The finding is chosen without `pick`, or the number would lead on to a fix of another finding.
  const asked = all.filter(isAsked);
  const first = asked.find((entry) => 'fix' in choiceFor(entry)) ?? asked[0];
  if (first) return choiceFor(first, pick);
  if (id !== undefined) {
    const others = unique(all.map(({ finding }) => finding.id));
    return { why: `${id} was not found${others.length > 0 ? `, only ${listOf(others)}` : ''}`, remains: false };
  }
  // Nothing is stuck, so a warning is acted on only if it is named, or its very risk was allowed.
  const advice = all.map((entry) => choiceFor(entry)).filter((choice) => 'fix' in choice);
  const allowed = advice.find(({ fix }) => fix.risks.length > 0 && missingPermissions(fix, allow).length === 0);
  const hint = advice[0] ? `; to act on a warning, name it: ${advice[0].finding.id}` : '';
  return allowed ? choiceFor(allowed, pick) : { why: `no error was found${hint}`, remains: false };
}
