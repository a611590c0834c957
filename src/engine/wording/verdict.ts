import { unique } from '../../base/collections.ts';
import { count, listOf } from '../../base/words.ts';
import { type Vertex, withAncestors, withDescendants } from '../../model/graph.ts';
import { hasReadiness, isNotDone, readinessOf } from '../../model/readiness/index.ts';
import type { Check, Verdict } from '../../report/report.ts';
import { FEW_FINDINGS, rowKey } from '../../report/triage.ts';
import type { Snapshot } from '../../snapshot/snapshot.ts';
import { type Cause, subjectOf, verticesOf } from '../decide/causes.ts';
import { affectedBy, chainTo } from '../decide/chains.ts';
import { type BlindSpot, unseenKindsUnder } from '../decide/coverage.ts';
import { isGuide } from '../decide/guides.ts';
import type { WeighedCause } from '../decide/impact.ts';
import { absenceOf, allWell, guestName, haltedGuest, impactOf, nodeOutage } from './headline.ts';
import { isUnexplained, UNEXPLAINED } from '../decide/rank.ts';
import type { Scope } from '../decide/scope.ts';

export interface Case {
  snapshot: Snapshot;
  scope: Scope;
  causes: readonly WeighedCause[];
  ignored: readonly Cause[];
  /** What `since` left out. */
  older: readonly Cause[];
  blind: readonly BlindSpot[];
  checks: readonly Check[];
}

interface Outcome {
  verdict: Verdict;
  headline: string;
}

type Row = readonly [WeighedCause, ...WeighedCause[]];

/** The causes that the headline counts with `first`: those of its row, where the report has rows. */
function rowOf(first: WeighedCause, causes: readonly WeighedCause[]): Row {
  const keyOf = ({ lead, impact }: WeighedCause): string =>
    rowKey({ id: lead.rule.id, severity: lead.severity, outage: impact.isOutage });
  const found = causes.filter((cause) => !isGuide(cause));
  if (found.length <= FEW_FINDINGS) return [first];
  return [first, ...found.filter((cause) => cause !== first && keyOf(cause) === keyOf(first))];
}

function guestsOf(causes: readonly WeighedCause[]): string[] {
  return unique(causes.flatMap(({ impact }) => impact.guests));
}

function headlineOf(snapshot: Snapshot, row: Row): string {
  const [first] = row;
  const { diagnosis, rule, message } = first.lead;
  const chain = chainTo(snapshot, subjectOf(first));
  const guests = guestsOf(row);
  const isStateKnown = chain.some(({ object }) => isNotDone(snapshot, object));
  const ownWords = message?.inGuest === 'halts' ? haltedGuest(chain, message.text) : diagnosis.impact;
  const stated = isStateKnown ? undefined : ownWords;
  const whole = { ...first, members: row.flatMap(({ members }) => members), impact: { ...first.impact, guests } };
  const affected = unique(row.flatMap((cause) => affectedBy(snapshot, cause)));
  const counted = stated === undefined && (nodeOutage(whole) ?? impactOf(snapshot, chain, affected));
  if (counted) return counted;
  const alike = guests.length - first.impact.guests.length;
  const besides = alike > 0 ? `; ${count(alike, 'more VM has', 'more VMs have')} a fault of the same kind` : '';
  return (stated ?? rule.summary) + besides;
}

/** The VMs of the other errors must not read as victims of the first row. */
function othersBesides(row: Row, others: readonly WeighedCause[]): string {
  const own = new Set(guestsOf(row));
  const more = guestsOf(others).filter((guest) => !own.has(guest)).length;
  if (more === 0) return '';
  // With no VM of its own, the first may well be what holds them up.
  if (own.size === 0) return `, and ${count(more, 'VM is', 'VMs are')} held up`;
  const areFaults = others.some(
    ({ lead, impact }) => !isUnexplained(lead) && impact.guests.some((guest) => !own.has(guest)),
  );
  return areFaults
    ? `; ${count(more, 'more VM has another fault', 'more VMs have other faults')}`
    : `; ${count(more, 'more VM is', 'more VMs are')} held up`;
}

/** What is still at work or has failed, less the chains of what is ignored. */
function unfinished({ snapshot, scope, ignored, older }: Case): Vertex[] {
  const known = [...ignored, ...older].flatMap(verticesOf);
  const excused = new Set([...withAncestors(known), ...withDescendants(known)]);
  const roots = new Set(scope.roots);
  return [...scope.members].filter((vertex) => {
    if (
      !vertex.object ||
      vertex.object.seen.mayBeGone ||
      excused.has(vertex) ||
      !(roots.has(vertex) || hasReadiness(vertex.ref.kind))
    )
      return false;
    const { state } = readinessOf(snapshot, vertex.object);
    return state === 'progressing' || state === 'failed';
  });
}

/** In a dump without what it waits for, nothing tells a start from a hang. */
function isSeenAlone(snapshot: Snapshot, vertex: Vertex): boolean {
  const { object } = vertex;
  if (snapshot.isFromCluster || object?.seen.form !== 'whole') return false;
  return (
    unseenKindsUnder(snapshot, vertex).length > 0 && !vertex.children.some((child) => isNotDone(snapshot, child.object))
  );
}

function nothingToJudge({ snapshot, scope, blind }: Case): string {
  const { cluster, gaps, listings } = snapshot.contents;
  const wanted = cluster.question?.targets[0]?.kind ?? (scope.isNarrowed ? 'VirtualMachine' : 'KubeVirt');
  const gap = gaps.find(({ kind }) => kind === wanted) ?? gaps[0];
  if (gap && (listings.length === 0 || blind.some(({ hidesFaults }) => hidesFaults)))
    return `could not read ${gap.what}: ${gap.why}`;
  if (cluster.unservedKinds?.includes('KubeVirt') && !scope.isNarrowed)
    return 'KubeVirt is not installed in this cluster';
  if (scope.isNarrowed) return 'nothing matches what was asked about';
  return snapshot.isFromCluster
    ? 'the cluster has no KubeVirt CR and no VMs'
    : 'the input shows no known fault, and nothing that could be judged';
}

/** Running is all that Kubernetes knows, so the headline says where the checks of a guest add to it. */
function reservationOf(checks: readonly Check[]): string {
  const ofGuests = checks.filter(({ id }) => id.startsWith('guest-'));
  const failed = ofGuests.filter(({ status }) => status === 'failed').map(({ title }) => `"${title}"`);
  if (failed.length > 0) return `, but the ${failed.length > 1 ? 'checks' : 'check'} ${listOf(failed)} failed`;
  const [boot, another] = ofGuests.filter(({ id }) => id === 'guest-boot');
  if (!boot || another || ofGuests.some(({ id }) => id === 'guest-power')) return '';
  return boot.status === 'passed' ? ', and its guest has booted' : '; its guest was not seen to boot';
}

/** The first that holds decides, so `healthy` needs every other possibility ruled out. */
export function outcomeOf(evidence: Case): Outcome {
  const { snapshot, scope, causes, blind, checks } = evidence;
  const errors = causes.filter(({ lead }) => lead.severity === 'error');
  const row = errors[0] && rowOf(errors[0], causes);
  if (row) return { verdict: 'stuck', headline: headlineOf(snapshot, row) + othersBesides(row, errors) };
  const absent = scope.roots.find(({ object, ref }) => !object && snapshot.isAbsent(ref));
  if (absent) return { verdict: 'unknown', headline: absenceOf(snapshot, absent) };
  const waiting = unfinished(evidence);
  const passing = causes.find(({ lead }) => lead.holdsUp);
  if (passing) return { verdict: 'progressing', headline: headlineOf(snapshot, rowOf(passing, causes)) };
  if (waiting.length > 0) {
    const impact = impactOf(snapshot, chainTo(snapshot, waiting[0]), waiting) ?? '';
    return waiting.every((vertex) => isSeenAlone(snapshot, vertex))
      ? { verdict: 'unknown', headline: `${impact}, and the input does not show why` }
      : { verdict: 'progressing', headline: impact };
  }
  const symptom = causes.find(isGuide)?.lead.diagnosis.guide?.symptom;
  if (symptom) return { verdict: 'unknown', headline: `${symptom}, and the input does not show why` };
  const cutOff = causes.find(({ lead }) => lead.message?.inGuest === 'may-cut-off');
  if (cutOff) {
    const name = guestName(chainTo(snapshot, subjectOf(cutOff)));
    return { verdict: 'unknown', headline: `${name} is Running, but may have no network` };
  }
  if (causes.some(({ lead }) => lead.isOpenQuestion))
    return { verdict: 'unknown', headline: 'there is a sign of a fault, but the input does not prove it' };
  if (causes.some(({ lead }) => lead.rule.id === UNEXPLAINED))
    return { verdict: 'unknown', headline: 'nothing that was seen is stuck, but an error was reported' };
  const unmade = checks.find(({ required, status }) => required && status === 'not-checked');
  if (unmade) return { verdict: 'unknown', headline: `the required check "${unmade.title}" could not be made` };
  const passed = checks.filter(({ status }) => status === 'passed').length;
  if (scope.roots.length === 0 && passed === 0) return { verdict: 'unknown', headline: nothingToJudge(evidence) };
  const hiding = blind.find(({ hidesFaults }) => hidesFaults);
  if (hiding) return { verdict: 'unknown', headline: `no fault in what was seen, but could not check ${hiding.what}` };
  if (evidence.older.some(({ lead }) => lead.holdsUp))
    return { verdict: 'healthy', headline: 'nothing is stuck besides the older faults that were left out' };
  if (evidence.ignored.some(({ lead }) => lead.holdsUp)) {
    return { verdict: 'healthy', headline: 'nothing is stuck besides what you ignore' };
  }
  return {
    verdict: 'healthy',
    headline:
      scope.roots.length > 0
        ? allWell(snapshot, scope.roots) + reservationOf(checks)
        : `${count(passed, 'check')} passed`,
  };
}
