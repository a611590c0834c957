import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { packTar } from 'modern-tar';
import { beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { listen } from '../lab/support/processes.ts';
import { CLI, run } from '../support/cli.ts';
import { folderForSuite } from '../support/files.ts';
import { EXAMPLE, ROOT } from '../support/paths.ts';

const cwd = folderForSuite();
const LIBRARY = pathToFileURL(join(ROOT, 'dist/library/index.js')).href;
const SMALL_HEAP = { NODE_OPTIONS: '--max-old-space-size=40' };

function listOf(length: number): Buffer {
  const items = Array.from({ length }, (_, index) => ({
    apiVersion: 'kubevirt.io/v1',
    kind: 'VirtualMachine',
    metadata: { name: `vm-${index}`, namespace: 'shop' },
    spec: { runStrategy: 'Halted', template: { spec: { volumes: Array.from({ length: 100 }, () => ({})) } } },
  }));
  return Buffer.from(JSON.stringify({ apiVersion: 'v1', kind: 'List', items }));
}

/** An archive's name says nothing here, so that its size shows only as it is read. */
async function save(name: string, body: Buffer): Promise<void> {
  mkdirSync(join(cwd, name));
  writeFileSync(join(cwd, name, 'vms.json'), body);
  writeFileSync(
    join(cwd, `${name}.packed`),
    gzipSync(await packTar([{ header: { name: 'vms.json', size: body.length }, body }])),
  );
}

/** `"$@"` in the script is the command. */
const inShell = (script: string, env = {}) =>
  run('bash', ['-c', `ulimit -c 0; ${script}`, 'bash', process.execPath, CLI], { cwd, env: { ...env, EXAMPLE } });

beforeAll(() => Promise.all([save('huge', listOf(20_000)), save('large', listOf(1200))]));

describe('input that the heap cannot hold', () => {
  it.each([
    '"$@" -f huge/vms.json',
    '"$@" -f huge',
    '"$@" -f huge.packed',
    'cat huge/vms.json | "$@" -f -',
    '"$@" preflight apply -f huge --from "$EXAMPLE"',
    '"$@" collect -f huge',
    '"$@" wait -f huge',
    '"$@" preflight drain n1 --from huge',
    '"$@" host -f huge',
  ])('%s', async (script) => {
    const before = readdirSync(cwd);
    const { code, stdout, stderr } = await inShell(script, SMALL_HEAP);
    // Progress shows on a slow machine.
    const message = stderr.replace(/^read .*\n/gm, '');
    expect(message).toMatch(/^error: the input is too large for the \d+ MiB .*--max-old-space-size=\d+\n$/);
    expect([code, stdout, readdirSync(cwd)]).toEqual([2, '', before]);
  });

  it.each(['', '--all-contexts', 'preflight install', 'collect', 'wait vm -A', 'fix --yes', 'library'])(
    'a cluster whose VMs never end: %s',
    async (words) => {
      const page = JSON.stringify({ ...JSON.parse(listOf(100).toString()), metadata: { continue: 'more' } });
      const server = createServer(({ url }, response) => {
        if (url.includes('/virtualmachines?')) response.end(page);
        else if (url === '/version') response.end('{"gitVersion":"v1.34.3"}');
        else response.writeHead(403).end();
      });
      onTestFinished(() => server.close().closeAllConnections());
      const clusters = [{ name: 'a', cluster: { server: `http://127.0.0.1:${await listen(server)}` } }];
      const contexts = [{ name: 'a', context: { cluster: 'a' } }];
      writeFileSync(join(cwd, 'config'), JSON.stringify({ 'current-context': 'a', clusters, contexts }));
      const env = { KUBECONFIG: 'config', NODE_OPTIONS: '--max-old-space-size=100' };
      const script = `import { readCluster } from '${LIBRARY}';
      await readCluster().catch(({ message }) => { console.error(message); process.exitCode = 2; });`;
      const result = await inShell(words === 'library' ? '"$1" --input-type=module -e "$SCRIPT"' : `"$@" ${words}`, {
        ...env,
        SCRIPT: script,
      });
      expect(result).toEqual({ code: 2, stdout: '', stderr: expect.stringContaining('the input is too large') });
    },
  );

  it.each(['createReadStream', 'readFileSync'])('the library, given the result of %s', async (open) => {
    const { items, ...list } = JSON.parse(listOf(1).toString());
    const spec = { template: { spec: { hostname: 'x'.repeat(2000) } } };
    const named = Array.from({ length: 25_000 }, (_, index) => ({
      ...items[0],
      metadata: { name: `vm-${index}` },
      spec,
    }));
    writeFileSync(join(cwd, 'wordy.json'), JSON.stringify({ ...list, items: named }));
    const script = `import { ${open} } from 'node:fs';
      import { InputError, read } from ${JSON.stringify(LIBRARY)};
      await read(${open}('wordy.json')).catch((error) => console.log(error instanceof InputError, error.message));`;
    const env = { NODE_OPTIONS: '--max-old-space-size=80' };
    const { code, stdout } = await run(process.execPath, ['--input-type=module', '-e', script], { cwd, env });
    expect([code, stdout]).toEqual([0, expect.stringMatching(/^true the input is too large for the 80 MiB/)]);
  });

  it.each([
    ['diagnose_text', { text: listOf(12_000).toString() }, 0, 'stdout'],
    ['preflight', { action: 'install', from: listOf(12_000).toString() }, 0, 'stdout'],
    ['preflight', { action: 'apply', offline: true, manifests: listOf(12_000).toString() }, 2, 'stderr'],
  ])('a text for the MCP tool %s', async (name, given, exit, stream) => {
    const request = (id: number, method: string, params: object) =>
      `${JSON.stringify({ jsonrpc: '2.0', id, method, params })}\n`;
    const clientInfo = { name: 'test', version: '1' };
    writeFileSync(
      join(cwd, 'talk'),
      request(1, 'initialize', { protocolVersion: '2025-06-18', capabilities: {}, clientInfo }) +
        request(2, 'tools/call', { name, arguments: given }),
    );
    const result = await inShell('(cat talk; sleep 2) | "$@" mcp', SMALL_HEAP);
    expect(result.stdout).toContain('"serverInfo"');
    expect([result.code, result[stream]]).toEqual([exit, expect.stringContaining('the input is too large')]);
  });
});

describe('input that only might fill the heap', () => {
  it.each([
    '"$@" -f large/vms.json -f "$EXAMPLE"',
    '"$@" -f large.packed -f - < "$EXAMPLE"',
    'cat large/vms.json | "$@" -f "$EXAMPLE" -f -',
    'cat large.packed | "$@" -f - -f "$EXAMPLE"',
    '"$@" -f <(cat "$EXAMPLE") -f <(cat large/vms.json)',
    '"$@" -f large/vms.json -f <(cat "$EXAMPLE")',
  ])('gives the same answer as with room to spare: %s', async (script) => {
    // Each process leaves a line, which shows whether there was a child.
    writeFileSync(join(cwd, 'count.cjs'), "require('fs').appendFileSync('started', 'x')");
    const answerWith = async (heap: number) => {
      writeFileSync(join(cwd, 'started'), '');
      const env = { NODE_OPTIONS: `--require ./count.cjs --max-old-space-size=${heap}` };
      const { code, stdout } = await inShell(`${script} -o json`, env);
      return { code, report: JSON.parse(stdout), processes: readFileSync(join(cwd, 'started')).length };
    };
    const roomy = await answerWith(2000);
    expect(roomy).toMatchObject({ code: 1, processes: 1 });
    expect(await answerWith(40)).toEqual({ ...roomy, processes: 2 });
  });

  it("passes on the child's own error", async () => {
    const result = await inShell('"$@" -f large/vms.json -f gone', SMALL_HEAP);
    expect(result).toEqual({ code: 2, stdout: '', stderr: 'error: gone: no such file or folder\n' });
  });
});
