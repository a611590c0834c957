import { InputError } from '../base/errors.ts';
import { listOf } from '../base/words.ts';
import { loadKubeconfig } from '../cluster/kubeconfig.ts';
import type { ConnectOptions } from '../cluster/options.ts';
import { Reuse } from '../cluster/reuse.ts';
import type { ClientOptions } from '../cluster/transport.ts';

/** The clusters that an agent may ask about. Whoever starts the server chooses them, the kubeconfig and the user. */
export class Clusters {
  readonly #server: ConnectOptions;
  readonly #reuse = new Reuse();
  #contexts: readonly string[];

  /** With no contexts named, the current one is taken now, so that `kubectl config use-context` does not move the agent. */
  constructor(server: ConnectOptions, contexts: readonly string[]) {
    this.#server = server;
    this.#contexts = contexts;
    try {
      this.#allowed();
    } catch (error) {
      // The tools that need no cluster still work, and the others meet this again.
      if (!(error instanceof InputError)) throw error;
    }
  }

  connectionFor(context: string | undefined, signal: AbortSignal): ClientOptions {
    const allowed = this.#allowed();
    if (context !== undefined && !allowed.includes(context)) {
      const names = listOf(
        allowed.map((name) => `"${name}"`),
        allowed.length,
      );
      const reached = names ? `the context${allowed.length > 1 ? 's' : ''} ${names} alone` : 'no context';
      throw new InputError(`this server was started for ${reached}; only whoever starts it can name others`);
    }
    return { ...this.#server, context: context ?? allowed[0], signal, reuse: this.#reuse };
  }

  /** Empty inside a pod, and until the kubeconfig has a current context. */
  #allowed(): readonly string[] {
    if (this.#contexts.length === 0) {
      const { currentContext } = loadKubeconfig(this.#server.kubeconfig);
      if (currentContext !== undefined) this.#contexts = [currentContext];
    }
    return this.#contexts;
  }
}
