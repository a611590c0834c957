// Follows every object of a cluster, so that a scenario's part of that can be kept.
import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import type { ApiObject } from '../../src/cluster/api-types.ts';
import type { ClusterClient } from '../../src/cluster/client.ts';
import { type ApiResource, apiVersionOf } from '../../src/cluster/discovery.ts';
import { shedBulk } from '../../src/read/objects/resource.ts';
import { KINDS } from '../../src/snapshot/kinds.ts';
import { type Change, type Entry, keyOfObject } from './timeline.ts';

const DISCOVERY_PAUSE = 2500;

export class Recorder {
  readonly #entries: Entry[] = [];
  readonly #followed = new Set<string>();
  readonly #closer = new AbortController();

  constructor(private readonly client: ClusterClient) {
    setMaxListeners(0, this.#closer.signal);
  }

  /** Resolves once the present state is known. */
  async start(): Promise<void> {
    await this.#discover();
    void this.#repeat(() => this.#discover());
  }

  stop(): void {
    this.#closer.abort();
  }

  get entries(): readonly Entry[] {
    return this.#entries;
  }

  #note(change: Change): void {
    this.#entries.push({ at: Date.now(), ...change });
  }

  async #repeat(work: () => Promise<void>): Promise<void> {
    while (!this.#closer.signal.aborted) {
      await work().catch(() => {});
      await sleep(DISCOVERY_PAUSE);
    }
  }

  async #discover(): Promise<void> {
    const { discovery } = this.client;
    discovery.forget();
    const resolved = await Promise.all(KINDS.map(({ kind }) => discovery.resolve(kind)));
    const served = resolved.filter((resource) => resource !== undefined);
    this.#note({ served, dead: await discovery.deadApis() });
    const added = served.filter(({ kind }) => !this.#followed.has(kind));
    for (const { kind } of added) this.#followed.add(kind);
    await Promise.all(added.map((resource) => new Promise<void>((listed) => this.#follow(resource, listed))));
  }

  #follow(resource: ApiResource, listed: () => void): void {
    const { kind } = resource;
    const { signal } = this.#closer;
    const present = new Map<string, ApiObject>();
    const put = (object: ApiObject): void => {
      shedBulk(object);
      present.set(keyOfObject(object), object);
      this.#note({ put: object });
    };
    const remove = ({ metadata: { namespace, name } }: ApiObject): void => {
      const gone = { apiVersion: apiVersionOf(resource), kind, metadata: { namespace, name } };
      present.delete(keyOfObject(gone));
      this.#note({ remove: gone });
    };
    void this.#repeat(async () => {
      const { items, resourceVersion } = await this.client.list(kind, { signal }).finally(listed);
      const found = new Set(items.map(keyOfObject));
      for (const [key, object] of present) if (!found.has(key)) remove(object);
      for (const item of items) put(item);
      for await (const { type, object } of this.client.watch(kind, { resourceVersion, seconds: 3600, signal })) {
        if (type === 'DELETED') remove(object);
        else if (type !== 'BOOKMARK') put(object);
      }
    });
  }
}
