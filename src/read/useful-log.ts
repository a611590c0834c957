import { shorten } from '../base/words.ts';
import type { Line } from '../snapshot/contents.ts';
import type { Source } from '../snapshot/sighting.ts';
import { countLines, detached, withoutColour } from './strings.ts';

const LAST_LINES = 50;
const TROUBLE_LINES = 200;
const LINE_LENGTH = 8000;

const TROUBLE =
  /error|fail|fatal|panic|warn|denied|forbidden|unauthorized|refused|unable|cannot|can't|could not|couldn't|timed out|timeout|exceeded|not found|no such|no space|invalid|unsupported|not permitted|not supported|not present|too many|killed|waiting|x509|^[EFW]\d{4} /gim;

export function tellsOfTrouble(text: string): boolean {
  return text.search(TROUBLE) >= 0;
}

interface NumberedLine {
  text: string;
  line: number;
}

/** Keeps the last lines of a log, and the latest of each distinct line that tells of trouble. Memory stays flat. */
export class UsefulLog {
  readonly #trouble = new Map<string, NumberedLine>();
  #last: NumberedLine[] = [];

  /** Takes whole lines, of which the first has this number. */
  push(block: string, firstLine: number): void {
    this.#keepTrouble(block, firstLine);
    this.#keepLast(block, firstLine);
  }

  lines(source: Source): Line[] {
    const byNumber = new Map([...this.#trouble.values(), ...this.#last].map(({ line, text }) => [line, text]));
    return [...byNumber]
      .sort(([a], [b]) => a - b)
      .map(([line, text]) => ({ text: detached(withoutColour(text).trimEnd()), origin: { source, line } }));
  }

  #keepTrouble(block: string, firstLine: number): void {
    let [line, counted] = [firstLine, 0];
    const found = new Map<string, NumberedLine>();
    TROUBLE.lastIndex = 0;
    for (let match = TROUBLE.exec(block); match; match = TROUBLE.exec(block)) {
      const start = block.lastIndexOf('\n', match.index) + 1;
      const newline = block.indexOf('\n', match.index);
      const end = newline < 0 ? block.length : newline;
      line += countLines(block, counted, start);
      counted = start;
      const text = shorten(block.slice(start, end), LINE_LENGTH);
      // Repeats differ only in their times and counters.
      const key = text.replace(/\d[\da-f:.TZ-]*/g, '');
      found.delete(key);
      found.set(key, { text, line });
      TROUBLE.lastIndex = end;
    }
    for (const [key, { text, line }] of [...found].slice(-TROUBLE_LINES)) {
      this.#trouble.delete(key);
      this.#trouble.set(detached(key), { text: detached(text), line });
    }
    for (const key of [...this.#trouble.keys()].slice(0, -TROUBLE_LINES)) this.#trouble.delete(key);
  }

  #keepLast(block: string, firstLine: number): void {
    const last: NumberedLine[] = [];
    let line = firstLine + countLines(block);
    for (let end = block.length; end > 0 && last.length < LAST_LINES; line--) {
      const start = block.lastIndexOf('\n', end - 1) + 1;
      const text = block.slice(start, end);
      if (text.trim() !== '') last.unshift({ text: shorten(text, LINE_LENGTH), line });
      end = start - 1;
    }
    this.#last = [...this.#last, ...last].slice(-LAST_LINES);
  }
}

/** The part of a log that is worth keeping. */
export function usefulLogLines(text: string, source: Source): Line[] {
  const log = new UsefulLog();
  log.push(text, 1);
  return log.lines(source);
}
