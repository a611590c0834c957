import type { OutgoingHttpHeaders } from 'node:http';
import type { RequestOptions } from 'node:https';
import { cached } from '../base/collections.ts';
import { ApiError } from './api-error.ts';
import type { Destination } from './destination.ts';
import { type Reply, bytesOf } from './exchange.ts';
import { type Route, routeTo } from './route.ts';

/** As many as Go's client follows. */
const MOST_REQUESTS = 10;

type Send = (route: Route, options: RequestOptions) => Promise<Reply>;

function nextUrl({ status, headers: { location } }: Reply, from: URL, method = 'GET'): URL | undefined {
  // After 301, 302 or 303 a write would go on as a GET, and seem to have worked.
  const keepsMethod = status === 307 || status === 308 || (method === 'GET' && status >= 301 && status <= 303);
  return keepsMethod && location && URL.canParse(location, from.href) ? new URL(location, from) : undefined;
}

function redirected(how: string): ApiError {
  return new ApiError(`it redirects ${how}`, 'Unreachable');
}

/** Follows redirects. Unlike kubectl, it keeps the token from every server but the one that it is meant for. */
export class Redirects {
  readonly #routes = new Map<string, Promise<Route>>();

  constructor(
    private readonly destination: Destination,
    private readonly home: Route,
  ) {}

  async follow(
    options: Omit<RequestOptions, 'headers'> & { path: string; headers: OutgoingHttpHeaders },
    authorization: string | undefined,
    send: Send,
  ): Promise<Reply> {
    const { origin } = this.destination.server;
    const atHome = { ...options, headers: { ...options.headers, ...(authorization && { authorization }) } };
    let url = new URL(origin + options.path);
    let answer = await send(this.home, atHome);
    // Once another server has chosen the path, the token stays behind even on the way back.
    let stranger: string | undefined;
    for (let sent = 1; ; sent++) {
      const next = nextUrl(answer, url, options.method);
      const lacksToken = stranger && authorization && (answer.status === 401 || answer.status === 403);
      if (!next && !lacksToken) return answer;
      await bytesOf(answer.body);
      if (!next)
        throw redirected(`to ${stranger}, where your token is not sent; if you trust it, name it as the server`);
      if (sent === MOST_REQUESTS) throw redirected(`without end (HTTP ${answer.status})`);
      if (next.protocol !== 'https:' && next.protocol !== url.protocol) throw redirected('to an address without TLS');
      url = next;
      if (url.origin !== origin) stranger = url.origin;
      const hop = { ...(stranger ? options : atHome), path: url.pathname + url.search };
      answer = await send(await this.#routeTo(url.origin), hop).catch((error: unknown) => {
        if (!stranger || !(error instanceof ApiError)) throw error;
        throw new ApiError(`it redirects to ${stranger}, and there ${error.message}`, error.reason);
      });
    }
  }

  close(): void {
    for (const route of this.#routes.values()) route.then((made) => made.close()).catch(() => {});
  }

  async #routeTo(origin: string): Promise<Route> {
    if (origin === this.destination.server.origin) return this.home;
    return cached(this.#routes, origin, () => routeTo({ ...this.destination, server: new URL(origin) }));
  }
}
