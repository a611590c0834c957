// Reads what `virtwhy collect` writes (docs/bundles.md). It comes from a stranger, so all but a host's facts is decoded.
import { InputError } from '../../base/errors.ts';
import { type Fields, isRecord, tryParseJson } from '../../base/json.ts';
import type { SnapshotBuilder } from '../../snapshot/builder.ts';
import type { ClusterInfo, Gap, Line, Listing, Log, LooseLine, Question } from '../../snapshot/contents.ts';
import type { Ref } from '../../snapshot/ref.ts';
import type { Origin, Sighting, Source } from '../../snapshot/sighting.ts';
import { type Blocks, linesOf } from '../bytes/text-blocks.ts';
import { type Decoder, flag, list, number, oneOf, record, text } from '../decoders.ts';
import { toResource } from '../objects/resource.ts';

export const BUNDLE_VERSION = 1;

export function isCollected(head: string): boolean {
  return head.startsWith('{"virtwhyBundle":');
}

/** A record that lacks one of the required fields is dropped. */
function complete<T>(required: readonly (keyof T)[], fields: Parameters<typeof record<T>>[0]): Decoder<T> {
  const decode = record<T>(fields);
  return (value) => {
    const decoded = decode(value);
    return decoded && required.every((key) => key in decoded) ? (decoded as T) : undefined;
  };
}

const sources = list(complete<Omit<Source, 'locate'>>(['name'], { name: text, now: number }));
const ref = complete<Ref>(['kind', 'name'], { kind: text, namespace: text, name: text });
const listing = complete<Listing>(['kind'], { kind: text, namespace: text, name: text, isAssumed: flag });
const gap = complete<Gap>(['what', 'why'], {
  what: text,
  why: text,
  kind: text,
  namespace: text,
  forbidden: flag,
  hidesFaults: flag,
});
const cluster = record<Pick<ClusterInfo, 'kubernetesVersion' | 'unservedKinds' | 'question' | 'wasLive'>>({
  question: complete<Omit<Question, 'isAboutHistory'>>(['targets'], {
    targets: list(ref),
    namespace: text,
    selector: text,
  }),
  wasLive: flag,
  kubernetesVersion: text,
  unservedKinds: list(text),
});

const span: Decoder<[number, number]> = (value) => {
  const [start, end] = list(number)(value) ?? [];
  return start === undefined || end === undefined ? undefined : [start, end];
};

const cells: Decoder<Record<string, string>> = (value) =>
  isRecord(value) ? Object.fromEntries(Object.entries(value).map(([key, cell]) => [key, text(cell) ?? ''])) : undefined;

/** Gives a function that adds one record. */
function recordReader(header: Fields, into: SnapshotBuilder): (stored: Fields) => void {
  const known = sources(header.sources) ?? [];
  const source: Decoder<Source> = (index) => known[number(index) ?? -1];
  const origin = complete<Origin>(['source'], { source, line: number, span, cluster: number, time: number });
  const form = oneOf('whole', 'describe', 'table', 'fragment');
  const sighting = complete<Omit<Sighting, 'written'>>(['origin', 'form'], {
    origin,
    form,
    shown: list(text),
    cells,
    age: number,
    mayBeGone: flag,
  });
  const lines = list(complete<Line>(['text', 'origin'], { text, origin }));
  const log = complete<Log>(['pod', 'lines'], { pod: ref, container: text, previous: flag, lines });
  const voice = oneOf('program', 'prose', 'command');
  const line = complete<LooseLine>(['text', 'origin', 'voice'], {
    text,
    origin,
    voice,
    about: ref,
    isFromDump: flag,
    isQuoted: flag,
    isAlert: flag,
  });

  function keep<T>(value: T | undefined, values: T[]): void {
    if (value) values.push(value);
  }

  return (stored) => {
    const seen = sighting(stored.seen);
    // The sighting and its source's "now" are stored, and so must not be worked out again.
    const object = seen && toResource(stored.object, { origin: { source: { name: '' } }, form: 'fragment' });
    if (object) into.add(Object.assign(object, { seen }));
    if (isRecord(stored.host)) {
      const hostOrigin = origin(stored.host.origin);
      keep(hostOrigin && { ...stored.host, origin: hostOrigin }, into.hosts);
    }
    keep(log(stored.log), into.logs);
    keep(line(stored.line), into.lines);
    keep(gap(stored.gap), into.gaps);
    keep(listing(stored.listing), into.listings);
    into.cluster = cluster(stored.cluster) ?? into.cluster;
  };
}

function checkVersion(version: unknown): void {
  if (version === BUNDLE_VERSION) return;
  const given = typeof version === 'number' ? version : 'this one';
  throw new InputError(`this virtwhy reads bundles of version ${BUNDLE_VERSION}, not ${given}; upgrade it`);
}

export async function readCollected(blocks: Blocks, into: SnapshotBuilder): Promise<void> {
  let add: ((stored: Fields) => void) | undefined;
  let [lineNumber, isWhole] = [0, false];
  for await (const line of linesOf(blocks)) {
    lineNumber++;
    if (line.trim() === '') continue;
    const stored = tryParseJson(line);
    // Listings come last, so stopping here never makes a lost object look absent.
    if (!isRecord(stored)) throw new InputError(`line ${lineNumber}: the bundle is damaged from here on`);
    isWhole = stored.end === true;
    if (add) add(stored);
    else {
      checkVersion(stored.virtwhyBundle);
      add = recordReader(stored, into);
    }
  }
  if (!isWhole) throw new InputError('it is cut short');
}
