import { cached } from '../base/collections.ts';
import { LiteralIndex } from '../base/literal-index.ts';
import { shorten } from '../base/words.ts';
import { CONSOLE_LINES, isConsole } from '../snapshot/consoles.ts';
import type { Line } from '../snapshot/contents.ts';
import type { Source } from '../snapshot/sighting.ts';
import { countLines, detached, withoutColour } from './strings.ts';

const LAST_LINES = 50;
const TROUBLE_LINES = 200;
const LINE_LENGTH = 8000;

const TROUBLE =
  /error|fail|fatal|panic|warn|denied|forbidden|unauthorized|refused|unable|cannot|can't|could not|couldn't|timed out|timeout|exceeded|not found|no such|no space|invalid|unsupported|not permitted|not supported|not present|too many|killed|waiting|x509|^[EFW]\d{4} /gim;

/** Repeats of a line differ only in their times, ids and counters. The number that ends a name, as in `db-1`, is none. */
const NUMBERS = /((?<=[a-z]-?)\d{1,4}\b)|\d[\da-f:.TZ-]*/g;

export function tellsOfTrouble(text: string): boolean {
  return text.search(TROUBLE) >= 0;
}

interface NumberedLine {
  text: string;
  line: number;
}

export interface LogOptions {
  /** A line that has one of these is kept too, though it has no word of trouble. For a site's own causes. */
  wantedTexts?: readonly string[];
}

const indexes = new WeakMap<readonly string[], LiteralIndex<string>>();

function indexOf(texts: readonly string[]): LiteralIndex<string> {
  const index = new LiteralIndex<string>();
  for (const text of new Set(texts)) index.add(text, text);
  return index;
}

function* troubleIn(block: string): Iterable<number> {
  TROUBLE.lastIndex = 0;
  for (let match = TROUBLE.exec(block); match; match = TROUBLE.exec(block)) {
    const newline = block.indexOf('\n', match.index);
    TROUBLE.lastIndex = newline < 0 ? block.length : newline;
    yield match.index;
  }
}

/** Adds the lines at these rising offsets, and leaves only the latest of each distinct one. */
function keepLatest(
  kept: Map<string, NumberedLine>,
  block: string,
  firstLine: number,
  offsets: Iterable<number>,
): void {
  let [line, counted, end] = [firstLine, 0, 0];
  const found = new Map<string, NumberedLine>();
  for (const offset of offsets) {
    if (offset < end) continue;
    const start = block.lastIndexOf('\n', offset) + 1;
    const newline = block.indexOf('\n', offset);
    end = newline < 0 ? block.length : newline;
    line += countLines(block, counted, start);
    counted = start;
    const text = shorten(block.slice(start, end), LINE_LENGTH);
    const key = text.replace(NUMBERS, '$1');
    found.delete(key);
    found.set(key, { text, line });
  }
  for (const [key, { text, line }] of [...found].slice(-TROUBLE_LINES)) {
    kept.delete(key);
    kept.set(detached(key), { text: detached(text), line });
  }
  for (const key of [...kept.keys()].slice(0, -TROUBLE_LINES)) kept.delete(key);
}

/** Keeps the last lines of a log, and the latest of each distinct line that tells of trouble. Memory stays flat. */
export class UsefulLog {
  readonly #trouble = new Map<string, NumberedLine>();
  readonly #wanted = new Map<string, NumberedLine>();
  readonly #index: LiteralIndex<string> | undefined;
  /** An earlier boot's fault means nothing without the lines that follow it, so a console keeps all of its end. */
  readonly #isConsole: boolean;
  #last: NumberedLine[] = [];

  constructor({ wantedTexts = [], container }: LogOptions & { container?: string }) {
    this.#isConsole = isConsole({ container });
    this.#index = wantedTexts.length > 0 ? cached(indexes, wantedTexts, () => indexOf(wantedTexts)) : undefined;
  }

  /** Takes whole lines, of which the first has this number. */
  push(block: string, firstLine: number): void {
    if (this.#isConsole) return this.#keepLast(block, firstLine, CONSOLE_LINES);
    keepLatest(this.#trouble, block, firstLine, troubleIn(block));
    const wanted = this.#index?.search(block, Infinity).map(({ start }) => start);
    if (wanted) keepLatest(this.#wanted, block, firstLine, wanted);
    this.#keepLast(block, firstLine, LAST_LINES);
  }

  lines(source: Source): Line[] {
    const kept = [...this.#trouble.values(), ...this.#wanted.values(), ...this.#last];
    const byNumber = new Map(kept.map(({ line, text }) => [line, text]));
    return [...byNumber]
      .sort(([a], [b]) => a - b)
      .map(([line, text]) => ({ text: detached(withoutColour(text).trimEnd()), origin: { source, line } }));
  }

  #keepLast(block: string, firstLine: number, most: number): void {
    const last: NumberedLine[] = [];
    let line = firstLine + countLines(block);
    for (let end = block.length; end > 0 && last.length < most; line--) {
      const start = block.lastIndexOf('\n', end - 1) + 1;
      const text = block.slice(start, end);
      if (text.trim() !== '') last.unshift({ text: shorten(text, LINE_LENGTH), line });
      end = start - 1;
    }
    this.#last = [...this.#last, ...last].slice(-most);
  }
}

/** The part of a log that is worth keeping. */
export function usefulLogLines(
  text: string,
  source: Source,
  options: LogOptions & { container?: string } = {},
): Line[] {
  const log = new UsefulLog(options);
  log.push(text, 1);
  return log.lines(source);
}
