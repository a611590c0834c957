import { cached } from '../base/collections.ts';

export const REDACTED = '[redacted]';

/** Numbers secrets, so that equal ones stay equal and a changed one still shows as a change. A hash could be guessed. */
export class Marks {
  readonly #marks = new Map<string, string>();

  markFor(secret: unknown): string {
    return cached(this.#marks, JSON.stringify(secret), () => REDACTED.replace(']', ` ${this.#marks.size + 1}]`));
  }
}

/** Whether the text holds a mark, with or without a number. */
export function holdsMark(text: string): boolean {
  return /\[redacted(?: \d+)?\]/i.test(text);
}
