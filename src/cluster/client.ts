import { SECOND } from '../base/duration.ts';
import { InputError } from '../base/errors.ts';
import { isRecord, tryParseJson } from '../base/json.ts';
import type { Overrides } from '../snapshot/contents.ts';
import type { Metadata } from '../snapshot/objects/index.ts';
import type { Ref } from '../snapshot/ref.ts';
import { ApiError, hasStatus, notKubernetes, refusal } from './api-error.ts';
import type { Address, ApiObject, LogOptions, ObjectList, Selection, WatchEvent, WriteOptions } from './api-types.ts';
import { type Destination, findDestination } from './destination.ts';
import { type ApiResource, apiVersionOf, Discovery, snapshotKindOf } from './discovery.ts';
import { hasBulkyManagedFields, withoutManagedFields } from './managed-fields.ts';
import { collectionPath, segment } from './paths.ts';
import { routeTo } from './route.ts';
import { type ApiRequest, type ClientOptions, Transport } from './transport.ts';

interface Page {
  items?: Partial<ApiObject>[] | null;
  metadata?: { continue?: string; resourceVersion?: string };
}

const PAGE_SIZE = 500;
const WATCH_SECONDS = 120;
const METADATA_ONLY = 'application/json;as=PartialObjectMetadataList;g=meta.k8s.io;v=v1, application/json';
const PATCH_TYPES = {
  merge: 'application/merge-patch+json',
  json: 'application/json-patch+json',
  strategic: 'application/strategic-merge-patch+json',
  apply: 'application/apply-patch+yaml',
};

function withPreconditions(patch: object, preconditions: WriteOptions['preconditions']): object {
  const required = Object.entries(preconditions ?? {}).filter(([, value]) => value !== undefined);
  if (required.length === 0) return patch;
  if (Array.isArray(patch)) {
    // Writing the old value makes the server compare it, and refuse a changed object as it does for other patches.
    return [
      ...required.map(([key, value]) => ({ op: 'replace', path: `/metadata/${key}`, value })),
      ...(patch as unknown[]),
    ];
  }
  const { metadata } = patch as { metadata?: object };
  return { ...patch, metadata: { ...metadata, ...Object.fromEntries(required) } };
}

function writeQuery({ dryRun, isStrict }: WriteOptions): ApiRequest['query'] {
  return {
    dryRun: dryRun ? 'All' : undefined,
    fieldManager: 'virtwhy',
    fieldValidation: isStrict ? 'Strict' : undefined,
  };
}

/** One cluster. Methods reject with ApiError, or with InputError where the kubeconfig or a name is at fault. */
export class ClusterClient {
  readonly discovery: Discovery;
  /** Unset where none is used, as inside a pod. */
  readonly context?: string;
  /** That of the context. */
  readonly namespace: string;
  readonly overrides: Overrides;

  constructor(
    destination: Destination,
    /** For what has no method here, such as a subresource. */
    readonly transport: Transport,
  ) {
    this.discovery = new Discovery(transport);
    this.context = destination.context;
    this.namespace = destination.namespace;
    this.overrides = destination.overrides;
  }

  async version(): Promise<string> {
    const { gitVersion } = await this.transport.json({ path: '/version' });
    if (typeof gitVersion === 'string') return gitVersion;
    throw notKubernetes();
  }

  /** Undefined if there is no such object, or no such kind. */
  async get(address: Address, signal?: AbortSignal): Promise<ApiObject | undefined> {
    try {
      return (await this.transport.json({ path: await this.pathOf(address), signal })) as ApiObject;
    } catch (error) {
      if (hasStatus(error, 404) && /^(NotFound|NotServed)$/.test(error.reason)) return undefined;
      throw error;
    }
  }

  /** Every page. A kind that is not served rejects with the reason `NotServed`. */
  async list(kind: string, selection: Selection = {}): Promise<ObjectList> {
    const resource = await this.#resource(kind, selection.apiVersion);
    try {
      return await this.#listPages(resource, selection, PAGE_SIZE);
    } catch (error) {
      // The continue token expired between two pages, and might again: ask for all at once, as client-go does.
      if (hasStatus(error, 410)) return this.#listPages(resource, selection, undefined);
      throw error;
    }
  }

  /** One request. Undefined if there are more than `limit`. */
  async listIfFew(kind: string, limit: number, selection: Selection = {}): Promise<ObjectList | undefined> {
    const page = await this.#page(await this.#resource(kind, selection.apiVersion), selection, limit);
    return page.next ? undefined : page;
  }

  /**
   * One connection, which the server ends after some minutes: watch again from the last version seen.
   * Status 410 means that the version is too old: list again.
   */
  async *watch(
    kind: string,
    options: Selection & { resourceVersion: string; seconds?: number },
  ): AsyncGenerator<WatchEvent> {
    const { namespace, labelSelector, fieldSelector, resourceVersion, seconds = WATCH_SECONDS, signal } = options;
    const path = collectionPath(await this.#resource(kind, options.apiVersion), namespace);
    const query = {
      watch: true,
      allowWatchBookmarks: true,
      timeoutSeconds: seconds,
      resourceVersion,
      labelSelector,
      fieldSelector,
    };
    for await (const line of this.transport.lines({ path, query, signal }, (seconds + 5) * SECOND)) {
      if (line.trim() === '') continue;
      const event = tryParseJson(line);
      if (!isRecord(event) || !isRecord(event.object))
        throw new ApiError('the watch sent something unreadable', 'Reset');
      if (event.type === 'ERROR') throw refusal(Number(event.object.code), JSON.stringify(event.object));
      yield event as unknown as WatchEvent;
    }
  }

  async logs(pod: Ref, options: LogOptions = {}): Promise<string> {
    const { container, previous, tailLines, limitBytes, timestamps, timeout } = options;
    const query = { container, previous: previous || undefined, tailLines, limitBytes, timestamps };
    return this.transport.text({ path: `${await this.pathOf(pod)}/log`, query, timeout });
  }

  async create(
    object: { apiVersion?: string; kind: string; metadata?: Partial<Metadata> },
    options: WriteOptions = {},
  ): Promise<ApiObject> {
    const resource = await this.#resource(object.kind, object.apiVersion);
    const path = collectionPath(resource, object.metadata?.namespace ?? this.namespace);
    const body = { ...object, apiVersion: object.apiVersion ?? apiVersionOf(resource), kind: resource.kind };
    const { onWarning } = options;
    return (await this.transport.json({
      method: 'POST',
      path,
      query: writeQuery(options),
      body,
      onWarning,
    })) as ApiObject;
  }

  /** `apply` is server-side apply, taking over any fields that others manage. */
  async patch(
    address: Address,
    patch: object,
    { type = 'merge', ...options }: WriteOptions & { type?: keyof typeof PATCH_TYPES } = {},
  ): Promise<ApiObject> {
    return (await this.transport.json({
      method: 'PATCH',
      path: await this.pathOf(address),
      query: { ...writeQuery(options), force: type === 'apply' || undefined },
      contentType: PATCH_TYPES[type],
      body: withPreconditions(patch, options.preconditions),
      onWarning: options.onWarning,
    })) as ApiObject;
  }

  /** Dependents go too, as with kubectl. */
  async delete(address: Address, options: WriteOptions & { gracePeriodSeconds?: number } = {}): Promise<void> {
    const { dryRun, preconditions, gracePeriodSeconds } = options;
    const body = {
      propagationPolicy: 'Background',
      dryRun: dryRun ? ['All'] : undefined,
      preconditions,
      gracePeriodSeconds,
    };
    await this.transport.json({ method: 'DELETE', path: await this.pathOf(address), body });
  }

  async pathOf({ kind, apiVersion, namespace, name }: Address): Promise<string> {
    return `${collectionPath(await this.#resource(kind, apiVersion), namespace ?? this.namespace)}/${segment(name)}`;
  }

  /** Ends all requests and watches, so that the process can end. */
  close(): void {
    this.transport.close();
  }

  async #resource(type: string, apiVersion?: string): Promise<ApiResource> {
    const resource = await this.discovery.resolve(type, apiVersion);
    if (!resource) throw new ApiError(`the server has no resource type "${type}"`, 'NotServed', 404);
    if (resource.kind === 'Secret' && resource.group === '') throw new InputError('virtwhy never reads Secrets.');
    return resource;
  }

  async #listPages(resource: ApiResource, selection: Selection, limit: number | undefined): Promise<ObjectList> {
    let page = await this.#page(resource, selection, limit);
    const pages = [page];
    while (page.next) pages.push((page = await this.#page(resource, selection, limit, page.next)));
    return { items: pages.flatMap(({ items }) => items), resourceVersion: page.resourceVersion };
  }

  async #page(
    resource: ApiResource,
    selection: Selection,
    limit?: number,
    token?: string,
  ): Promise<ObjectList & { next?: string }> {
    const { namespace, labelSelector, fieldSelector, versionsOnly, signal } = selection;
    const query = { labelSelector, fieldSelector, limit, continue: token };
    const { items, metadata }: Page = await this.transport.json(
      { path: collectionPath(resource, namespace), query, accept: versionsOnly ? METADATA_ONLY : undefined, signal },
      versionsOnly || hasBulkyManagedFields(snapshotKindOf(resource)) ? withoutManagedFields : undefined,
    );
    if (items !== null && !Array.isArray(items)) throw new ApiError('the answer is not a list', 'Unreadable');
    // The items of a built-in kind do not say what they are.
    const type = { apiVersion: apiVersionOf(resource), kind: resource.kind };
    return {
      items: (items ?? []).map((item) => Object.assign(item, type) as ApiObject),
      resourceVersion: metadata?.resourceVersion ?? '',
      next: metadata?.continue,
    };
  }
}

/** Reads the kubeconfig, and sends nothing yet. The caller must `close` the client. */
export async function connect(options: ClientOptions = {}): Promise<ClusterClient> {
  const destination = findDestination(options);
  const route = await (options.reuse?.routeTo(destination) ?? routeTo(destination));
  return new ClusterClient(destination, new Transport(destination, route, options));
}
