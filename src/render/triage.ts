// What every rendering says alike of many causes: one row for each.
import { groupBy, unique, uniqueBy } from '../base/collections.ts';
import { formatDuration, SECOND } from '../base/duration.ts';
import { count } from '../base/words.ts';
import type { Confidence, Finding, ObjectReference, Table } from '../report/report.ts';
import { FEW_FINDINGS, rowKey } from '../report/triage.ts';
import { qualifiedName } from './common.ts';

const PLACES_NAMED = 2;
const SUREST_FIRST: readonly Confidence[] = ['confirmed', 'likely', 'possible'];

/** The findings of one id. Those of an outage stand apart from the old ones, as do warnings from errors. */
export interface TriageRow {
  findings: readonly [Finding, ...Finding[]];
  /** Each is empty where there is nothing to say. */
  vms: string;
  where: string;
  since: string;
  /** Its findings' confidence. */
  certainty: string;
  /** What else sets it apart: that it is a warning, or stands for several findings. */
  remarks: string[];
  /** Set where the rows share one place, so that only their titles tell them apart. */
  title?: string;
}

export function isGuest({ kind }: ObjectReference): boolean {
  return kind === 'VirtualMachine' || kind === 'VirtualMachineInstance';
}

function placesText(places: readonly string[], noun: string): string {
  return places.length > PLACES_NAMED ? count(places.length, noun) : places.join(', ');
}

function whereOf(findings: readonly Finding[], guests: readonly ObjectReference[]): string {
  const subjects = findings.flatMap(({ subject }) => subject ?? []);
  const isMachine = ({ kind }: ObjectReference): boolean => kind === 'Node' || kind === 'Host';
  if (subjects.length > 0 && subjects.every(isMachine)) {
    const machines = [...subjects, ...findings.flatMap(({ affected }) => affected).filter(isMachine)];
    return placesText(unique(machines.map(({ name }) => name)), 'node');
  }
  const objects = guests.length > 0 ? guests : uniqueBy(subjects, qualifiedName);
  const [only, another] = objects;
  if (only && !another) return only.kind === 'Pod' ? (only.namespace ?? only.name) : qualifiedName(only);
  return placesText(unique(objects.flatMap(({ namespace }) => namespace ?? [])), 'namespace');
}

/** `8m`, or `2m–20d` where some were hit much later than the first. */
function ageText(findings: readonly Finding[]): string {
  const ages = findings.flatMap(({ since }) =>
    since ? [since.secondsAgo, since.latestSecondsAgo ?? since.secondsAgo] : [],
  );
  if (ages.length === 0) return '';
  const [latest, first] = [ages.reduce((a, b) => Math.min(a, b)), ages.reduce((a, b) => Math.max(a, b))];
  return unique((latest * 2 < first ? [latest, first] : [first]).map((age) => formatDuration(age * SECOND))).join('–');
}

/** `for 8m`, if the age is known. */
export function sinceFacts(finding: Finding): string[] {
  return finding.since ? [`for ${ageText([finding])}`] : [];
}

/** Empty for a few findings. The suspects of a guide are no causes, and have no row. */
export function triageRows(all: readonly Finding[]): TriageRow[] {
  const causes = all.filter(({ guide }) => !guide);
  if (causes.length <= FEW_FINDINGS) return [];
  const rows = [...groupBy(causes, rowKey).values()].map((findings): TriageRow => {
    const [{ severity, outage }] = findings;
    const guests = uniqueBy(
      findings.flatMap(({ affected }) => affected.filter(isGuest)),
      qualifiedName,
    );
    const confidences = SUREST_FIRST.filter((level) => findings.some(({ confidence }) => confidence === level));
    return {
      findings,
      vms: guests.length > 0 ? String(guests.length) : '',
      where: whereOf(findings, guests),
      since: ageText(findings),
      certainty: confidences.join('/'),
      remarks: [
        ...(outage ? ['was running'] : []),
        ...(severity === 'error' ? [] : [severity]),
        ...(findings.length > 1 ? [`${findings.length} different findings`] : []),
      ],
    };
  });
  const isOnePlace = unique(rows.flatMap(({ where }) => where || [])).length <= 1;
  return isOnePlace
    ? rows.map((row) => ({ ...row, title: row.findings.length === 1 ? row.findings[0].title : undefined }))
    : rows;
}

export const FACT_COLUMNS = { vms: 'VMs', where: 'where', since: 'since' } as const;
export type FactColumn = keyof typeof FACT_COLUMNS;

/** Those that some row fills. */
export function factColumns(rows: readonly TriageRow[]): FactColumn[] {
  return (['vms', 'where', 'since'] as const).filter((column) => rows.some((row) => row[column] !== ''));
}

export function triageTable(rows: readonly TriageRow[]): Table {
  const facts = factColumns(rows);
  return {
    columns: ['cause', ...facts.map((column) => FACT_COLUMNS[column]), ''],
    rows: rows.map((row) => [
      [`\`${row.findings[0].id}\``, row.title].filter(Boolean).join(' '),
      ...facts.map((column) => row[column]),
      [row.certainty, ...row.remarks].join(', '),
    ]),
  };
}

/** The first finding of each row, then the others: where only some fit, each cause gets its turn. */
export function inOrderOfNovelty(findings: readonly Finding[]): Finding[] {
  return unique([...uniqueBy(findings, rowKey), ...findings]);
}
