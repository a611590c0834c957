// A VM's history as a whole: its timeline, what last happened to it, and how far back the evidence goes.
import { MINUTE, parseTime } from '../../base/duration.ts';
import { capitalize } from '../../base/words.ts';
import type { Snapshot } from '../../snapshot/snapshot.ts';
import { conditionOf } from '../conditions.ts';
import { FIRST_START } from '../guests/run-strategy.ts';
import type { Ending } from './ending.ts';
import { entriesOf, type Entry } from './entries.ts';
import { createdAt, firstWith, nowOf } from './moments.ts';
import { movesOf } from './moves.ts';
import { lastLauncherOf, lastNodeOf, type Run, runsOf } from './runs.ts';
import { type Stage, stagesOf } from './start.ts';
import { endingOf, lastEndingOf } from './stops.ts';
import { EVENTS_LAST, type Guest, happeningsAbout } from './traces.ts';

export interface Story {
  /** Oldest first. */
  entries: Entry[];
  /** The last stop or move. */
  last?: Ending;
  /** The run that is not over. */
  current?: Run;
  /** Of the latest start. */
  stages: Stage[];
  /** `whole` if they go back to the VM's creation. */
  events: 'whole' | 'expired' | 'unseen';
  /** No run can have come before the first one that is known. */
  isKnownFromStart: boolean;
}

/** The VMI stays Running for minutes after its node has gone silent. A tenant sees only the pod's side of that. */
function silenceOf(snapshot: Snapshot, run: Run): Ending | undefined {
  const name = lastNodeOf(run);
  const node = snapshot.get('Node', undefined, name);
  const launcher = lastLauncherOf(run);
  const told = firstWith(launcher?.happenings ?? [], 'NodeNotReady');
  const ready = conditionOf(node ?? launcher?.pod, 'Ready');
  const at = parseTime(ready?.lastTransitionTime);
  const isPodStruck = told && ready?.status === 'False' && Math.abs((at ?? Infinity) - told.at) < MINUTE;
  const evidence = node ? ready?.status === 'Unknown' && node : isPodStruck && told.event;
  if (!evidence || run.instance?.status?.phase !== 'Running') return undefined;
  const detail =
    'The guest may still be running there, so make sure that the node is off before you start it elsewhere.';
  const how = `lost touch with the cluster when its node ${name} stopped answering`;
  return { kind: 'node-lost', how, detail, confidence: node ? 'confirmed' : 'likely', at, evidence: [evidence] };
}

function eventsOf(snapshot: Snapshot, guest: Guest, runs: readonly Run[], born: number | undefined): Story['events'] {
  const hasAny = runs.some(({ happenings }) => happenings.length > 0);
  const wereAskedFor = snapshot.isFromCluster
    ? !snapshot.isUnread('Event', guest.namespace)
    : snapshot.isComplete('Event', guest.namespace) ||
      happeningsAbout(snapshot, { ...guest, kind: 'VirtualMachine' }).length > 0;
  if (!hasAny && !wereAskedFor) return 'unseen';
  const begun = firstWith(runs[0]?.happenings ?? [], 'SuccessfulCreate', 'virtual machine pod');
  if (begun && begun.at - (born ?? -Infinity) <= MINUTE) return 'whole';
  const isYoung = nowOf(snapshot) - (born ?? -Infinity) < EVENTS_LAST;
  if (!snapshot.isFromCluster && isYoung) return runs.length === 0 ? 'whole' : 'unseen';
  const isFirstBlank = !begun && runs[0] !== undefined && runs[0].launchers.length > 0;
  return isYoung && !isFirstBlank ? 'whole' : 'expired';
}

function latestOf(endings: readonly Ending[]): Ending | undefined {
  const time = ({ at }: Ending): number => at ?? Number.MIN_SAFE_INTEGER;
  return endings.toSorted((a, b) => time(a) - time(b)).at(-1);
}

export function storyOf(snapshot: Snapshot, guest: Guest): Story {
  const runs = runsOf(snapshot, guest);
  const latest = runs.at(-1);
  const current = latest?.isOver ? undefined : latest;
  const vm = snapshot.get('VirtualMachine', guest.namespace, guest.name);
  const lastStop = lastEndingOf(snapshot, guest);
  const earlier = runs.filter(({ isOver }) => isOver).slice(0, -1);
  const moves = movesOf(snapshot, guest, runs);
  const silence = current && silenceOf(snapshot, current);
  const endings = [...earlier.map((run) => endingOf(snapshot, guest, run)), ...moves, lastStop, silence];
  const about = { ...guest, kind: vm ? 'VirtualMachine' : 'VirtualMachineInstance' };
  const conclusions = endings.flatMap((ending): Entry[] => {
    if (ending?.at === undefined) return [];
    const text = `${capitalize(ending.how)}${ending.confidence === 'likely' ? ' (likely)' : ''}`;
    return [{ at: ending.at, about, text, type: 'ending' }];
  });
  // A move with no time of its own cannot be put after a stop, and nor can one before a stop with none.
  const laterMoves = moves.filter(
    ({ at = -Infinity }) => !lastStop || at > (lastStop.at ?? current?.since ?? Infinity),
  );
  const hasNoVm = !vm && latest?.instance?.seen.form === 'whole' && !latest.instance.metadata.ownerReferences;
  const born = createdAt(snapshot, hasNoVm ? latest.instance : vm);
  const events = eventsOf(snapshot, guest, runs, born);
  const isFirstRun = latest?.instance?.seen.form === 'whole' && latest.since - (born ?? -Infinity) <= FIRST_START;
  return {
    entries: [...entriesOf(snapshot, guest, runs), ...conclusions].toSorted((a, b) => a.at - b.at),
    last: silence ?? latestOf(laterMoves) ?? lastStop,
    current,
    stages: latest ? stagesOf(snapshot, guest, latest) : [],
    events,
    isKnownFromStart: events === 'whole' || isFirstRun,
  };
}
