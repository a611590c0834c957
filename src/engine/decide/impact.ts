// How much a cause hurts and since when, and the order of causes that follows from it.
import { groupBy, isDefined, trueFirst, unique, uniqueBy } from '../../base/collections.ts';
import { DAY } from '../../base/duration.ts';
import { isGuestKind, isOperatorKind } from '../../model/components.ts';
import { guestOf } from '../../model/graph.ts';
import { stopAge, troubleAge } from '../../model/onset.ts';
import { rowKey } from '../../report/triage.ts';
import { keyOf, qualifiedName } from '../../snapshot/ref.ts';
import type { Snapshot } from '../../snapshot/snapshot.ts';
import type { Candidate } from './candidate.ts';
import type { Cause } from './causes.ts';
import { affectedBy } from './chains.ts';
import { compareGravity, givesWay, isUnexplained } from './rank.ts';

/** A VM that has been down for longer is no news. */
const JUST_STOPPED = DAY;
/** Up to this many causes, each is read in full, and the surest should come first. */
const FEW_CAUSES = 3;

/** Ages are milliseconds. */
interface Onset {
  /** Since the first of its victims was hit. */
  first: number;
  /** Since the latest was. */
  latest: number;
  /** False if nothing says when one of them was hit. */
  isKnownForAll: boolean;
}

interface Impact {
  /** The VMs that it holds up, as `namespace/name`. */
  guests: readonly string[];
  /** One of them was running, and has just stopped. */
  isOutage: boolean;
  /** It holds up KubeVirt or CDI itself, and with that any VM that is yet to start. */
  holdsPlatform: boolean;
  onset?: Onset;
}

export type WeighedCause = Cause & { impact: Impact };

const oldest = (ages: readonly number[]): number => ages.reduce((a, b) => Math.max(a, b));
const youngest = (ages: readonly number[]): number => ages.reduce((a, b) => Math.min(a, b));

/** A condition says when it began. An event may have been said before, and have expired. */
function ageOfCandidate(snapshot: Snapshot, { diagnosis, evidence: [deciding], subject }: Candidate): number[] {
  const stated = diagnosis.age ?? (deciding?.from === 'status' ? deciding.age : undefined);
  return stated === undefined ? [deciding?.age, subject && troubleAge(snapshot, subject)].filter(isDefined) : [stated];
}

/** One age for each VM, or for each subject that is not part of one. */
function agesOfVictims(snapshot: Snapshot, candidates: readonly Candidate[]): (number | undefined)[] {
  const byVictim = groupBy(
    candidates,
    ({ subject }) => subject && keyOf(guestOf(snapshot, subject.ref) ?? subject.ref),
  );
  return [...byVictim.values()].map((own) => {
    const ages = own.flatMap((candidate) => ageOfCandidate(snapshot, candidate));
    return ages.length > 0 ? oldest(ages) : undefined;
  });
}

function onsetOf(snapshot: Snapshot, { members, effects }: Cause, stops: readonly number[]): Onset | undefined {
  const own = agesOfVictims(snapshot, members);
  const later = [...agesOfVictims(snapshot, effects).filter(isDefined), ...stops];
  const known = own.some(isDefined) ? own.filter(isDefined) : later;
  if (known.length === 0) return undefined;
  return { first: oldest(known), latest: youngest([...known, ...later]), isKnownForAll: own.every(isDefined) };
}

export function weigh(snapshot: Snapshot, cause: Cause): WeighedCause {
  const affected = affectedBy(snapshot, cause).map(({ ref }) => ref);
  const guests = uniqueBy(
    affected.filter(({ kind }) => isGuestKind(kind)),
    qualifiedName,
  );
  const isPresent = !snapshot.contents.plan;
  const stops = isPresent && cause.lead.holdsUp ? guests.flatMap((guest) => stopAge(snapshot, guest) ?? []) : [];
  const impact = {
    guests: guests.map(qualifiedName),
    isOutage: stops.some((age) => age < JUST_STOPPED),
    holdsPlatform: cause.lead.isPlatform && affected.some(({ kind }) => isOperatorKind(kind)),
    onset: isPresent ? onsetOf(snapshot, cause, stops) : undefined,
  };
  return { ...cause, impact };
}

/** What has no known age may be new. */
export function isOlderThan({ impact: { onset } }: WeighedCause, age: number): boolean {
  return onset !== undefined && onset.isKnownForAll && onset.latest > age;
}

function namesCause({ lead }: Cause): boolean {
  return !isUnexplained(lead) && !givesWay(lead) && lead.confidence !== 'possible';
}

/**
 * Outages first, then by the VMs that all findings of one id hold up. Where these tie, as between the rivals for one
 * VM, the order that the causes came in stands.
 */
export function byImpact(causes: readonly WeighedCause[]): WeighedCause[] {
  const faults = causes.filter(({ lead }) => lead.holdsUp);
  const named = faults.filter(namesCause);
  const isCrowded = unique(faults.map(({ lead }) => lead.rule)).length > FEW_CAUSES;
  const explained = new Set(named.flatMap(({ impact }) => impact.guests));
  const mayExplainAny = named.some(({ impact }) => impact.guests.length === 0);
  // In a paste, the one VM that was described often explains all the others, of which it shows only a row.
  const weighed = causes.map((cause) => {
    const { guests, isOutage, holdsPlatform } = cause.impact;
    if (namesCause(cause)) return { cause, guests, isOutage, holdsPlatform };
    const own = cause.lead.subject?.object?.seen.form === 'whole' ? guests.filter((one) => !explained.has(one)) : [];
    const isApart = own.length > 0 && (isCrowded || !mayExplainAny);
    return { cause, guests: isCrowded ? own : [], isOutage: isOutage && isApart, holdsPlatform: false };
  });
  const rows = groupBy(weighed, ({ cause: { lead }, isOutage }) =>
    rowKey({ id: lead.rule.id, severity: lead.severity, outage: isOutage }),
  );
  // A cause that names no VM still holds something up.
  const sizeOf = (guests: readonly string[]): number => Math.max(1, new Set(guests).size);
  const rowSizes = new Map(
    [...rows.values()].flatMap((row) => {
      const size = sizeOf(row.flatMap(({ guests }) => guests));
      return row.map(({ cause }) => [cause, size] as const);
    }),
  );
  return weighed
    .map((each) => ({ ...each, rowSize: rowSizes.get(each.cause) ?? 1, size: sizeOf(each.guests) }))
    .toSorted(
      (a, b) =>
        compareGravity(a.cause.lead, b.cause.lead) ||
        trueFirst(a.isOutage, b.isOutage) ||
        trueFirst(a.holdsPlatform, b.holdsPlatform) ||
        b.rowSize - a.rowSize ||
        b.size - a.size,
    )
    .map(({ cause }) => cause);
}
