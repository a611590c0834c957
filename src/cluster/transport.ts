import { setMaxListeners } from 'node:events';
import type { OutgoingHttpHeaders } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { isDefined } from '../base/collections.ts';
import { SECOND } from '../base/duration.ts';
import { isRecord, tryParseJson } from '../base/json.ts';
import { ApiError, hasStatus, isUntrusted, notKubernetes, refusal } from './api-error.ts';
import { Credentials } from './credentials.ts';
import type { Destination } from './destination.ts';
import { type Reply, bytesOf, exchange, linesOf, type Patience, textOf } from './exchange.ts';
import { impersonationHeaders } from './impersonation.ts';
import { Limiter } from './limiter.ts';
import type { ConnectOptions } from './options.ts';
import { Redirects } from './redirects.ts';
import type { Reuse } from './reuse.ts';
import type { Route } from './route.ts';
import { warningsIn } from './warnings.ts';

export interface ClientOptions extends ConnectOptions {
  /** For a process that makes one client after another. */
  reuse?: Reuse;
}

export interface ApiRequest {
  method?: 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';
  path: string;
  query?: Record<string, string | number | boolean | undefined>;
  /** Sent as JSON. */
  body?: unknown;
  contentType?: string;
  accept?: string;
  headers?: OutgoingHttpHeaders;
  signal?: AbortSignal;
  /** Milliseconds, for a request that the rest can do without. It is repeated only when the server asks for that. */
  timeout?: number;
  /** Receives the server's Warning headers, such as those of Pod Security. */
  onWarning?: (warning: string) => void;
}

const PARALLEL_REQUESTS = 8;
const RETRIES = 4;
const SHORTEST_TOKEN = 6;
const FIRST_PAUSE = 100;
// A server that has never answered is given less time than one that is merely busy.
const FIRST_CONTACT: Patience = { first: 10 * SECOND, silence: 10 * SECOND, total: 10 * SECOND };
const USUAL: Patience = { first: 20 * SECOND, silence: 10 * SECOND, total: 60 * SECOND };

/** A gateway may quote the token that it refuses. A very short one could not be told from the words around it. */
function withoutToken(text: string, authorization = ''): string {
  const token = authorization.slice(authorization.indexOf(' ') + 1);
  return token.length < SHORTEST_TOKEN ? text : text.replaceAll(token, '[redacted]');
}

function pathOf({ path, query = {} }: ApiRequest): string {
  const pairs = Object.entries(query).flatMap(([key, value]) => (value === undefined ? [] : [[key, String(value)]]));
  return pairs.length > 0 ? `${path}?${new URLSearchParams(pairs).toString()}` : path;
}

function isWorthRepeating(error: ApiError, { method = 'GET', timeout }: ApiRequest): boolean {
  // A write that failed in any other way may have taken effect.
  return (
    error.status === 429 ||
    (method === 'GET' && !timeout && (error.reason === 'Reset' || hasStatus(error, 500, 502, 503, 504)))
  );
}

function isOverwhelmed(error: unknown): boolean {
  return error instanceof ApiError && (error.reason === 'Timeout' || error.status === 429);
}

/** HTTP to one API server: credentials, deadlines, retries and a bound on parallel requests. */
export class Transport {
  readonly #limiter = new Limiter(PARALLEL_REQUESTS);
  readonly #closer = new AbortController();
  readonly #credentials: Credentials;
  readonly #redirects: Redirects;
  /** Rancher and others serve each cluster under a path. */
  readonly #prefix: string;
  readonly #headers: OutgoingHttpHeaders;
  readonly #requestTimeout?: number;
  readonly #signals: AbortSignal[];
  readonly #retryAfter = new WeakMap<ApiError, number>();
  #clockOffset = 0;
  #answers = 0;

  constructor(
    destination: Destination,
    readonly route: Route,
    options: ClientOptions,
  ) {
    this.#signals = [this.#closer.signal, options.signal].filter(isDefined);
    setMaxListeners(0, ...this.#signals);
    this.#credentials = new Credentials(destination, AbortSignal.any(this.#signals), options.reuse?.logins);
    const encoding = destination.cluster.flag('disable-compression') ? 'identity' : 'gzip';
    this.#headers = { 'user-agent': 'virtwhy', 'accept-encoding': encoding, ...impersonationHeaders(destination.user) };
    this.#redirects = new Redirects(destination, route);
    this.#prefix = destination.server.pathname.replace(/\/$/, '');
    this.#requestTimeout = options.requestTimeout || undefined;
  }

  /** By the server's clock, which is the one that its objects' times come from. */
  now(): number {
    return Date.now() + this.#clockOffset;
  }

  /** Runs any login plugin now, so that nothing else is printed over its prompt. */
  async logIn(): Promise<void> {
    await this.#credentials.get();
  }

  text(request: ApiRequest): Promise<string> {
    return this.#inTurn(request, (answer) => textOf(answer.body));
  }

  bytes(request: ApiRequest): Promise<Buffer> {
    return this.#inTurn(request, ({ body }) => bytesOf(body));
  }

  /** `trim` takes out of the text what need not be parsed. */
  json(request: ApiRequest, trim = (text: string): string => text): Promise<Record<string, unknown>> {
    return this.#inTurn(request, async ({ body, headers }) => {
      const value = tryParseJson(trim(await textOf(body)));
      if (isRecord(value)) return value;
      if (headers['content-type']?.includes('json')) throw new ApiError('the answer was cut short', 'Reset');
      throw notKubernetes();
    });
  }

  /** A long answer, line by line. It takes no slot and is not repeated. */
  async *lines(request: ApiRequest, duration: number): AsyncGenerator<string> {
    const answer = await this.#send(request, {
      first: this.#patience(request).first,
      silence: duration,
      total: duration,
    });
    yield* linesOf(answer.body);
  }

  close(): void {
    if (this.#closer.signal.aborted) return;
    this.#closer.abort();
    this.route.close(this.#answers > 0);
    this.#redirects.close();
  }

  #patience({ timeout }: ApiRequest): Patience {
    const given = this.#requestTimeout ?? timeout;
    if (given) return { first: given, silence: given, total: given };
    return this.#answers === 0 ? FIRST_CONTACT : USUAL;
  }

  /** A request keeps its slot while it pauses, so that a server that asks for less gets less. */
  #inTurn<T>(request: ApiRequest, read: (answer: Reply) => Promise<T>): Promise<T> {
    let answersBefore = 0;
    return this.#limiter.run(
      () => {
        answersBefore = this.#answers;
        return this.#repeat(request, read);
      },
      // If nothing at all came through meanwhile, the requests in the queue may each wait as long, in vain.
      (error) => isOverwhelmed(error) && this.#answers === answersBefore,
    );
  }

  async #repeat<T>(request: ApiRequest, read: (answer: Reply) => Promise<T>): Promise<T> {
    await this.#credentials.get();
    const startedAt = Date.now();
    const patience = this.#patience(request);
    for (let attempt = 0; ; attempt++) {
      try {
        const result = await read(await this.#send(request, patience));
        this.#answers++;
        return result;
      } catch (error) {
        if (!(error instanceof ApiError)) throw error;
        const pause = this.#retryAfter.get(error) ?? FIRST_PAUSE * 2 ** attempt;
        // After a slow failure, another try would double the wait.
        const allowance = error.status === 429 ? patience.first : patience.first / 3;
        const hasTime = attempt < RETRIES && Date.now() + pause < startedAt + allowance;
        if (!hasTime || !isWorthRepeating(error, request)) throw error;
        // An abort ends the pause, and the next attempt reports it.
        await sleep(pause, undefined, { signal: AbortSignal.any(this.#signals) }).catch(() => {});
      }
    }
  }

  async #send(request: ApiRequest, patience: Patience, mayLogInAgain = true): Promise<Reply> {
    const credential = await this.#credentials.get();
    const { authorization, cert, key } = credential;
    const payload = request.body === undefined ? undefined : JSON.stringify(request.body);
    const headers: OutgoingHttpHeaders = {
      ...this.#headers,
      ...request.headers,
      accept: request.accept ?? 'application/json, */*',
      ...(payload && {
        'content-type': request.contentType ?? 'application/json',
        'content-length': Buffer.byteLength(payload),
      }),
    };
    const signals = [...this.#signals, request.signal].filter(isDefined);
    const answer = await this.#redirects.follow(
      { method: request.method, path: this.#prefix + pathOf(request), headers, cert, key },
      authorization,
      (route, options) => {
        const attempt = (): Promise<Reply> => exchange(route.request(options), payload, patience, signals);
        return attempt().catch((error: unknown) => {
          if (isUntrusted(error) && route.trustSystem()) return attempt();
          throw error;
        });
      },
    );
    this.#setClock(answer.headers.date);
    for (const warning of warningsIn(answer.headers.warning)) request.onWarning?.(withoutToken(warning, authorization));
    if (answer.status < 300) return answer;
    const error = refusal(answer.status, withoutToken(await textOf(answer.body), authorization));
    if (answer.status === 401 && mayLogInAgain && this.#credentials.discard(credential)) {
      return this.#send(request, patience, false);
    }
    const retryAfter = Number(answer.headers['retry-after']);
    if (retryAfter > 0) this.#retryAfter.set(error, retryAfter * SECOND);
    throw error;
  }

  #setClock(date: string | undefined): void {
    const offset = Date.parse(date ?? '') - Date.now();
    // The header has whole seconds only, so a small difference is none.
    if (!Number.isNaN(offset)) this.#clockOffset = Math.abs(offset) < 2 * SECOND ? 0 : offset;
  }
}
