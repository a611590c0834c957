import { SECOND } from '../base/duration.ts';
import type { Destination } from './destination.ts';
import type { Credential } from './exec-plugin.ts';
import { type Route, routeTo } from './route.ts';
import { authorityOf } from './trust.ts';

/** A firewall may drop an older connection in silence, and a request on it would wait in vain. */
const LONGEST_IDLE = 30 * SECOND;

/** Node's agent itself keeps the connections of different client certificates apart. */
function keyOf({ server, cluster }: Destination): string {
  return JSON.stringify([server, cluster.fields, server.protocol === 'https:' && authorityOf(cluster)]);
}

/** What one client leaves to the next: its connections and its plugin's login, and never an answer. */
export class Reuse {
  readonly logins = new Map<string, Credential>();
  readonly #idle = new Map<string, { route: Route; timer: NodeJS.Timeout }>();

  /** A route serves one client at a time. */
  async routeTo(destination: Destination): Promise<Route> {
    const key = keyOf(destination);
    const route = this.#take(key) ?? (await routeTo(destination));
    return { ...route, close: (hasWorked) => (hasWorked ? this.#keep(key, route) : route.close()) };
  }

  #take(key: string): Route | undefined {
    const idle = this.#idle.get(key);
    this.#idle.delete(key);
    clearTimeout(idle?.timer);
    return idle?.route;
  }

  #keep(key: string, route: Route): void {
    this.#take(key)?.close();
    this.#idle.set(key, { route, timer: setTimeout(() => this.#take(key)?.close(), LONGEST_IDLE).unref() });
  }
}
