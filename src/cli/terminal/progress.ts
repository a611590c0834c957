import { SECOND } from '../../base/duration.ts';
import { formatBytes } from '../../base/quantity.ts';
import { count, printable } from '../../base/words.ts';
import type { BundleOptions } from '../../read/read.ts';
import type { Snapshot } from '../../snapshot/snapshot.ts';
import { readEvidence } from '../evidence-files.ts';
import { watchingHeap } from '../large-input/heap-watch.ts';
import { safeOnRunner } from '../runner.ts';

/** Not `performance.now()`, whose first use loads ten of Node's modules. */
const now = (): number => process.uptime() * SECOND;

/** Runs `work`, showing what it reports on stderr once it has taken over a second. */
export async function withProgress<T>(work: (onProgress: (text: string) => void) => Promise<T>): Promise<T> {
  const { stderr } = process;
  const interval = stderr.isTTY ? SECOND / 10 : 5 * SECOND;
  let due = now() + SECOND;
  let [latest, shown] = ['', ''];
  const show = (): void => {
    if (now() < due || latest === shown) return;
    [shown, due] = [latest, now() + interval];
    stderr.write(stderr.isTTY ? `\r\u001B[K${shown.slice(0, Math.max(20, stderr.columns - 1))}` : `${shown}\n`);
  };
  const timer = setInterval(show, SECOND / 10).unref();
  try {
    return await work((text) => {
      latest = safeOnRunner(printable(text));
      show();
    });
  } finally {
    clearInterval(timer);
    if (shown !== '' && stderr.isTTY) stderr.write('\r\u001B[K');
  }
}

export function readEvidenceWithProgress(paths: readonly string[], options: BundleOptions = {}): Promise<Snapshot> {
  return withProgress((show) =>
    readEvidence(paths, {
      ...options,
      onProgress: ({ name, files, bytes }) => show(`read ${count(files, 'file')}, ${formatBytes(bytes)}: ${name}`),
    }),
  );
}

/** For a command that has done nothing yet, and so can start again if the cluster is too large for this process. */
export function readLiveWithProgress<T>(
  read: (watching: { onProgress: (text: string) => void; signal: AbortSignal }) => Promise<T>,
): Promise<T> {
  return watchingHeap((signal) => withProgress((onProgress) => read({ onProgress, signal })));
}
