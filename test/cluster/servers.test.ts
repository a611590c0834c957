import { writeFileSync } from 'node:fs';
import { createServer, type RequestListener } from 'node:http';
import { createServer as createTcpServer } from 'node:net';
import { join } from 'node:path';
import { expect, it, onTestFinished, vi } from 'vitest';
import { connect } from '../../src/cluster/client.ts';
import { readCluster } from '../../src/cluster/read-cluster.ts';
import { readLogs } from '../../src/cluster/read-logs.ts';
import { ClusterRead } from '../../src/cluster/reading.ts';
import { Reuse } from '../../src/cluster/reuse.ts';
import { diagnose } from '../support/built-in.ts';
import { freePorts, listen } from '../lab/support/processes.ts';
import { runCli } from '../support/cli.ts';
import { folderForTest } from '../support/files.ts';

function kubeconfigFor(cluster: object): string {
  const directory = folderForTest();
  const contexts = [{ name: 'a', context: { cluster: 'a' } }];
  writeFileSync(
    join(directory, 'config'),
    JSON.stringify({ 'current-context': 'a', clusters: [{ name: 'a', cluster }], contexts }),
  );
  return join(directory, 'config');
}

async function serve(listener: RequestListener): Promise<string> {
  const server = createServer(listener);
  onTestFinished(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${await listen(server)}`;
}

async function clientFor(cluster: object) {
  const client = await connect({ kubeconfig: kubeconfigFor(cluster) });
  onTestFinished(() => client.close());
  return client;
}

it.each<[string, RequestListener, string]>([
  ['a web page', (_, response) => response.end('<html>Sign in</html>'), 'not that of a Kubernetes API server'],
  ['404', (_, response) => response.writeHead(404).end(), 'not that of a Kubernetes API server'],
  ['some other JSON', (_, response) => response.end('{"ok":true}'), 'not that of a Kubernetes API server'],
  ['a redirect', (_, response) => response.writeHead(302, { location: '/login' }).end(), 'HTTP 302'],
  ['silence', () => {}, 'no answer within 300ms'],
])('is unknown, in one line, when the server answers with %s', async (_, listener, why) => {
  const kubeconfig = kubeconfigFor({ server: await serve(listener) });
  const report = diagnose(await readCluster({ kubeconfig, requestTimeout: why.includes('within') ? 300 : undefined }));
  expect(report).toMatchObject({ verdict: 'unknown', headline: expect.stringContaining(why), notChecked: [{}] });
});

it('names an unreachable server and its proxy, without their passwords', async () => {
  const [port] = await freePorts(1);
  const kubeconfig = kubeconfigFor({
    server: 'https://me:hunter2@127.0.0.1:1',
    'proxy-url': `http://me:hunter2@127.0.0.1:${port}`,
  });
  const [gap] = (await readCluster({ kubeconfig })).contents.gaps;
  expect(gap).toEqual({
    what: `the cluster at https://127.0.0.1:1 (through the proxy 127.0.0.1:${port})`,
    why: 'the connection was refused',
  });
});

it('keeps the path of the server address', async () => {
  const server = await serve(({ url }, response) => response.end(JSON.stringify({ gitVersion: url })));
  expect(await (await clientFor({ server: `${server}/k8s/clusters/c-1/` })).version()).toBe(
    '/k8s/clusters/c-1/version',
  );
});

it.each(['http', 'socks5'])('ends when a %s proxy never grants the tunnel', async (scheme) => {
  const proxy = createTcpServer((socket) => socket.on('error', () => {}).resume());
  onTestFinished(() => void proxy.close());
  const kubeconfig = kubeconfigFor({
    server: 'https://127.0.0.1:1',
    'proxy-url': `${scheme}://127.0.0.1:${await listen(proxy)}`,
  });
  const { code, stdout } = await runCli(['--kubeconfig', kubeconfig, '--request-timeout', '200ms', '-o', 'json']);
  expect(JSON.parse(stdout).headline).toContain('no answer within 200ms');
  expect(code).toBe(3);
});

it.each([
  [{}, 'gzip'],
  [{ 'disable-compression': true }, 'identity'],
])('with %j asks for the encoding %s', async (settings, encoding) => {
  const server = await serve(({ headers }, response) =>
    response.end(JSON.stringify({ gitVersion: headers['accept-encoding'] })),
  );
  expect(await (await clientFor({ server, ...settings })).version()).toBe(encoding);
});

it('leaves a connection to the next client of that server, unless it failed or has been idle for long', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
  let status = 200;
  const sockets = new Set();
  const server = await serve(({ socket }, response) =>
    response.writeHead(status).end(JSON.stringify({ gitVersion: String(sockets.add(socket).size) })),
  );
  const reuse = new Reuse();
  const connectionsAfter = async (settings = {}) => {
    const client = await connect({ kubeconfig: kubeconfigFor({ server, ...settings }), reuse });
    return client.version().finally(() => client.close());
  };
  expect([await connectionsAfter(), await connectionsAfter()]).toEqual(['1', '1']);
  expect(await connectionsAfter({ 'tls-server-name': 'other' })).toBe('2');
  vi.advanceTimersByTime(30_000);
  expect(await connectionsAfter()).toBe('3');
  status = 401;
  await expect(connectionsAfter()).rejects.toMatchObject({ status });
  status = 200;
  expect(await connectionsAfter()).toBe('4');
});

it('does not repeat a write that may have taken effect', async () => {
  let calls = 0;
  const client = await clientFor({ server: await serve((_, response) => (calls++, response.writeHead(500).end())) });
  await expect(client.delete({ kind: 'Pod', name: 'a' })).rejects.toMatchObject({ status: 500 });
  expect(calls).toBe(1);
});

it('refuses a name that would change the path', async () => {
  const client = await clientFor({ server: await serve((_, response) => response.end('{}')) });
  await expect(client.get({ kind: 'Pod', name: '../secrets' })).rejects.toThrow('cannot be the name');
  await expect(client.list('Pod', { namespace: '..' })).rejects.toThrow('cannot be the name');
});

it('gives the events of a watch up to its error', async () => {
  const events = [
    { type: 'ADDED', object: { kind: 'Pod' } },
    { type: 'ERROR', object: { code: 410, reason: 'Expired', message: 'too old' } },
  ];
  const server = await serve((_, response) =>
    response.end(events.map((event) => `${JSON.stringify(event)}\n`).join('')),
  );
  const watch = (await clientFor({ server })).watch('Pod', { resourceVersion: '1' });
  expect((await watch.next()).value).toEqual(events[0]);
  await expect(watch.next()).rejects.toMatchObject({ status: 410, reason: 'Expired' });
});

it('reads a bounded number of logs, and says how many it left', async () => {
  let calls = 0;
  const client = await clientFor({ server: await serve((_, response) => response.end(`error ${calls++}`)) });
  const reading = new ClusterRead({});
  const needs = Array.from({ length: 500 }, (_, index) => ({
    pod: { kind: 'Pod', name: `p${index}` },
    container: 'c',
    previous: false,
  }));
  await readLogs(client, needs, (_, lines) => lines, reading);
  expect([calls, reading.logs.length]).toEqual([20, 20]);
  expect(reading.snapshot(0).contents.gaps).toMatchObject([{ what: '480 more logs' }]);
});
