// What every rendering of a history says alike.
import { lookUp } from '../base/collections.ts';
import { formatDuration, SECOND } from '../base/duration.ts';
import type { History, Report, Table, TimelineEntry } from '../report/report.ts';

const NOUNS: Record<string, string | undefined> = {
  VirtualMachine: 'VM',
  VirtualMachineInstance: 'VMI',
  VirtualMachineInstanceMigration: 'migration',
  DataVolume: 'disk',
  Pod: 'pod',
  Node: 'node',
};

/** A launcher's name is the VM's and a suffix, so the suffix tells them apart. */
function objectCell({ object: { kind, name } }: TimelineEntry): string {
  const noun = lookUp(NOUNS, kind) ?? kind;
  if (noun === 'VM' || noun === 'VMI') return noun;
  return kind === 'Pod' || name.startsWith('kubevirt-') ? `${noun} …${name.slice(-5)}` : `${noun} ${name}`;
}

/** The day stands only where it changes. */
function timeCell({ time, secondsAgo }: TimelineEntry, before: TimelineEntry | undefined): string {
  if (!time) return `${formatDuration(secondsAgo * SECOND)} ago`;
  const [day, clock] = [time.slice(0, 10), time.slice(11, 19)];
  return before?.time?.startsWith(day) ? clock : `${day} ${clock}`;
}

export function timelineTable(timeline: readonly TimelineEntry[]): Table {
  return {
    title: 'Timeline',
    columns: [timeline.some(({ time }) => time) ? 'Time (UTC)' : 'When', 'Object', 'What happened'],
    rows: timeline.map((entry, index) => [timeCell(entry, timeline[index - 1]), objectCell(entry), entry.text]),
  };
}

export function startTable({ start }: History): Table {
  const total = start.reduce((sum, { seconds = 0 }) => sum + seconds, 0);
  return {
    title: `Last start: ${formatDuration(total * SECOND)}`,
    columns: ['Stage', 'Took', 'Covers'],
    rows: start.map(({ stage, seconds, detail }) => [
      stage,
      seconds === undefined ? 'unknown' : formatDuration(seconds * SECOND),
      detail,
    ]),
  };
}

/** Those that have rows. */
export function historyTables({ timeline = [], history }: Pick<Report, 'timeline' | 'history'>): Table[] {
  return history ? [timelineTable(timeline), startTable(history)].filter(({ rows }) => rows.length > 0) : [];
}
