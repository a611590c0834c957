import { X509Certificate } from 'node:crypto';
import { copyFileSync, mkdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { createServer as createTlsServer } from 'node:https';
import { connect as connectTcp, createServer as createTcpServer } from 'node:net';
import { join } from 'node:path';
import { beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { connect } from '../../src/cluster/client.ts';
import { readCluster } from '../../src/cluster/read-cluster.ts';
import { ClusterReader } from '../../src/cluster/reader.ts';
import { Reuse } from '../../src/cluster/reuse.ts';
import { diagnose } from '../support/built-in.ts';
import { run, runCli } from '../support/cli.ts';
import { ROOT } from '../support/paths.ts';
import { describeLab, faults, installPrograms, lacksPrograms, useFaultProxy, waitFor } from './support/index.ts';
import { addGuest, addKubeVirt } from './support/kubevirt.ts';
import { freePorts, listen } from './support/processes.ts';

const DEPLOY = join(ROOT, 'deploy');
const HELM = { helm: 'kubernetes-helm' };
const CRASH = 'qemu gave up for a reason nobody has seen before';
const LIST_PODS = { apiGroups: [''], resources: ['pods'], verbs: ['list'] };
/** A survey always says that it left the consoles of working VMs unread. */
const lacks = (gaps) => gaps.filter(({ what }) => !what.startsWith('whether the guests of'));
const vm = (namespace: string, name: string) => ({ kind: 'vm', namespace, name });

// Namespace `shop` is healthy; in `lab`, the VM `broken` is stuck.
describeLab('a live cluster', { scheduler: false, controllerManager: false }, (lab) => {
  const proxy = useFaultProxy(lab);
  const read = (options = {}) => readCluster({ kubeconfig: proxy.kubeconfig, ...options });
  const explain = async (options = {}) => diagnose(await read(options));
  const asked = (resource: string) => proxy.calls.filter((call) => call.resource === resource).map(({ url }) => url);
  const unchecked = (report) =>
    lacks(report.notChecked)
      .map(({ what, why }) => `${what}: ${why}`)
      .join('\n');
  let edits = 0;
  const kubeconfigWith = (edit: (config: any) => unknown) => {
    const config = JSON.parse(readFileSync(lab.kubeconfig, 'utf8'));
    edit(config);
    return lab.controlPlane.write(`edited-${edits++}`, config);
  };

  beforeAll(async () => {
    await Promise.all([addKubeVirt(lab), ...['shop', 'lab', 'crowd'].map((name) => lab.addNamespace(name))]);
    await Promise.all([addGuest(lab, 'shop', 'web'), addGuest(lab, 'shop', 'db')]);
    const pod = await addGuest(lab, 'lab', 'broken', { state: 'crashing' });
    lab.setLog(pod, 'compute', `starting\nerror: ${CRASH}\n`, { previous: true });
    await lab.api.create({ kind: 'Secret', metadata: { namespace: 'lab', name: 'keys' }, stringData: { a: 'b' } });
  });

  describe('reading', () => {
    it('explains from the command line, with the log of the failing container', async () => {
      const { code, stdout } = await runCli([], { env: proxy.env });
      expect(stdout).toContain(CRASH);
      expect(stdout).toContain('context lab');
      expect(code).toBe(1);
      const logs = proxy.calls.filter(({ url }) => url.pathname.endsWith('/log'));
      expect(logs.map(({ url }) => url.pathname.split('/')[6])).toEqual(Array(2).fill('virt-launcher-broken-x7k2p'));
    });

    it('lists each kind once, gently, and never Secrets or ConfigMaps', async () => {
      const snapshot = await read();
      const lists = proxy.calls.filter(({ url }) => !url.pathname.endsWith('/log')).map(({ url }) => url.pathname);
      expect(new Set(lists).size).toBe(lists.length);
      expect(lists.filter((path) => /secrets|configmaps|\/namespaces\/./.test(path))).toEqual([]);
      expect(proxy.calls.every(({ method }) => method === 'GET')).toBe(true);
      expect(proxy.peak).toBeLessThanOrEqual(8);
      expect(snapshot.contents.gaps).toMatchObject([{ what: 'whether the guests of 2 running VMs booted' }]);
      expect(snapshot.contents.cluster.kubernetesVersion).toMatch(/^v1\./);
    });

    it('reads only the chain of a named VM', async () => {
      const snapshot = await read({ targets: [vm('shop', 'web')] });
      expect(diagnose(snapshot).verdict).toBe('healthy');
      const inShop = snapshot.contents.objects.filter(({ metadata }) => metadata.namespace === 'shop');
      expect(inShop.map(({ metadata }) => metadata.name).toSorted()).toEqual(['virt-launcher-web-x7k2p', 'web', 'web']);
    });

    it("finds a named VM's fault without listing the cluster's pods", async () => {
      const { username, kubeconfig } = await lab.addUser('audited', {
        rules: [{ apiGroups: ['*'], resources: ['*'], verbs: ['get', 'list'] }],
      });
      const report = await explain({ kubeconfig, targets: [vm('lab', 'broken')] });

      const pods = lab.auditLog(username).filter(({ objectRef }) => objectRef?.resource === 'pods');
      expect(new Set(pods.map(({ objectRef }) => objectRef.namespace))).toEqual(new Set(['kubevirt', 'lab']));
      const [surveyed] = (await explain({ kubeconfig })).findings;
      // A second may pass between the two readings.
      expect(report.findings[0]).toEqual({ ...surveyed, since: { ...surveyed.since, secondsAgo: expect.any(Number) } });
    });

    it.each([
      ['Insufficient memory', true],
      ['Insufficient example.com/gpu', false],
    ])("after %s, listing the cluster's pods is %s", async (reason, isListed) => {
      const name = `big-${isListed}`;
      const pod = await addGuest(lab, 'crowd', name, { state: 'unscheduled' });
      onTestFinished(() =>
        Promise.all([
          lab.api.delete(pod),
          ...['VirtualMachine', 'VirtualMachineInstance'].map((kind) =>
            lab.api.delete({ kind, namespace: 'crowd', name }),
          ),
        ]),
      );
      const message = `0/1 nodes are available: 1 ${reason}.`;
      await lab.api.patchStatus(pod, {
        conditions: [{ type: 'PodScheduled', status: 'False', reason: 'Unschedulable', message }],
      });
      const snapshot = await read({ targets: [vm('crowd', name)] });
      expect(snapshot.isComplete('Pod')).toBe(isListed);
    });

    it('resolves a kind that only the cluster knows, and refuses one that it does not', async () => {
      await lab.api.create({
        apiVersion: 'scheduling.k8s.io/v1',
        kind: 'PriorityClass',
        metadata: { name: 'high' },
        value: 1,
      });
      const snapshot = await read({ targets: [{ kind: 'pc', name: 'high' }] });
      expect(snapshot.contents.cluster.question.targets).toEqual([{ kind: 'PriorityClass', name: 'high' }]);
      expect(snapshot.all('PriorityClass')).toHaveLength(1);
      await expect(read({ targets: [{ kind: 'gadget', name: 'a' }] })).rejects.toThrow('unknown kind');
      await expect(read({ targets: [{ kind: 'secret', name: 'keys' }] })).rejects.toThrow('never reads Secrets');
      expect(asked('secrets')).toEqual([]);
    });

    it('finds a VM that was asked for in the wrong namespace, or misspelt', async () => {
      const [{ metadata }] = await lab.api.list('VirtualMachine', 'shop');
      expect((await explain({ targets: [vm('default', metadata.name)] })).headline).toContain('there is one in');
      expect((await explain({ targets: [vm('shop', `${metadata.name}x`)] })).headline).toContain(
        `Did you mean ${metadata.name}`,
      );
    });

    it('says that a missing VM does not exist', async () => {
      expect(await explain({ targets: [vm('shop', 'gone')] })).toMatchObject({
        verdict: 'unknown',
        headline: expect.stringContaining('does not exist'),
      });
    });

    it('follows a Flux inventory with one list, and not into Secrets', async () => {
      const names = Array.from({ length: 12 }, (_, index) => `stopped-${index}`);
      const entries = [
        ...names.map((name) => `shop_${name}_kubevirt.io_VirtualMachine`),
        'lab_broken_kubevirt.io_VirtualMachine',
        'lab_keys__Secret',
      ];
      const status = {
        conditions: [{ type: 'Ready', status: 'Unknown' }],
        inventory: { entries: entries.map((id) => ({ id })) },
      };
      const app = await lab.api.create({ kind: 'Kustomization', metadata: { name: 'app' }, spec: {}, status });
      onTestFinished(() => lab.api.delete(app));
      const report = await explain({ targets: [{ kind: 'ks', name: 'app' }] });
      expect(JSON.stringify(report.findings)).toContain(CRASH);
      expect(asked('virtualmachines').length).toBeLessThan(5);
      expect(asked('secrets')).toEqual([]);
    });
  });

  describe('the client', () => {
    it('writes with dry runs and preconditions, and watches', async () => {
      const client = await connect({ kubeconfig: lab.kubeconfig });
      onTestFinished(() => client.close());
      const ref = { kind: 'ServiceAccount', name: 'robot' };
      const object = { kind: 'ServiceAccount', metadata: { name: 'robot' } };
      await client.create(object, { dryRun: true });
      expect(await client.get(ref)).toBeUndefined();
      const { resourceVersion, uid } = (await client.create(object)).metadata;
      const labelled = { metadata: { labels: { a: 'b' } } };
      await client.patch(ref, labelled, { preconditions: { resourceVersion, uid } });
      const stale = { preconditions: { resourceVersion } };
      await expect(client.patch(ref, labelled, stale)).rejects.toMatchObject({ status: 409 });
      await expect(
        client.patch(ref, [{ op: 'remove', path: '/metadata/labels' }], { ...stale, type: 'json' }),
      ).rejects.toMatchObject({ status: 409 });
      await expect(client.delete(ref, stale)).rejects.toMatchObject({ status: 409 });
      await client.delete(ref, { dryRun: true });
      await client.delete(ref);
      const types = [];
      for await (const { type } of client.watch('sa', { namespace: 'default', resourceVersion })) {
        if (types.push(type) === 2) break;
      }
      expect(types).toEqual(['MODIFIED', 'DELETED']);
    });

    it.each(['Pod', 'Node', 'VirtualMachine', 'DataVolume'])('lists only the versions of each %s', async (kind) => {
      const client = await connect({ kubeconfig: proxy.kubeconfig });
      onTestFinished(() => client.close());
      const gist = ({ metadata: { namespace, name, resourceVersion } }) => ({ namespace, name, resourceVersion });
      const expected = (await lab.api.list(kind)).map(gist);
      const listed = async () => (await client.list(kind, { versionsOnly: true })).items;
      proxy.inject((call) => (call.url.searchParams.set('limit', '2'), call.forward()), {
        on: ({ resource }) => resource !== '',
      });
      const items = await listed();
      expect(items.map(gist)).toEqual(expected);
      expect(items.filter((item) => 'spec' in item)).toEqual([]);
      proxy.reset();
      proxy.inject((call) => ((call.request.headers.accept = 'application/json'), call.forward()));
      expect((await listed()).map(gist), 'from a server that sends whole objects').toEqual(expected);
    });

    it('reads a compressed answer', async () => {
      const annotations = { padding: 'x'.repeat(200_000) };
      await lab.api.create({ kind: 'ServiceAccount', metadata: { namespace: 'crowd', name: 'large', annotations } });
      let encoding;
      proxy.inject(
        async ({ upstream, response }) => {
          const answer = await upstream();
          encoding = answer.headers['content-encoding'];
          answer.pipe(response.writeHead(200, answer.headers));
        },
        { on: 'serviceaccounts' },
      );
      const snapshot = await read({ namespace: 'crowd' });
      expect(snapshot.get('ServiceAccount', 'crowd', 'large').metadata.annotations).toEqual(annotations);
      expect(encoding).toBe('gzip');
      await lab.api.delete({ kind: 'ServiceAccount', namespace: 'crowd', name: 'large' });
    });
  });

  describe('logging in', () => {
    /** A plugin that gives these tokens in turn, and prompts each time. */
    function pluginConfig(tokens: string[], expiry = '') {
      const runs = lab.controlPlane.write(`runs-${edits}`, '');
      const script = `echo "Open the browser to log in" >&2; echo "$KUBERNETES_EXEC_INFO" >> "$RUNS"
        shift $(($(wc -l < "$RUNS") - 1)); printf '{"status":{"token":"%s","expirationTimestamp":"${expiry}"}}' "$1"`;
      const exec = {
        apiVersion: 'client.authentication.k8s.io/v1',
        command: 'sh',
        args: ['-c', script, 'sh', ...tokens],
        env: [{ name: 'RUNS', value: runs }],
      };
      const kubeconfig = kubeconfigWith((config) => (config.users[0].user = { exec }));
      return {
        kubeconfig,
        runs: () =>
          readFileSync(runs, 'utf8')
            .trim()
            .split('\n')
            .map((line) => JSON.parse(line)),
      };
    }

    it('runs an exec plugin once, with its prompt visible', async () => {
      const { kubeconfig, runs } = pluginConfig([lab.controlPlane.adminToken]);
      const { code, stderr } = await runCli(['-n', 'shop', '--kubeconfig', kubeconfig]);
      expect(stderr).toContain('Open the browser to log in');
      expect(runs()).toMatchObject([{ kind: 'ExecCredential', spec: { interactive: false } }]);
      expect(code).toBe(0);
    });

    it('runs it again, once, when its token is refused', async () => {
      const { kubeconfig, runs } = pluginConfig(['revoked', lab.controlPlane.adminToken]);
      expect((await runCli(['-n', 'shop', '--kubeconfig', kubeconfig])).code).toBe(0);
      expect(runs()).toHaveLength(2);
    });

    it.each([
      ['until it expires', '2999-01-01T00:00:00Z', 2],
      ['not at all if it never does', '', 3],
    ])('keeps an accepted login for the next reading %s', async (_, expiry, logins) => {
      const { adminToken } = lab.controlPlane;
      const { kubeconfig, runs } = pluginConfig(['revoked', adminToken, adminToken], expiry);
      const options = { kubeconfig, namespace: 'shop', reuse: new Reuse() };
      expect([await explain(options), await explain(options)]).toMatchObject(Array(2).fill({ verdict: 'healthy' }));
      expect(runs()).toHaveLength(logins);
    });

    it("does not read with the last reading's token", async () => {
      const reuse = new Reuse();
      expect((await explain({ kubeconfig: lab.kubeconfig, namespace: 'shop', reuse })).verdict).toBe('healthy');
      expect((await explain({ kubeconfig: lab.kubeconfig, token: 'revoked', reuse })).headline).toContain(
        'log in again',
      );
    });

    it('says so when the credentials or the certificate are not accepted', async () => {
      const refused = await explain({ kubeconfig: lab.controlPlane.writeKubeconfig({ token: 'revoked' }) });
      expect(refused).toMatchObject({ verdict: 'unknown', headline: expect.stringContaining('log in again') });
      const kubeconfig = kubeconfigWith((config) => delete config.clusters[0].cluster['certificate-authority-data']);
      expect((await explain({ kubeconfig })).headline).toContain('certificate was not accepted');
    });

    it('presents a client certificate, and checks the server name that the kubeconfig gives', async () => {
      const { tls } = lab.controlPlane;
      const server = createTlsServer({ ...tls, requestCert: true, rejectUnauthorized: false }, ({ socket }, response) =>
        response.end(JSON.stringify({ gitVersion: socket.getPeerCertificate().fingerprint })),
      );
      const address = `https://127.0.0.1:${await listen(server)}`;
      onTestFinished(() => server.close().closeAllConnections());
      const fingerprintWith = async (settings: object) => {
        const kubeconfig = kubeconfigWith(({ clusters, users }) => {
          Object.assign(clusters[0].cluster, { server: address, ...settings });
          users[0].user = { 'client-certificate': 'apiserver.crt', 'client-key-data': btoa(tls.key) };
        });
        const client = await connect({ kubeconfig });
        return client.version().finally(() => client.close());
      };
      const { fingerprint } = new X509Certificate(tls.cert);
      expect(await fingerprintWith({ 'tls-server-name': 'kubernetes.default' })).toBe(fingerprint);
      await expect(fingerprintWith({ 'tls-server-name': 'other.example' })).rejects.toThrow(
        'certificate was not accepted',
      );
      expect(await fingerprintWith({ 'tls-server-name': 'other.example', 'insecure-skip-tls-verify': true })).toBe(
        fingerprint,
      );
    });

    it('tunnels through a SOCKS proxy', async () => {
      const ports = [];
      const socks = createTcpServer((socket) =>
        socket
          .on('error', () => {})
          .once('data', () => {
            socket.write(Buffer.from([5, 0]));
            socket.once('data', (request) => {
              ports.push(request.readUInt16BE(request.length - 2));
              socket.write(Buffer.from([5, 0, 0, 1, 0, 0, 0, 0, 0, 0]));
              socket.pipe(connectTcp(ports[0], '127.0.0.1').on('error', () => {})).pipe(socket);
            });
          }),
      );
      const url = `socks5://127.0.0.1:${await listen(socks)}`;
      onTestFinished(() => void socks.close());
      const kubeconfig = kubeconfigWith((config) => (config.clusters[0].cluster['proxy-url'] = url));
      expect((await runCli(['-n', 'shop', '--kubeconfig', kubeconfig])).code).toBe(0);
      expect(String(ports[0])).toBe(new URL(lab.controlPlane.server).port);
    });

    it('tunnels through the proxy of the kubeconfig', async () => {
      const tunnels = [];
      const tunnel = createServer().on('connect', (request, socket) => {
        tunnels.push([request.url, request.headers['proxy-authorization']]);
        const upstream = connectTcp(Number(new URL(lab.controlPlane.server).port), '127.0.0.1', () =>
          socket.write('HTTP/1.1 200 OK\r\n\r\n'),
        );
        socket
          .on('error', () => {})
          .pipe(upstream.on('error', () => {}))
          .pipe(socket);
      });
      const url = `http://me:pw@127.0.0.1:${await listen(tunnel)}`;
      onTestFinished(() => void tunnel.close());
      const kubeconfig = kubeconfigWith((config) => (config.clusters[0].cluster['proxy-url'] = url));
      expect((await runCli(['-n', 'shop', '--kubeconfig', kubeconfig])).code).toBe(0);
      expect(tunnels[0]).toEqual([new URL(lab.controlPlane.server).host, `Basic ${btoa('me:pw')}`]);
    });
  });

  describe('rights', () => {
    const roleOf = async (...args: string[]) => JSON.parse((await runCli(['rbac', '-o', 'json', ...args])).stdout);

    it('answers a user with rights in one namespace, and says what they could not see', async () => {
      const { rules } = await roleOf('-n', 'lab');
      const { kubeconfig, username } = await lab.addUser('tenant', { rules, namespace: 'lab' });
      const report = await explain({ kubeconfig });
      expect(JSON.stringify(report.findings[0])).toContain(CRASH);
      expect(unchecked(report)).toMatch(/nodes.*you may not read them/);
      expect(report.notChecked.length).toBeLessThan(6);
      expect((await explain({ as: username, namespace: 'lab' })).verdict).toBe('stuck');
      expect((await explain({ as: username, namespace: 'shop' })).verdict).toBe('unknown');
    });

    it('calls one namespace healthy, but not the cluster, for a user who sees only that', async () => {
      const { kubeconfig } = await lab.addUser('shopkeeper', {
        rules: (await roleOf('-n', 'shop')).rules,
        namespace: 'shop',
      });
      expect((await explain({ kubeconfig, namespace: 'shop' })).verdict).toBe('healthy');
      expect((await explain({ kubeconfig, targets: [{ kind: 'vm', name: 'web' }] })).verdict).toBe('healthy');
      expect((await explain({ kubeconfig })).verdict).toBe('unknown');
    });

    it('misses nothing in a bundle for a user who may not list what is only asked for in case', async () => {
      proxy.inject(({ response }) => void response.writeHead(403).end(), { on: 'priorityclasses' });
      const snapshot = await read({ readsPaths: true });
      expect(asked('priorityclasses')).toHaveLength(1);
      expect(snapshot.isComplete('PriorityClass')).toBe(false);
      expect(lacks(snapshot.contents.gaps)).toEqual([]);
    });

    it('grants nothing that a reading does not ask for', async () => {
      await read();
      // Those two are read by name, and only for a VM that names one. Only `reach` reads policies.
      const granted = (await roleOf('--no-logs')).rules
        .flatMap(({ resources }) => resources)
        .filter((resource) => !resource.endsWith('networkpolicies'));
      expect(granted.filter((resource) => asked(resource).length === 0)).toEqual([
        'controllerrevisions',
        'priorityclasses',
      ]);
    });

    it.skipIf(lacksPrograms(HELM))('installs the Helm test hook', async () => {
      const { helm } = await installPrograms(HELM);
      const chart = join(lab.controlPlane.directory, 'chart');
      mkdirSync(join(chart, 'templates'), { recursive: true });
      lab.controlPlane.write('chart/Chart.yaml', { apiVersion: 'v2', name: 'shop', version: '1.0.0' });
      copyFileSync(join(DEPLOY, 'helm-test.yaml'), join(chart, 'templates', 'virtwhy.yaml'));
      const rendered = await run(helm, [
        'template',
        'site',
        chart,
        '-n',
        'shop',
        '--set',
        'virtwhy.image=localhost/virtwhy',
      ]);
      await lab.kubectl(['apply', '-n', 'shop', '-f', '-'], {
        input: `${(await runCli(['rbac'])).stdout}\n${rendered.stdout}`,
      });
      const pod = await lab.api.get({ kind: 'Pod', namespace: 'shop', name: 'site-virtwhy' });
      await lab.api.delete(pod);
      await lab.awaitRights(`system:serviceaccount:shop:${pod.spec.serviceAccountName}`, LIST_PODS, 'shop');
      expect(pod.metadata.annotations['helm.sh/hook']).toBe('test');
      const kubeconfig = lab.controlPlane.writeKubeconfig({
        token: await lab.tokenFor('shop', pod.spec.serviceAccountName),
      });
      const result = await runCli(pod.spec.containers[0].args, { env: { KUBECONFIG: kubeconfig } });
      expect(result).toMatchObject({ code: 0, stdout: expect.stringMatching(/^healthy/) });
    });
  });

  describe('a fleet', () => {
    it('gives one summary, in which a dead or misconfigured cluster is one line', async () => {
      const [port] = await freePorts(1);
      const KUBECONFIG = kubeconfigWith((config) => {
        config.clusters.push({ name: 'dead', cluster: { server: `https://127.0.0.1:${port}` } });
        config.contexts.push(...['dead', 'lost'].map((name) => ({ name, context: { cluster: name, user: 'lab' } })));
      });
      const all = await runCli(['--all-contexts', '-o', 'json'], { env: { KUBECONFIG } });
      const fleet = JSON.parse(all.stdout);
      expect(fleet).toMatchObject({ schemaVersion: 1, verdict: 'stuck', headline: '3 clusters: 1 stuck, 2 unknown' });
      expect(fleet.clusters.map(({ context }) => context)).toEqual(['lab', 'dead', 'lost']);
      expect(all.code).toBe(1);
      const two = await runCli(['--context', 'lab', '--context', 'dead', '-n', 'shop'], { env: { KUBECONFIG } });
      expect(two.stdout).toMatch(/dead +unknown +.*connection was refused\n +lab +healthy/);
      expect(two.code).toBe(3);
    });
  });

  describe('faults', () => {
    const isStuck = (report) => expect(JSON.stringify(report.findings[0])).toContain(CRASH);

    it.each([
      ['429', faults.throttle()],
      ['500', faults.serverError()],
      ['503', faults.serverError(503)],
      ['a reset in mid-body', faults.resetMidBody()],
      ['a slow answer', faults.slow(300)],
    ])('gets over %s on the first try of every request', async (_, fault) => {
      const tried = new Set();
      // Throttling every list would take a second for each eight of them.
      const isHit = ({ url }) => /^\/(version|apis)$|(pods|virtualmachines)$/.test(url.pathname);
      proxy.inject(fault, {
        on: (call) => isHit(call) && !tried.has(call.url.href) && Boolean(tried.add(call.url.href)),
      });
      const report = await explain();
      isStuck(report);
      expect(lacks(report.notChecked)).toEqual([]);
      expect(tried.size).toBe(4);
    });

    it('does not repeat a throttled request before it is told to', async () => {
      proxy.inject(faults.throttle(3600), { on: 'virtualmachines' });
      expect(unchecked(await explain({ namespace: 'shop' }))).toContain('virtualmachines in shop: Too many requests');
      expect(asked('virtualmachines').filter(({ pathname }) => pathname.includes('shop'))).toHaveLength(1);
    });

    it('loses no other list to a refusal that is the first answer', async () => {
      // Nodes are asked for first, while most lists are still in the queue.
      proxy.inject(faults.throttle(3600), { on: 'nodes' });
      proxy.inject(faults.slow(500), { on: ({ resource }) => resource !== '', times: 7 });
      expect(unchecked(await explain({ namespace: 'shop' }))).toMatch(/^nodes: Too many requests[^\n]*$/);
    });

    it.each([
      ['500', faults.serverError(), 'leader changed'],
      ['no answer', faults.stall(), 'no answer within', 1000],
      ['a stall in mid-body', faults.stallMidBody(), /stalled|within/, 1000],
      ['a reset in mid-body', faults.resetMidBody(), 'was cut'],
    ])('is not healthy after %s, every time, for the VMs', async (_, fault, why, requestTimeout?) => {
      proxy.inject(fault, { on: 'virtualmachines' });
      const report = await explain({ namespace: 'shop', requestTimeout });
      expect(report.verdict).toBe('unknown');
      expect(unchecked(report)).toMatch(why);
    });

    it.each([
      ['has gone silent', faults.stall()],
      ['throttles everything', faults.throttle(3600)],
    ])('stops asking a server that %s', async (_, fault) => {
      proxy.inject(fault, { on: ({ resource }) => resource !== '' });
      expect((await explain({ requestTimeout: 1000 })).verdict).toBe('unknown');
      expect(proxy.calls.length).toBeLessThanOrEqual(2 + 8);
    });

    it('pages, and starts again when a continue token has expired', async () => {
      proxy.inject((call) => (call.url.searchParams.set('limit', '2'), call.forward()), { on: 'pods' });
      proxy.inject(faults.expireContinue(), { on: 'virtualmachines' });
      const snapshot = await read({ namespace: 'shop' });
      expect(snapshot.all('VirtualMachine')).toHaveLength(2);
      expect(snapshot.all('Pod')).toHaveLength(6);
      expect(lacks(snapshot.contents.gaps)).toEqual([]);
    });

    it('reads what it can when discovery partly fails, or wholly', async () => {
      proxy.inject(faults.partialDiscovery('cdi.kubevirt.io'));
      const report = await explain();
      isStuck(report);
      expect(unchecked(report)).toContain('datavolumes');
      proxy.reset();
      proxy.inject(faults.forbid(), { on: ({ url }) => url.pathname === '/apis' });
      isStuck(await explain());
    });

    it('never calls the cluster healthy, whichever kind is forbidden', async () => {
      const client = await connect({ kubeconfig: proxy.kubeconfig });
      onTestFinished(() => client.close());
      await new ClusterReader(client).read();
      for (const resource of new Set(proxy.calls.map((call) => call.resource).filter(Boolean))) {
        proxy.reset();
        proxy.inject(faults.forbid(), { on: resource });
        const report = diagnose(await new ClusterReader(client).read());
        expect(report.verdict, resource).not.toBe('healthy');
        expect(unchecked(report)).toContain(resource);
      }
    });

    it("takes the time from the server's clock", async () => {
      proxy.inject(faults.clockOff(3_600_000));
      const { now } = (await read()).all('Node')[0].seen.origin.source;
      expect(now - Date.now()).toBeGreaterThan(3_000_000);
    });

    // These two change the cluster for good, so they come last.
    it('tells a kind that is not installed from one that could not be read', async () => {
      await lab.api.delete({
        apiVersion: 'apiextensions.k8s.io/v1',
        kind: 'CustomResourceDefinition',
        name: 'applications.argoproj.io',
      });
      const { contents } = await waitFor('the CRD to go', async () => {
        const snapshot = await read();
        return snapshot.contents.cluster.unservedKinds.length > 0 && snapshot;
      });
      expect(contents.cluster.unservedKinds).toEqual(['Application']);
      expect(lacks(contents.gaps)).toEqual([]);
    });

    it('names a dead aggregated API, and goes on', async () => {
      const spec = {
        group: 'metrics.k8s.io',
        version: 'v1beta1',
        groupPriorityMinimum: 1,
        versionPriority: 1,
        service: { namespace: 'default', name: 'absent' },
      };
      await lab.api.create({ kind: 'APIService', metadata: { name: 'v1beta1.metrics.k8s.io' }, spec });
      await waitFor('the dead API', async () => unchecked(await explain()).includes('the API metrics.k8s.io/v1beta1'));
      expect((await explain({ namespace: 'shop' })).verdict).toBe('healthy');
    });
  });
});
