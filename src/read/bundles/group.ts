import { groupBy, uniqueBy } from '../../base/collections.ts';
import type { SnapshotBuilder } from '../../snapshot/builder.ts';
import type { Gap, Line, Listing, LooseLine } from '../../snapshot/contents.ts';
import type { Pod } from '../../snapshot/objects/index.ts';
import { refOf } from '../../snapshot/ref.ts';
import type { Source } from '../../snapshot/sighting.ts';
import type { LogOwner, Place } from './layouts.ts';

/** A log whose path follows no known layout. */
export interface UnplacedLog {
  source: Source;
  lines: Line[];
  /** Reads it as text of no known origin, if no pod claims it. */
  readLoose: () => Promise<void>;
}

/** Bounds on the search for a pod's name in a path. */
const [LONGEST_NAME, MOST_WORDS] = [400, 12];

/** Pods of several namespaces may share a name. Then the path must name one of those. */
function podAt(path: string, namesakes: readonly Pod[]): Pod | undefined {
  if (namesakes.length < 2) return namesakes[0];
  const parts = new Set(path.split(/[/_.]/));
  const named = namesakes.filter(({ metadata }) => parts.has(metadata.namespace ?? ''));
  return named.length === 1 ? named[0] : undefined;
}

/** Finds the pod in names such as `virt-handler-x7k2p.log`, `ns_pod_container.log` or `pod/container.log`. */
function ownerOf(path: string, pods: ReadonlyMap<string, readonly Pod[]>): LogOwner | undefined {
  const words = path
    .slice(-LONGEST_NAME)
    .split('/')
    .slice(-2)
    .join('/')
    .split(/(?=[/_.-])/);
  for (let length = Math.min(words.length, MOST_WORDS); length > 0; length--) {
    for (let start = 0; start + length <= words.length; start++) {
      const namesakes = pods.get(
        words
          .slice(start, start + length)
          .join('')
          .replace(/^[/_.-]/, ''),
      );
      if (!namesakes) continue;
      const pod = podAt(path, namesakes);
      if (!pod) return undefined;
      const rest = words.slice(start + length).join('');
      const names = [...(pod.spec?.initContainers ?? []), ...(pod.spec?.containers ?? [])].map(({ name }) => name);
      const named = names.filter((name) => rest.includes(name)).toSorted((a, b) => b.length - a.length);
      const container = named[0] ?? (names.length === 1 ? names[0] : undefined);
      return { pod: refOf(pod), container, ...(rest.includes('previous') && { previous: true }) };
    }
  }
  return undefined;
}

/** The files of one folder or archive, and what can only be said once all of them are read. */
export class Group {
  readonly gaps: Gap[] = [];
  readonly unplacedLogs: UnplacedLog[] = [];
  /** Proved by a folder that has a file for each object, and so only if no file was lost. */
  readonly folderListings: Listing[] = [];
  readonly #sources: Source[] = [];
  #isDump = false;

  /** The input is one text, which is an answer in itself even if it shows nothing: an empty List, say. */
  isLoneText = false;

  source(name: string, place: Place): Source {
    this.#isDump ||= place.holds === 'objects' && !place.isOrdinaryPath;
    const source = { name };
    this.#sources.push(source);
    return source;
  }

  async finish(into: SnapshotBuilder): Promise<void> {
    await this.#placeLogs(into);
    if (this.#isDump) this.#markLines(into.lines);
    const isWhole = ({ kind }: Listing): boolean =>
      this.gaps.every((gap) => gap.kind !== undefined && gap.kind !== kind);
    const listings = uniqueBy(this.folderListings, ({ kind, namespace }) => `${kind}/${namespace}`);
    for (const listing of listings.filter(isWhole)) into.listings.push(listing);
    for (const gap of this.gaps) into.gaps.push(gap);
    const now = this.#sources.reduce((latest, source) => Math.max(latest, source.now ?? 0), 0);
    if (now > 0) for (const source of this.#sources) source.now = now;
  }

  #markLines(lines: readonly LooseLine[]): void {
    const sources = new Set(this.#sources);
    for (const line of lines) {
      if (line.voice === 'program' && sources.has(line.origin.source)) line.isFromDump = true;
    }
  }

  async #placeLogs(into: SnapshotBuilder): Promise<void> {
    if (this.unplacedLogs.length === 0) return;
    const pods = groupBy(into.build().all('Pod'), ({ metadata }) => metadata.name);
    for (const { source, lines, readLoose } of this.unplacedLogs) {
      const owner = ownerOf(source.name, pods);
      if (owner) into.logs.push({ ...owner, lines });
      else await readLoose();
    }
  }
}
