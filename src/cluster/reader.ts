import { setMaxListeners } from 'node:events';
import { unique } from '../base/collections.ts';
import { MINUTE } from '../base/duration.ts';
import {
  coalesced,
  type ConsoleNeeds,
  isNarrow,
  keyOfNeed,
  type LogNeed,
  type Needs,
  needsOf,
  type ObjectNeed,
} from '../model/needs/index.ts';
import { placed } from '../model/path/connection.ts';
import type { LogOptions } from '../read/useful-log.ts';
import type { Connection } from '../snapshot/connection.ts';
import type { Gap, Question } from '../snapshot/contents.ts';
import { isClusterScoped, kindInfo, KINDS } from '../snapshot/kinds.ts';
import type { Snapshot } from '../snapshot/snapshot.ts';
import { ApiError, hasStatus, notKubernetes } from './api-error.ts';
import type { ClusterClient } from './client.ts';
import { type QuestionOptions, resolveQuestion } from './question.ts';
import { readConsoles } from './read-consoles.ts';
import { readLogs } from './read-logs.ts';
import { ClusterRead } from './reading.ts';

export interface ReaderOptions extends QuestionOptions, LogOptions {
  /** The `--kubeconfig` that the client was given. */
  kubeconfig?: string;
  /** Also read the consoles of guests. `wait`, `fix` and `preflight` go by what Kubernetes reports. */
  readsConsoles?: boolean;
  /** For `reach`: its target is the one in `targets`. */
  connection?: Connection;
  /** Told, in a few words, how far the reading has got. */
  onProgress?: (status: string) => void;
}

export interface LogNeeds extends Pick<Needs, 'ownLines'> {
  logs: LogNeed[];
  guests: ConsoleNeeds;
}

const TIME_LIMIT = 3 * MINUTE;
/** The most objects that a list marked `ifFew` may hold. */
const FEW = 60;

function gapOf({ kind, namespace }: ObjectNeed, error: ApiError): Gap {
  const what = `${kindInfo(kind)?.plural ?? `${kind} objects`}${namespace ? ` in ${namespace}` : ''}`;
  if (error.status !== 403) return { what, why: error.message, kind, namespace };
  const isEverywhere = !namespace && !isClusterScoped(kind);
  return {
    what,
    why: `you may not read them${isEverywhere ? ' cluster-wide' : ''}`,
    kind,
    namespace,
    forbidden: true,
  };
}

function whyUnreachable(error: ApiError): string {
  if (error.status === 401) return 'it did not accept your credentials; log in again';
  return (error.status === 404 ? notKubernetes() : error).message;
}

/** Reads what a question needs, round by round. What cannot be read becomes a gap, and the rest goes on. */
export class ClusterReader {
  readonly reading: ClusterRead;
  /** Each need that was met, with the version to watch it from if it was a list. */
  readonly met: { need: ObjectNeed; resourceVersion?: string }[] = [];
  readonly #asked = new Set<string>();
  /** Set once the server has stopped answering, after which asking for more would only take longer. */
  #silence?: ApiError;

  constructor(
    readonly client: ClusterClient,
    private readonly options: ReaderOptions = {},
  ) {
    const { context, namespace: defaultNamespace, overrides } = client;
    this.reading = new ClusterRead({
      live: true,
      skipsGuests: !options.readsConsoles,
      context,
      kubeconfig: options.kubeconfig,
      overrides,
      defaultNamespace,
    });
  }

  /** `more` is read besides what the question needs. */
  async read(more: readonly ObjectNeed[] = []): Promise<Snapshot> {
    const question = await this.#introduce();
    if (!question) return this.snapshot();
    const snapshot = await this.catchUp(more);
    const needs = this.logNeedsOf(snapshot);
    if (needs.logs.length + needs.guests.wanted.length + needs.guests.passedOver === 0 || this.#silence)
      return snapshot;
    this.options.onProgress?.('reading logs');
    await this.readLogs(needs);
    return this.snapshot();
  }

  logNeedsOf(snapshot: Snapshot): LogNeeds {
    const { logs, consoles, ownLines } = needsOf(snapshot, this.reading.cluster.question ?? { targets: [] });
    return { logs: logs(), guests: this.options.readsConsoles ? consoles() : { wanted: [], passedOver: 0 }, ownLines };
  }

  /** These take the place of any logs that were read before. */
  async readLogs({ logs, guests, ownLines }: LogNeeds): Promise<void> {
    const found = new ClusterRead(this.reading.cluster, this.reading.source);
    await readLogs(this.client, logs, ownLines, found, this.options);
    await readConsoles(this.client, guests, found);
    this.reading.replaceLogs(found);
  }

  /** Fetches what the objects read so far show to be needed too, until nothing is new. */
  async catchUp(more: readonly ObjectNeed[] = []): Promise<Snapshot> {
    const { question = { targets: [] } } = this.reading.cluster;
    const isNew = (need: ObjectNeed): boolean => !this.#asked.has(keyOfNeed(need));
    let signal: AbortSignal | undefined;
    for (let extra = more; ; extra = []) {
      const snapshot = this.snapshot();
      const round = coalesced(snapshot, [...needsOf(snapshot, question).objects, ...extra].filter(isNew)).filter(isNew);
      if (round.length === 0) return snapshot;
      signal ??= AbortSignal.timeout(TIME_LIMIT);
      setMaxListeners(0, signal);
      await this.fetch(round, signal);
    }
  }

  async fetch(needs: readonly ObjectNeed[], signal?: AbortSignal): Promise<void> {
    let done = 0;
    const failures = await Promise.all(
      needs.map(async (need) => {
        this.#asked.add(keyOfNeed(need));
        const failure = await this.#attempt(need, signal);
        this.options.onProgress?.(`read ${this.reading.size} objects, ${++done} of ${needs.length} lists`);
        return failure;
      }),
    );
    const unanswered = failures.filter((failure) => /^(?:Timeout|Aborted|Unreachable)$/.test(failure?.reason ?? ''));
    if (unanswered.length >= Math.max(3, failures.length / 2)) this.#silence ??= unanswered[0];
  }

  snapshot(): Snapshot {
    return this.reading.snapshot(this.client.transport.now());
  }

  /** Learns the server's version and kinds. Undefined if it cannot be talked to. */
  async #introduce(): Promise<Question | undefined> {
    const { client, reading } = this;
    const server = client.transport.route.description;
    try {
      await client.transport.logIn();
      this.options.onProgress?.(`connecting to ${server}`);
      const [version, dead] = await Promise.allSettled([client.version(), client.discovery.deadApis()]);
      if (version.status === 'rejected' && dead.status === 'rejected') throw version.reason;
      for (const api of dead.status === 'fulfilled' ? dead.value : []) {
        reading.addGap({ what: `the API ${api}`, why: 'it is registered, but does not answer' });
      }
      const question = await resolveQuestion(client, this.options);
      const kinds = unique([...KINDS, ...question.targets].map(({ kind }) => kind));
      const served = await Promise.all(kinds.map((kind) => client.discovery.resolve(kind)));
      reading.cluster = {
        ...reading.cluster,
        question,
        connection: this.options.connection && placed(this.options.connection, question.targets[0]),
        kubernetesVersion: version.status === 'fulfilled' ? version.value : undefined,
        unservedKinds: kinds.filter((_, index) => !served[index]),
      };
      return question;
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      reading.addGap({ what: `the cluster at ${server}`, why: whyUnreachable(error) });
      return undefined;
    }
  }

  async #attempt(need: ObjectNeed, signal: AbortSignal | undefined): Promise<ApiError | undefined> {
    try {
      if (this.#silence) throw this.#silence;
      await this.#meet(need, signal);
      return undefined;
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      const { kind, namespace, isGuess } = need;
      if (error.reason === 'NotServed') this.reading.listings.push({ kind, namespace });
      else if (!(isGuess && hasStatus(error, 403))) this.reading.addGap(gapOf(need, error));
      return error;
    }
  }

  async #meet(need: ObjectNeed, signal: AbortSignal | undefined): Promise<void> {
    const { client, reading } = this;
    const { kind, namespace, name, labelSelector, fieldSelector, ifFew } = need;
    if (name) {
      const object = await client.get({ kind, namespace, name }, signal);
      if (object) reading.add(object);
      reading.listings.push({ kind, namespace, name });
      this.met.push({ need });
      return;
    }
    const selection = { namespace, labelSelector, fieldSelector, signal };
    const list = ifFew ? await client.listIfFew(kind, FEW, selection) : await client.list(kind, selection);
    if (!list) return;
    for (const item of list.items) reading.add(item);
    if (!isNarrow({ ...need, ifFew: undefined })) reading.listings.push({ kind, namespace });
    this.met.push({ need, resourceVersion: list.resourceVersion });
  }
}
