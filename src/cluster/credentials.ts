import { createSecureContext } from 'node:tls';
import { MINUTE, SECOND } from '../base/duration.ts';
import { InputError, messageOf } from '../base/errors.ts';
import type { Destination } from './destination.ts';
import { type Credential, runExecPlugin } from './exec-plugin.ts';
import type { Entry } from './kubeconfig.ts';

const PAUSE_AFTER_FAILED_LOGIN = 20 * SECOND;

/** As with kubectl, a token beside the file stands in for it while it cannot be read. */
function tokenInFile(user: Entry): string | undefined {
  try {
    return user.content('tokenFile')?.trim() || undefined;
  } catch (error) {
    if (user.text('token')) return undefined;
    throw error;
  }
}

function storedCredential(user: Entry): Credential {
  const [cert, key] = [user.content('client-certificate'), user.content('client-key')];
  // The kubelet rotates a pod's token file.
  const rotated = tokenInFile(user);
  // Renewing a legacy OIDC token would spend the refresh token, which only kubectl may write back.
  const legacy = user.section('auth-provider')?.section('config')?.text('id-token');
  const token = rotated ?? user.text('token')?.trim() ?? legacy;
  const login = user.text('username') && `${user.text('username')}:${user.text('password') ?? ''}`;
  const authorization = token ? `Bearer ${token}` : login && `Basic ${Buffer.from(login).toString('base64')}`;
  return { authorization, cert, key, expiresAt: user.text('tokenFile') ? Date.now() + MINUTE : undefined };
}

function assertUsable({ authorization = '', cert, key }: Credential, user: Entry): void {
  if (/[^ -~]/.test(authorization)) throw new InputError('The token holds characters that no token has.');
  if (!cert) return;
  if (!key) throw new InputError(`The client certificate of ${user.label} comes without its key.`);
  try {
    createSecureContext({ cert, key });
  } catch (error) {
    throw new InputError(`The client certificate or key of ${user.label} is not usable: ${messageOf(error)}.`);
  }
}

/** Obtains a credential once for any number of parallel requests, and again when it has run out. */
export class Credentials {
  #pending?: Promise<Credential>;
  #current?: Credential;
  #validUntil = 0;

  constructor(
    private readonly destination: Destination,
    private readonly signal: AbortSignal,
    /** What plugins gave to earlier clients. */
    private readonly logins = new Map<string, Credential>(),
  ) {}

  get(): Promise<Credential> {
    if (!this.#pending || Date.now() >= this.#validUntil) this.#pending = this.#renew();
    return this.#pending;
  }

  /** After a 401. Says whether asking again could give a different one. */
  discard(refused: Credential): boolean {
    const { user } = this.destination;
    if (!user.section('exec') && !user.text('tokenFile')) return false;
    if (refused === this.#current) this.#validUntil = 0;
    for (const [key, kept] of this.logins) if (kept === refused) this.logins.delete(key);
    return true;
  }

  async #renew(): Promise<Credential> {
    this.#current = undefined;
    this.#validUntil = Infinity;
    try {
      this.#current = await this.#obtain();
      this.#validUntil = this.#current.expiresAt ?? Infinity;
      return this.#current;
    } catch (error) {
      this.#validUntil = Date.now() + PAUSE_AFTER_FAILED_LOGIN;
      throw error;
    }
  }

  async #obtain(): Promise<Credential> {
    const { server, user } = this.destination;
    // Like kubectl, send nothing secret in the clear.
    if (server.protocol !== 'https:') return {};
    const stored = storedCredential(user);
    const exec = stored.authorization || stored.cert ? undefined : user.section('exec');
    const credential = exec ? await this.#logIn(exec) : stored;
    assertUsable(credential, user);
    return credential;
  }

  /** A credential that never expires is not kept, or a login as someone else would never count. */
  async #logIn(exec: Entry): Promise<Credential> {
    const { cluster } = this.destination;
    const key = JSON.stringify([exec.directory, exec.fields, cluster.fields]);
    const kept = this.logins.get(key);
    if (kept && Date.now() < (kept.expiresAt ?? 0)) return kept;
    const credential = await runExecPlugin(exec, cluster, this.signal);
    if (credential.expiresAt) this.logins.set(key, credential);
    return credential;
  }
}
