// Resolves a name, connects, and reads who issued the certificate. Nothing is sent past the TLS handshake.
import { execFile } from 'node:child_process';
import type { LookupAddress } from 'node:dns';
import { lookup } from 'node:dns/promises';
import { once } from 'node:events';
import { connect, isIP, type Socket } from 'node:net';
import { connect as connectTls } from 'node:tls';
import { cached } from '../base/collections.ts';
import { SECOND } from '../base/duration.ts';
import { messageOf } from '../base/errors.ts';
import type { Reach } from '../snapshot/host.ts';
import type { Endpoint } from './endpoints.ts';

const STAGE_DEADLINE = 4 * SECOND;
const SSH_PORT = 22;
/** Any other port may speak something else, so that a failed handshake there is no fault. */
const TLS_PORTS = new Set([443, 6443]);

function codeOf(error: unknown): string {
  const first: unknown = error instanceof AggregateError ? error.errors[0] : error;
  return (first as NodeJS.ErrnoException).code ?? messageOf(first);
}

async function inTime<T>(work: Promise<T>, deadline: number): Promise<T> {
  let timer: NodeJS.Timeout | undefined;
  const expiry = new Promise<never>((_, reject) => {
    timer = setTimeout(() => reject(new Error('ETIMEDOUT')), deadline);
  });
  return Promise.race([work, expiry]).finally(() => clearTimeout(timer));
}

/**
 * Node runs two lookups at a time, cannot cancel one, and does not exit before it ends. So a program that can be killed
 * asks first. Where there is no getent, it fails at once, which does no harm.
 */
async function resolve(host: string, deadline: number): Promise<LookupAddress[]> {
  if (!isIP(host) && process.platform === 'linux') {
    await new Promise<void>((done, fail) => {
      execFile('getent', ['ahosts', host], { timeout: deadline }, (error) =>
        error?.killed ? fail(new Error('ETIMEDOUT')) : done(),
      );
    });
  }
  return inTime(lookup(host, { all: true }), deadline);
}

async function certificateOf(socket: Socket, host: string, deadline: number): Promise<Partial<Reach>> {
  // An untrusted certificate is the very thing to report.
  const secure = connectTls({ socket, host, servername: isIP(host) ? undefined : host, rejectUnauthorized: false });
  try {
    await inTime(once(secure, 'secureConnect'), deadline);
    const { O, CN } = (secure.getPeerCertificate().issuer ?? {}) as { O?: string; CN?: string };
    const issuer = [CN, O].flat().filter(Boolean).join(', ') || 'an unnamed issuer';
    return { issuer, distrust: secure.authorized ? undefined : String(secure.authorizationError) };
  } finally {
    secure.on('error', () => {}).destroy();
  }
}

async function reach({ host, port }: Endpoint, resolving: Promise<LookupAddress[]>, deadline: number): Promise<Reach> {
  const proxyConfigured = Boolean(process.env.HTTPS_PROXY || process.env.https_proxy);
  const result: Reach = { host, port, proxyConfigured };
  let stage: Reach['failedAt'] = 'resolve';
  let socket: Socket | undefined;
  try {
    const addresses = await resolving;
    result.address = addresses[0]?.address;
    stage = 'connect';
    socket = connect({ host, port, autoSelectFamily: true, lookup: (_name, _options, done) => done(null, addresses) });
    await inTime(once(socket, 'connect'), deadline);
    result.address = socket.remoteAddress;
    stage = 'tls';
    return port === SSH_PORT ? result : { ...result, ...(await certificateOf(socket, host, deadline)) };
  } catch (error) {
    return stage === 'tls' && !TLS_PORTS.has(port) ? result : { ...result, failedAt: stage, error: codeOf(error) };
  } finally {
    socket?.on('error', () => {}).destroy();
  }
}

export function reachAll(endpoints: readonly Endpoint[], deadline = STAGE_DEADLINE): Promise<Reach[]> {
  const lookups = new Map<string, Promise<LookupAddress[]>>();
  const addressesOf = (host: string): Promise<LookupAddress[]> => cached(lookups, host, () => resolve(host, deadline));
  return Promise.all(endpoints.map((endpoint) => reach(endpoint, addressesOf(endpoint.host), deadline)));
}
