// V8 aborts a process whose heap is full, and only another process can report that. So a command starts here, and starts
// again as a child once its input proves large enough to be a risk. Nothing has been printed or changed by then.
import { HANDOVER } from './handover.ts';

/** Ends the reading, so that the command can start again as a child. */
export class LargeInput extends Error {}

/** Any heap that can start the command holds this much. */
const ALWAYS_FITS = 128 * 1024;
/** Well above what a byte of input can take on the heap. Real dumps take about one. */
const HEAP_FOR_EACH_BYTE = 200;

/** How much one reading may take in without a child. */
export class Budget {
  #most?: number;
  #spent = 0;
  #isOver = false;

  spend(bytes: number): void {
    this.check((this.#spent += bytes));
  }

  /** Throws LargeInput if this many bytes might fill the heap. */
  check(bytes: number): void {
    if (HANDOVER || bytes < ALWAYS_FITS) return;
    // Loading node:v8 takes some milliseconds, which a paste should not pay.
    this.#most ??= process.getBuiltinModule('node:v8').getHeapStatistics().total_available_size / HEAP_FOR_EACH_BYTE;
    this.#isOver ||= bytes > this.#most;
    if (this.#isOver) throw new LargeInput();
  }

  /** A reader may take LargeInput for a fault of one file, and go on or report that. */
  guard<T>(read: () => Promise<T>): Promise<T> {
    return read().finally(() => {
      if (this.#isOver) throw new LargeInput();
    });
  }
}
