import { compareText, falseFirst, trueFirst } from '../../base/collections.ts';
import type { Confidence, Severity } from '../../report/report.ts';
import type { Symptom } from '../../rules/kit/vocabulary.ts';
import { OTHERS, RIVALS } from '../../rules/rivals.ts';
import type { Candidate } from './candidate.ts';

/** The id of the finding that speaks where no rule does. */
export const UNEXPLAINED = 'unexplained';

export function isUnexplained({ rule }: Candidate): boolean {
  return rule.id === UNEXPLAINED;
}

/** Whether its rule takes a whole class of messages. */
export function isFallback({ rule }: Candidate): boolean {
  return rule.tags?.includes('fallback') === true;
}

/** Whether it is a suspect or a symptom. */
export function givesWay({ diagnosis: { role } }: Candidate): boolean {
  return role === 'suspect' || role === 'symptom';
}

/** Below zero for one that comes before the rules that its list does not name. */
function placeAmongRivals({ rule, diagnosis: { of } }: Candidate): number {
  const rivals: readonly string[] = (of && RIVALS[of]) ?? [];
  return rivals.includes(rule.id) ? rivals.indexOf(rule.id) - rivals.indexOf(OTHERS) : 0;
}

/** Among equally sure causes, a known bug comes first if the version has it, and last if that is not known. */
function placeOfBug({ diagnosis: { knownBug } }: Candidate): number {
  if (!knownBug) return 0;
  return knownBug.isInRange ? -1 : 1;
}

const SEVERITIES: Record<Severity, number> = { error: 0, warning: 1, info: 2 };
const CONFIDENCES: Record<Confidence, number> = { confirmed: 0, likely: 1, possible: 2 };

/** Errors, then faults that may yet pass, then advice. */
export function compareGravity(a: Candidate, b: Candidate): number {
  return SEVERITIES[a.severity] - SEVERITIES[b.severity] || trueFirst(a.holdsUp, b.holdsUp);
}

/** Most important first. Zero for two causes that matter equally. */
export function compareImportance(a: Candidate, b: Candidate): number {
  return (
    compareGravity(a, b) ||
    falseFirst(isUnexplained(a), isUnexplained(b)) ||
    falseFirst(a.confidence === 'possible', b.confidence === 'possible') ||
    trueFirst(a.isPlatform, b.isPlatform) ||
    falseFirst(givesWay(a), givesWay(b)) ||
    CONFIDENCES[a.confidence] - CONFIDENCES[b.confidence] ||
    placeOfBug(a) - placeOfBug(b) ||
    trueFirst(a.rule.isOutside === true, b.rule.isOutside === true) ||
    placeAmongRivals(a) - placeAmongRivals(b)
  );
}

const DEEPEST_FIRST = ['Pod', 'PersistentVolumeClaim', 'DataVolume', 'VirtualMachineInstance', 'VirtualMachine'];

/** Prefers the deepest seen object as the one to speak for a finding. */
function specificity({ subject }: Candidate): number {
  if (!subject) return DEEPEST_FIRST.length + 2;
  if (!subject.object) return DEEPEST_FIRST.length + 1;
  const depth = DEEPEST_FIRST.indexOf(subject.ref.kind);
  return depth < 0 ? DEEPEST_FIRST.length : depth;
}

/** The steps of a VM's start. A fault at one of them often brings on errors at the later ones. */
const STEPS: readonly Symptom[] = [
  'create-failure',
  'unbound-claim',
  'import-failure',
  'unschedulable',
  'mount-failure',
  'sandbox-failure',
  'pull-failure',
  'domain-failure',
];

/** The earliest step that its rule accounts for. One that names none comes last. */
function stepOf({ rule: { explains = [] } }: Candidate): number {
  const step = STEPS.findIndex((symptom) => explains.includes(symptom));
  return step < 0 ? STEPS.length : step;
}

/** A total order that owes nothing to the order of the input. */
export function compareCandidates(a: Candidate, b: Candidate): number {
  return (
    compareImportance(a, b) ||
    stepOf(a) - stepOf(b) ||
    compareText(a.rule.id, b.rule.id) ||
    b.details - a.details ||
    specificity(a) - specificity(b) ||
    compareText(a.subject?.ref.namespace ?? '', b.subject?.ref.namespace ?? '') ||
    compareText(a.subject?.ref.name ?? '', b.subject?.ref.name ?? '') ||
    b.diagnosis.title.length - a.diagnosis.title.length ||
    compareText(a.diagnosis.title, b.diagnosis.title) ||
    compareText(a.evidence[0]?.text ?? '', b.evidence[0]?.text ?? '')
  );
}
