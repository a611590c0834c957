import { mkdirSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { describe, expect, it, vi } from 'vitest';
import { InputError } from '../../src/base/errors.ts';
import { connect } from '../../src/cluster/client.ts';
import { Credentials } from '../../src/cluster/credentials.ts';
import { findDestination } from '../../src/cluster/destination.ts';
import { proxyFor } from '../../src/cluster/proxy.ts';
import { folderForSuite } from '../support/files.ts';

const directory = folderForSuite();

function file(name: string, content: string | Buffer | object): string {
  const path = join(directory, name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, typeof content === 'string' || Buffer.isBuffer(content) ? content : JSON.stringify(content));
  return path;
}

function config(name: string, cluster: object = {}, user: object = {}) {
  return {
    'current-context': name,
    clusters: [{ name, cluster: { server: 'https://127.0.0.1:1', ...cluster } }],
    users: [{ name, user }],
    contexts: [{ name, context: { cluster: name, user: name } }],
  };
}

const destinationOf = (cluster: object, user: object = {}) =>
  findDestination({ kubeconfig: file('one', config('a', cluster, user)) }, {});
const credentialsOf = (user: object, cluster: object = {}) =>
  new Credentials(destinationOf(cluster, user), new AbortController().signal);

describe('finding the cluster', () => {
  it('merges KUBECONFIG: the first definition wins, and missing or empty files are skipped', () => {
    const second = config('b');
    second.clusters.push({ name: 'a', cluster: { server: 'https://loser.example' } });
    const files = [
      join(directory, 'missing'),
      file('empty', ''),
      file('first', config('a', { server: 'winner.example:6443' })),
      file('second', second),
    ];
    const env = { KUBECONFIG: files.join(delimiter) };
    expect(findDestination({}, env)).toMatchObject({
      context: 'a',
      namespace: 'default',
      server: new URL('http://winner.example:6443'),
    });
    expect(findDestination({ context: 'b' }, env).context).toBe('b');
    expect(findDestination({ kubeconfig: files[3] }, env).context).toBe('b');
  });

  it.each([
    ['UTF-16', Buffer.from(`\ufeff${JSON.stringify(config('a'))}`, 'utf16le')],
    ['a byte order mark and CRLF', `\ufeff${JSON.stringify(config('a'), undefined, 1).replaceAll('\n', '\r\n')}`],
  ])('reads a file saved with %s', (_, content) => {
    expect(findDestination({ kubeconfig: file('saved', content) }, {}).context).toBe('a');
  });

  it("uses a pod's service account only when no kubeconfig names a context", async () => {
    const account = dirname(file('pod/token', 'projected\n'));
    file('pod/namespace', 'shop');
    const env = {
      KUBECONFIG: join(directory, 'missing'),
      KUBERNETES_SERVICE_HOST: 'fd00::1',
      KUBERNETES_SERVICE_PORT: '443',
    };
    const inPod = findDestination({}, env, account);
    expect([inPod.server.href, inPod.namespace, inPod.context]).toEqual(['https://[fd00::1]/', 'shop', undefined]);
    expect((await new Credentials(inPod, new AbortController().signal).get()).authorization).toBe('Bearer projected');
    expect(findDestination({}, { ...env, KUBECONFIG: file('own', config('a')) }, account).context).toBe('a');
    expect(findDestination({ token: 'given' }, env, account).user.fields).toEqual({ token: 'given' });
    expect(findDestination({ server: 'https://other.test' }, env, account).user.fields).toEqual({});
    expect(() => findDestination({ context: 'a' }, env, account)).toThrow('no context "a"');
  });

  it.each([
    ['', 'No cluster is configured'],
    ['users:\n- name: a\n  user: {token: hunter2\n', 'not valid YAML (line 4)'],
    [Buffer.from([0, 1, 2, 3]), 'not valid YAML'],
    ['just words', 'is not a kubeconfig'],
    [{ kind: 'Pod' }, 'is not a kubeconfig'],
    [{ clusters: 'a' }, 'must be a list'],
    [{ ...config('a'), 'current-context': '' }, 'Choose one with --context: a'],
    [{ ...config('a'), 'current-context': 'b' }, 'There is no context "b"'],
    [{ ...config('a'), clusters: null }, 'which the kubeconfig lacks'],
    [config('a', { 'insecure-skip-tls-verify': 'hunter2' }), 'must be true or false'],
    [config('a', { server: '' }), 'no valid server address'],
    [config('a', { server: { token: 'hunter2' } }), 'must be text'],
    [config('a', { 'certificate-authority': 'gone.crt' }), 'there is no such file'],
    [config('a', { 'certificate-authority-data': 'REDACTED' }), 'not a PEM certificate'],
    [config('a', { 'proxy-url': 'ftp://me:hunter2@127.0.0.1' }), 'not an http, https or socks5 address'],
    [config('a', {}, { token: 'hunter2\nhunter2' }), 'characters that no token has'],
    [config('a', {}, { 'client-certificate-data': btoa('hunter2'), 'client-key-data': btoa('hunter2') }), 'not usable'],
    [
      config('a', {}, { exec: { command: 'no-such-plugin', installHint: 'Get it from your admin.' } }),
      'is not installed. Get it',
    ],
  ])('refuses a bad kubeconfig without quoting it (%#)', async (content, message) => {
    const error = await connect({ kubeconfig: file('bad', content) })
      .then((client) => client.transport.logIn())
      .catch((thrown) => thrown);
    expect(error).toBeInstanceOf(InputError);
    expect(error.message).toContain(message);
    expect(error.message).not.toContain('hunter2');
  });
});

describe('credentials', () => {
  it('finds a file beside the kubeconfig, and reads it again after a refusal', async () => {
    file('token', 'old');
    const credentials = credentialsOf({ tokenFile: 'token' });
    const old = await credentials.get();
    file('token', 'new');
    expect(credentials.discard(old)).toBe(true);
    expect([old.authorization, (await credentials.get()).authorization]).toEqual(['Bearer old', 'Bearer new']);
  });

  it('sends none without TLS', async () => {
    expect(await credentialsOf({ token: 'a' }, { server: 'http://127.0.0.1:1' }).get()).toEqual({});
  });

  it('runs a plugin again only when its token has expired', async () => {
    const expiry = Date.now() + 3_600_000;
    const script = `printf '{"status":{"token":"%s","expirationTimestamp":"${new Date(expiry).toISOString()}"}}' $$`;
    const credentials = credentialsOf({ exec: { command: 'sh', args: ['-c', script] } });
    const [first, second] = await Promise.all([credentials.get(), credentials.get()]);
    expect(second).toBe(first);
    const clock = vi.spyOn(Date, 'now').mockReturnValue(expiry + 1);
    const renewed = await credentials.get().finally(() => clock.mockRestore());
    expect(renewed.authorization).not.toBe(first.authorization);
  });

  it.each([
    ['exit 7', 'failed with exit code 7'],
    ['echo hello', 'gave no credential'],
  ])('reports a plugin that does `%s`', async (script, message) => {
    await expect(credentialsOf({ exec: { command: 'sh', args: ['-c', script] } }).get()).rejects.toThrow(message);
  });
});

describe('proxies from the environment', () => {
  it.each([
    ['api.corp.example:6443', '', true],
    ['api.corp.example:6443', 'other.example, corp.example', false],
    ['api.corp.example:6443', '.corp.example', false],
    ['api.corp.example:6443', '*.corp.example', false],
    ['api.corp.example:6443', 'api.corp.example:6443', false],
    ['api.corp.example:6443', 'api.corp.example:443', true],
    ['api.corp.example:6443', 'rp.example', true],
    ['api.corp.example', '*', false],
    ['192.0.2.7', '192.0.2.0/24', false],
    ['192.0.2.7', '198.51.100.0/24,192.0.2.0/99,2.7', true],
    ['127.0.0.1:6443', '', false],
    ['[::1]:6443', '', false],
  ])('%s with NO_PROXY=%s is proxied: %s', (server, no_proxy, isProxied) => {
    const proxy = proxyFor(destinationOf({ server: `https://${server}` }), {
      HTTPS_PROXY: 'proxy.example:3128',
      no_proxy,
    });
    expect(proxy?.href).toBe(isProxied ? 'http://proxy.example:3128/' : undefined);
  });
});
