import { runRules } from '../engine/candidates.ts';
import { diagnose } from '../engine/diagnose.ts';
import { distributionOf } from '../model/distribution.ts';
import { installationOf } from '../model/installation.ts';
import { decodeLogLine } from '../model/messages/log-records.ts';
import { tellsOfTrouble } from '../read/useful-log.ts';
import { RULES } from '../rules/index.ts';
import type { Line, LooseLine, SnapshotContents } from '../snapshot/contents.ts';
import { Snapshot } from '../snapshot/snapshot.ts';

/** Each trial is one diagnosis. A large input gets a fixed number of them, which keeps the cost linear. */
const FEWEST_TRIALS = 48;
const ITEMS_IN_ALL_TRIALS = 200_000;

/** What such a command prints is someone's data, whatever words it holds. */
const PRINTS_DATA =
  /\b(?:get|describe|extract) (?:\S+ ){0,6}?(?:[\w,]{0,100},)?(?:secrets?|configmaps?|cm)\b|^(?:print)?env\b/;

function isTrouble({ text }: Line): boolean {
  const record = decodeLogLine(text);
  return record.isFailure || tellsOfTrouble(record.text);
}

/** Only a program tells of trouble. What a person wrote or typed is kept only if a finding rests on it. */
function troubleIn(lines: readonly LooseLine[]): LooseLine[] {
  let isData = false;
  return lines.filter((line) => {
    if (line.voice === 'command') isData = PRINTS_DATA.test(line.text);
    return line.voice === 'program' && !isData && isTrouble(line);
  });
}

function without(contents: SnapshotContents, dropped: ReadonlySet<Line>): Snapshot {
  const isKept = (line: Line): boolean => !dropped.has(line);
  const logs = contents.logs.map((log) => ({ ...log, lines: log.lines.filter(isKept) }));
  return new Snapshot({ ...contents, logs, lines: contents.lines.filter(isKept) });
}

/** With the version and the platform, which other questions to the bundle need even where this report does not. */
function answerOf(snapshot: Snapshot): string {
  return JSON.stringify([diagnose(snapshot), installationOf(snapshot).version, distributionOf(snapshot)]);
}

/** The lines that neither tell of trouble nor are quoted by a rule. */
function unquotedLines(snapshot: Snapshot): Line[] {
  const { logs, lines } = snapshot.contents;
  const trouble = new Set(troubleIn(lines));
  const quiet = [
    ...logs.flatMap((log) => log.lines.filter((line) => !isTrouble(line))),
    ...lines.filter((line) => !trouble.has(line)),
  ];
  if (quiet.length === 0) return [];
  const { candidates } = runRules(snapshot, RULES);
  const quoted = new Set(candidates.flatMap(({ evidence }) => evidence.map(({ origin }) => origin)));
  return quiet.filter(({ origin }) => !quoted.has(origin));
}

/**
 * A copy with only the lines that tell of trouble or bear on the answer. A line can do that without being quoted: it
 * may give a version, or show that a wait has ended. Those are found by trial, so that no rule has to declare them.
 */
export function withKeptLines(snapshot: Snapshot): Snapshot {
  const { contents } = snapshot;
  const spare = unquotedLines(snapshot);
  if (spare.length === 0) return snapshot;
  const answer = answerOf(snapshot);
  const size = contents.logs.reduce(
    (sum, log) => sum + log.lines.length,
    contents.objects.length + contents.lines.length,
  );
  let trials = Math.max(FEWEST_TRIALS, Math.floor(ITEMS_IN_ALL_TRIALS / size));
  let dropped = new Set<Line>();

  /** Drops all of the part that the answer can do without, and says whether that was all of it. */
  function drop(part: readonly Line[], isNeeded: boolean): boolean {
    if (!isNeeded) {
      const wider = new Set([...dropped, ...part]);
      // With no trial left, privacy comes first. `collect` says so if the findings then differ.
      if (trials-- <= 0 || answerOf(without(contents, wider)) === answer) {
        dropped = wider;
        return true;
      }
    }
    if (part.length > 1) {
      const half = part.length >> 1;
      drop(part.slice(half), drop(part.slice(0, half), false) && trials > 0);
    }
    return false;
  }

  drop(spare, false);
  return without(contents, dropped);
}
