// Node loads some thirty modules at the first use of process.stdout or process.stderr, which is a twentieth of the time
// that a paste takes. A report that goes to a pipe or a file needs none of them.
import { fstatSync, writeSync } from 'node:fs';
import { once } from '../base/collections.ts';

const STDOUT = 1;

/** Once a stream is in use, it may hold text that has to come first. */
let areStreamsUnused = false;

/** Listens to both streams from their first use on. */
export function onOutputError(listener: (error: NodeJS.ErrnoException) => void): void {
  areStreamsUnused = true;
  for (const name of ['stdout', 'stderr'] as const) {
    const { get: open } = Object.getOwnPropertyDescriptor(process, name) as { get: () => NodeJS.WriteStream };
    const get = once(() => {
      areStreamsUnused = false;
      return open().on('error', listener);
    });
    Object.defineProperty(process, name, { get });
  }
}

/** Undefined where stdout is no terminal, and can be written without its stream. */
export function stdoutStream(): NodeJS.WriteStream | undefined {
  const isPlain = areStreamsUnused && process.platform !== 'win32' && !fstatSync(STDOUT).isCharacterDevice();
  return isPlain ? undefined : process.stdout;
}

export function print(text: string): void {
  const bytes = Buffer.from(text);
  let written = 0;
  try {
    if (!stdoutStream()) written = writeSync(STDOUT, bytes);
  } catch {
    // The stream waits for a pipe that is full, and reports any other fault.
  }
  if (written < bytes.length) process.stdout.write(bytes.subarray(written));
}
