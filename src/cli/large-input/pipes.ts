import { createReadStream } from 'node:fs';
import { HANDOVER } from './handover.ts';

/** An input that can be read only once. It keeps what was read, in case a child needs it again. */
class Pipe {
  readonly #kept: Uint8Array[] = [];
  #source?: AsyncIterator<Uint8Array>;

  constructor(private readonly path: string) {}

  async *read(): AsyncIterable<Uint8Array> {
    for (let chunk = await this.#pull(); chunk; chunk = await this.#pull()) yield chunk;
  }

  /** What was read, and then the rest. */
  async *readAgain(): AsyncIterable<Uint8Array> {
    do yield* this.#kept.splice(0);
    while ((await this.#pull()) || this.#kept.length > 0);
  }

  async #pull(): Promise<Uint8Array | undefined> {
    this.#source ??= streamOf(this.path)[Symbol.asyncIterator]();
    const next = await this.#source.next();
    if (next.done) return undefined;
    this.#kept.push(next.value);
    return next.value;
  }
}

/** Those that were opened, by their path. */
export const PIPES = new Map<string, Pipe>();

function streamOf(path: string): AsyncIterable<Uint8Array> {
  const fd = HANDOVER?.pipes[path];
  return path === '-' && fd === undefined ? process.stdin : createReadStream(path, { fd });
}

/** `-` is stdin. */
export function readPipe(path: string): AsyncIterable<Uint8Array> {
  if (HANDOVER) return streamOf(path);
  const pipe = PIPES.get(path) ?? new Pipe(path);
  PIPES.set(path, pipe);
  return pipe.read();
}
