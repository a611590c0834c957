// Where no cause answers a complaint or explains a stuck object, one guide gives the usual causes.
import { compareText, isDefined } from '../../base/collections.ts';
import { statementsOf, textOf } from '../../model/complaints/index.ts';
import { guestOf, withAncestors } from '../../model/graph.ts';
import { isSameGuest } from '../../model/guests/identity.ts';
import { type Message, messagesAbout } from '../../model/messages/index.ts';
import { readinessOf } from '../../model/readiness/index.ts';
import type { Guide } from '../../rules/kit/guide.ts';
import type { Catalogue, Entry } from '../../rules/kit/rule.ts';
import { type Ref, refOf } from '../../snapshot/ref.ts';
import type { Snapshot } from '../../snapshot/snapshot.ts';
import { type Candidate, judge } from './candidates.ts';
import { type Cause, verticesOf } from './causes.ts';
import { isUnexplained } from './rank.ts';
import type { Scope } from './scope.ts';

/** What follows the first few is mostly what was tried. */
const MAIN_COMPLAINTS = 3;
const MOST_SUSPECTS = 5;
/** Under a fault that is already shown, the reader has less patience. */
const MOST_AFTER_A_FAULT = 3;

export type GuideEntry = Entry & { guide: Guide };

interface Choice {
  entry: GuideEntry;
  /** What chose it. */
  message: Message;
  isComplaint: boolean;
}

/** The narrowest first. */
export function guidesIn(catalogue: Catalogue): GuideEntry[] {
  return catalogue
    .filter((entry): entry is GuideEntry => entry.guide !== undefined)
    .toSorted((a, b) => b.guide.priority - a.guide.priority || compareText(a.id, b.id));
}

export function isGuide({ lead }: Cause): boolean {
  return lead.rule.guide !== undefined;
}

function leavesOpen({ lead }: Cause): boolean {
  return isUnexplained(lead) || lead.diagnosis.role === 'symptom';
}

/** The VM that was asked about, or that the sentence names, or the only one. */
function guestMeant(snapshot: Snapshot, scope: Scope, sentence: string): Ref | undefined {
  const vms = snapshot.all('VirtualMachine');
  const all = (vms.length > 0 ? vms : snapshot.all('VirtualMachineInstance')).map(refOf);
  const words = new Set(sentence.match(/[\w-]+(?:\.[\w-]+)*/g));
  const asked = scope.isNarrowed ? scope.roots.map(({ ref }) => guestOf(snapshot, ref)).filter(isDefined) : [];
  return [asked, all.filter(({ name }) => words.has(name)), all].find(({ length }) => length === 1)?.[0];
}

/** A fault of another VM answers nothing. Advice on something that works answers only the guides that list it. */
function answers(snapshot: Snapshot, cause: Cause, guide: Guide | undefined, guest: Ref | undefined): boolean {
  const { lead } = cause;
  const victims = verticesOf(cause).flatMap(({ ref }) => guestOf(snapshot, ref) ?? []);
  if (guest && !lead.isPlatform && victims.length > 0 && !victims.some((one) => isSameGuest(one, guest))) return false;
  if (guide?.follows.includes(lead.rule.id)) return false;
  return (lead.holdsUp && !leavesOpen(cause)) || guide?.causes().includes(lead.rule.id) === true;
}

function byComplaint(
  snapshot: Snapshot,
  scope: Scope,
  guides: readonly GuideEntry[],
  causes: readonly Cause[],
): Choice | undefined {
  // Most pastes with a cause end here, before any pattern is compiled.
  const hasOneVictim = snapshot.all('VirtualMachine').length + snapshot.all('VirtualMachineInstance').length < 2;
  if (hasOneVictim && causes.some((cause) => answers(snapshot, cause, undefined, undefined))) return undefined;
  const statements = statementsOf(snapshot);
  if (statements.length === 0) return undefined;
  const fitting = guides.filter(({ guide }) => guide.appliesTo(snapshot) && guide.fitsText(textOf(snapshot)));
  const complaints = statements
    .filter(({ words }) => fitting.some(({ guide }) => guide.hears(words)))
    .slice(0, MAIN_COMPLAINTS);
  for (const entry of fitting) {
    const said = complaints.find(({ words }) => entry.guide.hears(words));
    if (!said) continue;
    const about = guestMeant(snapshot, scope, said.message.text);
    if (causes.some((cause) => answers(snapshot, cause, entry.guide, about))) return undefined;
    return { entry, message: { ...said.message, about }, isComplaint: true };
  }
  return undefined;
}

/** From the most telling sign to the least: an alert, the finding itself, a reason, and the states up its chain. */
function guideFor(snapshot: Snapshot, guides: readonly GuideEntry[], { lead }: Cause): GuideEntry | undefined {
  const quoted = new Set(lead.evidence.flatMap(({ text }) => text.match(/\w+/g) ?? []));
  const tests: ((guide: Guide) => boolean)[] = [];
  // An alert is only a note where the objects speak for themselves.
  if (lead.severity !== 'info') tests.push(({ alerts }) => alerts.some((name) => quoted.has(name)));
  if (lead.severity === 'error') tests.push(({ follows }) => follows.includes(lead.rule.id));
  if (isUnexplained(lead)) {
    const { ref, object } = lead.subject ?? {};
    const said = ref ? messagesAbout(snapshot, ref).filter(({ isSettled }) => !isSettled) : [];
    const ofConditions = (object?.status?.conditions ?? []).map(({ reason }) => ({ reason, about: ref }));
    for (const signs of [lead.evidence, [...said, ...ofConditions]]) {
      const given = new Set(signs.flatMap(({ reason, about }) => (reason ? [reason, `${about?.kind}/${reason}`] : [])));
      tests.push(({ reasons }) => reasons.some((reason) => given.has(reason) || quoted.has(reason)));
    }
    for (const { object: link } of withAncestors(lead.subject ? [lead.subject] : [])) {
      if (link) tests.push((guide) => guide.coversState(link.kind, readinessOf(snapshot, link).status));
    }
  }
  return tests.map((fits) => guides.find(({ guide }) => fits(guide) && guide.appliesTo(snapshot))).find(isDefined);
}

function byState(snapshot: Snapshot, guides: readonly GuideEntry[], causes: readonly Cause[]): Choice | undefined {
  // Guesses would only bury a cause that was found.
  if (causes.some((cause) => answers(snapshot, cause, undefined, undefined))) return undefined;
  for (const cause of causes) {
    const [evidence] = cause.lead.evidence;
    const entry = evidence && guideFor(snapshot, guides, cause);
    if (!entry || causes.some((other) => answers(snapshot, other, entry.guide, undefined))) continue;
    const message: Message = { from: 'status', voice: 'program', ...evidence, about: cause.lead.subject?.ref };
    return { entry, message, isComplaint: false };
  }
  return undefined;
}

/** The suspects of at most one guide, in its order. None of them holds anything up. */
export function guideCandidates(
  snapshot: Snapshot,
  scope: Scope,
  catalogue: Catalogue,
  causes: readonly Cause[],
): Candidate[] {
  if (snapshot.contents.plan) return [];
  const guides = guidesIn(catalogue);
  const choice = byComplaint(snapshot, scope, guides, causes) ?? byState(snapshot, guides, causes);
  if (!choice) return [];
  const { entry, message, isComplaint } = choice;
  const shown = new Set(causes.map(({ lead }) => lead.rule.id));
  return entry.guide
    .advise(snapshot, message)
    .filter(({ guide }) => !shown.has(guide?.cause ?? ''))
    .slice(0, causes.some(({ lead }) => lead.severity === 'error') ? MOST_AFTER_A_FAULT : MOST_SUSPECTS)
    .map((diagnosis) =>
      judge(snapshot, entry, { ...diagnosis, subject: message.about, evidence: isComplaint ? [message] : [] }),
    );
}

/** The suspects come after every finding, except one that only says that an error is unknown. */
export function withSuspects<C extends Cause>(
  causes: readonly C[],
  suspects: readonly Candidate[],
  complete: (cause: Cause) => C,
): C[] {
  const last = causes.findLastIndex(
    ({ lead }) => lead.severity === 'error' || (lead.severity === 'warning' && !isUnexplained(lead)),
  );
  return causes.toSpliced(last + 1, 0, ...suspects.map((lead) => complete({ lead, members: [lead], effects: [] })));
}
