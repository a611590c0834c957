import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { Zip, ZipDeflate, zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { readEvidence } from '../../src/cli/evidence-files.ts';
import { read } from '../../src/read/read.ts';
import { usefulLogLines } from '../../src/read/useful-log.ts';
import { folderForTest } from '../support/files.ts';
import {
  bytes,
  file,
  folder,
  inChunks,
  json,
  list,
  names,
  node,
  object,
  pod,
  tar,
  tgz,
  typedList,
  vm,
  yaml,
} from './support.ts';

const zip = (files, options) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([name, text]) => [name, bytes(text)])), options);

/** As Go and Java write it: each size follows its data. Level 0 leaves the signatures of an inner zip in plain sight. */
function streamedZip(files) {
  const parts = [];
  const archive = new Zip((_, part) => parts.push(part));
  for (const [name, content] of Object.entries(files)) {
    const entry = new ZipDeflate(name, { level: 0 });
    archive.add(entry);
    entry.push(bytes(content), true);
  }
  archive.end();
  return Buffer.concat(parts);
}

const logsOf = (snapshot) =>
  snapshot.contents.logs.map(
    ({ pod: { namespace, name }, container, previous, lines }) =>
      `${namespace}/${name}/${container}${previous ? ' (previous)' : ''}: ${lines.map(({ text }) => text).join('|')}`,
  );

const dumpLog = (container, text) =>
  `==== START logs for container ${container} of pod shop/web ====\n${text}==== END logs for container ${container} of pod shop/web ====\n`;

describe('layouts', () => {
  it('reads a cluster-info dump folder', async () => {
    const snapshot = await read(
      folder({
        'nodes.json': json(typedList('Node', node('n1'))),
        'shop/pods.json': json(typedList('Pod', pod('shop/web'))),
        'idle/pods.json': json(typedList('Pod')),
        'shop/web/logs.txt': dumpLog('init', 'no line break') + dumpLog('main', 'one\ntwo\n'),
      }),
    );
    expect(logsOf(snapshot)).toEqual(['shop/web/init: no line break', 'shop/web/main: one|two']);
    expect(snapshot.contents.logs[1].lines[1].origin).toMatchObject({
      source: { name: 'bundle/shop/web/logs.txt' },
      line: 5,
    });
    expect(['shop', 'idle', 'other'].map((namespace) => snapshot.isComplete('Pod', namespace))).toEqual([
      true,
      true,
      false,
    ]);
  });

  it.each([
    ['JSON', (value) => `${json(value)}\n`],
    ['YAML', (value) => `---\n${yaml(value)}`],
  ])('reads a cluster-info dump printed as one %s stream', async (_, print) => {
    const logs = dumpLog('main', '{"unbalanced": [\nkind: Oops\n');
    const text = [typedList('Node', node('n1')), typedList('Pod', pod('shop/web'))].map(print).join('') + logs;
    const snapshot = await read(text + print(typedList('Pod', pod('lab/db'))));
    expect([names(snapshot, 'Node'), names(snapshot, 'Pod')]).toEqual([['n1'], ['db', 'web']]);
    expect(logsOf(snapshot)).toEqual(['shop/web/main: {"unbalanced": [|kind: Oops']);
    expect(snapshot.contents).toMatchObject({ gaps: [], lines: [] });
  });

  it('reads a must-gather', async () => {
    const snapshot = await read(
      folder({
        'img/cluster-scoped-resources/core/nodes/n1.yaml': `---\n${yaml(node('n1'))}`,
        'img/cluster-scoped-resources/rbac.authorization.k8s.io/clusterroles/x.yaml': 'never: [parsed',
        'img/namespaces/shop/core/pods.yaml': yaml(typedList('Pod', pod('shop/web'))),
        'img/namespaces/shop/core/persistentvolumeclaims.yaml':
          'apiVersion: v1\nitems: null\nkind: PersistentVolumeClaimList\n',
        'img/namespaces/shop/core/secrets.yaml': 'never: [parsed',
        'img/namespaces/shop/pods/web/web.yaml': yaml(pod('shop/web')),
        'img/namespaces/shop/pods/web/main/main/logs/current.log': 'now\n',
        'img/namespaces/shop/pods/web/main/main/logs/previous.log': 'before\n',
        'img/namespaces/shop/kubevirt.io/virtualmachines/custom/db.yaml': yaml(vm('shop/db')),
        'img/namespaces/lab/crs/virtualmachines.kubevirt.io/ci.yaml': yaml(vm('lab/ci')),
      }),
    );
    expect([names(snapshot, 'Pod'), names(snapshot, 'VirtualMachine')]).toEqual([['web'], ['ci', 'db']]);
    expect(logsOf(snapshot)).toEqual(['shop/web/main: now', 'shop/web/main (previous): before']);
    expect(snapshot.isAbsent({ kind: 'PersistentVolumeClaim', namespace: 'shop', name: 'disk' })).toBe(true);
    expect(snapshot.isComplete('Node')).toBe(true);
    expect(snapshot.contents.gaps).toEqual([]);
  });

  it('does not take a folder of nodes for complete when one of them is broken', async () => {
    const nodes = 'cluster-scoped-resources/core/nodes';
    const snapshot = await read(folder({ [`${nodes}/a.yaml`]: yaml(node('a')), [`${nodes}/b.yaml`]: 'kind: [Node' }));
    expect(snapshot.isComplete('Node')).toBe(false);
    expect(snapshot.contents.gaps).toMatchObject([{ what: `bundle/${nodes}/b.yaml`, kind: 'Node' }]);
  });

  it('reads a Harvester support bundle', async () => {
    const spelt = pod('shop/web', { spec: { nodeName: 'null', tolerations: 'null' } });
    const snapshot = await read(
      zip({
        'sb/yamls/cluster/v1/nodes.yaml': yaml(list(node('n1'))),
        'sb/yamls/namespaced/shop/v1/pods.yaml': yaml(list(spelt)).replaceAll("'null'", '"null"'),
        'sb/yamls/namespaced/shop/kubevirt.io/v1/virtualmachines.yaml': yaml(list(vm('shop/db'))),
        'sb/yamls/namespaced/shop/longhorn.io/v1beta2/nodes.yaml': 'never: [parsed',
        'sb/logs/shop/web/main.log': 'now\n',
        'sb/logs/shop/web/main.log.1': 'before\n',
        'sb/nodes/n1.zip': zip({ 'n1/logs/kubelet.log': 'E0102 03:04:05.000000 1 kubelet.go:1] disk failed\n' }),
      }),
    );
    expect(snapshot.kinds).toEqual(['Node', 'Pod', 'VirtualMachine']);
    expect(snapshot.all('Pod')[0].spec).toEqual({ nodeName: '' });
    expect(logsOf(snapshot)).toEqual(['shop/web/main: now', 'shop/web/main (previous): before']);
    expect(snapshot.contents.lines).toMatchObject([
      { isFromDump: true, origin: { source: { name: 'input/sb/nodes/n1.zip/n1/logs/kubelet.log' } } },
    ]);
    expect(snapshot.contents.gaps).toEqual([]);
  });

  it('reads a troubleshoot.sh bundle', async () => {
    const snapshot = await read(
      await tgz({
        'sb/cluster-resources/storage-classes.json': json(typedList('StorageClass')),
        'sb/cluster-resources/pvcs/shop.json': json(typedList('PersistentVolumeClaim')),
        'sb/cluster-resources/nodes-errors.json': json(['nodes is forbidden']),
        'sb/cluster-resources/custom-resources/virtualmachines.kubevirt.io/shop.json': json([vm('shop/db')]),
        'sb/cluster-resources/custom-resources/virtualmachines.kubevirt.io/shop.yaml': yaml([vm('shop/db')]),
        'sb/cluster-resources/pods/logs/shop/web/main-previous.log': 'before\n',
        'sb/analysis.json': json([{ name: 'not an object' }]),
      }),
    );
    expect(names(snapshot, 'VirtualMachine')).toEqual(['db']);
    for (const kind of ['StorageClass', 'PersistentVolumeClaim', 'VirtualMachine']) {
      expect(snapshot.isComplete(kind, 'shop')).toBe(true);
    }
    expect(logsOf(snapshot)).toEqual(['shop/web/main (previous): before']);
    expect(snapshot.contents).toMatchObject({
      lines: [],
      gaps: [{ kind: 'Node', why: 'the collector failed: nodes is forbidden' }],
    });
  });

  it('ties the logs of a heap to pods by their names, and gives all files one "now"', async () => {
    const spec = { initContainers: [{ name: 'setup' }], containers: [{ name: 'main' }] };
    const snapshot = await read(
      folder({
        'a/web-x7k2p-setup-previous.log': 'boom\n',
        'b/web-x7k2p/main.log': 'fine\n',
        'old.yaml': yaml(pod('shop/web-x7k2p', { spec, metadata: { creationTimestamp: '2026-01-01T00:00:00Z' } })),
        'recent.json.gz': gzipSync(json(node('n', { metadata: { creationTimestamp: '2026-01-05T00:00:00Z' } }))),
        'shot.png': new Uint8Array(100),
      }),
    );
    expect(logsOf(snapshot)).toEqual(['shop/web-x7k2p/setup (previous): boom', 'shop/web-x7k2p/main: fine']);
    expect(snapshot.all('Pod')[0].seen.origin.source.now).toBe(Date.parse('2026-01-05T00:00:00Z'));
    expect(snapshot.contents.gaps).toEqual([]);
  });

  it('ties a log to one of several pods of a name only by their namespace', async () => {
    const spec = { containers: [{ name: 'main' }] };
    const snapshot = await read(
      folder({
        'lab_db-0_main.log': 'boom\n',
        'db-0.log': 'error: whose\n',
        'lab.yaml': yaml(pod('lab/db-0', { spec })),
        'shop.yaml': yaml(pod('shop/db-0', { spec })),
      }),
    );
    expect(logsOf(snapshot)).toEqual(['lab/db-0/main: boom']);
    expect(snapshot.contents.lines).toMatchObject([{ text: 'error: whose' }]);
  });
});

describe('archives', () => {
  const FILES = Object.fromEntries(
    ['a', 'b', 'c'].map((name) => [`${'deep/'.repeat(30)}${name}.yaml`, yaml(node(name))]),
  );
  const packings = {
    tar,
    'tar.gz': tgz,
    zip,
    'stored zip': (files) => zip(files, { level: 0 }),
    'streamed zip': streamedZip,
    'streamed zip in a streamed zip': (files) => streamedZip({ 'in.zip': streamedZip(files) }),
    'tar.gz in a zip in a tar.gz': async (files) => tgz({ 'in.zip': zip({ 'in.tgz': await tgz(files) }) }),
  };

  it.each(Object.entries(packings))('reads a %s in chunks of any size', async (_, pack) => {
    for (const size of [7, 512, 1e6]) {
      const snapshot = await read(inChunks(await pack(FILES), size));
      expect([names(snapshot, 'Node'), snapshot.contents.gaps]).toEqual([['a', 'b', 'c'], []]);
    }
  });

  it.each(Object.entries(packings))('keeps what comes before the cut in a %s, and names it', async (_, pack) => {
    const noise = Array.from({ length: 15_000 }, (_item, n) => Math.sin(n)).join('\n');
    const archive = await pack({ ...FILES, 'logs/shop/web/main.log': noise, 'lost.yaml': yaml(node('lost')) });
    const snapshot = await read(file('cut', archive.subarray(0, archive.length * 0.8)));
    expect(names(snapshot, 'Node')).toEqual(['a', 'b', 'c']);
    expect(snapshot.contents.gaps).toContainEqual({ what: 'cut', why: 'it is cut short' });
  });

  it('names a broken file and reads the rest', async () => {
    const snapshot = await read(await tgz({ 'bad.json': '{"kind": }', 'bad.zip': 'PK\x03\x04', ...FILES }));
    expect(names(snapshot, 'Node')).toEqual(['a', 'b', 'c']);
    expect(snapshot.contents.gaps.map(({ what }) => what)).toEqual(['input/bad.json', 'input/bad.zip']);
  });

  it('refuses an archive with nothing to read', async () => {
    await expect(read(zip({ 'shot.png': new Uint8Array(99) }))).rejects.toThrow('holds no Kubernetes objects');
  });

  it('refuses archives nested past the limit', async () => {
    const nested = Array.from({ length: 9 }).reduce((inner) => gzipSync(inner), 'text');
    await expect(read(nested)).rejects.toThrow('nested deeper than the limit of 8');
  });

  it('refuses an archive that expands past the limit', async () => {
    const header = (await tar({ 'zeros.bin': new Uint8Array(1) })).slice(0, 512);
    header.set(bytes('77777777777'), 124);
    const zeros = gzipSync(new Uint8Array(2 ** 23));
    const archive = Buffer.concat([gzipSync(header), ...Array(500).fill(zeros)]);
    await expect(read(inChunks(archive, 65_536))).rejects.toThrow('expands past the limit of 500 times');
  });

  it('refuses endless text', async () => {
    const line = bytes('y'.repeat(2 ** 20));
    async function* endless() {
      for (;;) yield line;
    }
    await expect(read(endless())).rejects.toThrow('longer than the limit of 64MiB');
  });
});

describe('the useful part of a log', () => {
  it('is its end, and the latest of each distinct trouble', () => {
    const lines = Array.from({ length: 5000 }, (_, n) => (n % 10 === 0 && n < 3000 ? `try ${n} failed` : `tick ${n}`));
    lines[5] = '\u001b[31mpanic: no disk\u001b[0m\r';
    const kept = usefulLogLines(`${lines.join('\n')}\n`, { name: 'log' }).map(({ text, origin }) => [
      origin.line,
      text,
    ]);
    expect(kept.slice(0, 3)).toEqual([
      [6, 'panic: no disk'],
      [2991, 'try 2990 failed'],
      [4951, 'tick 4950'],
    ]);
    expect(kept).toHaveLength(52);
  });

  it('tells the troubles of numbered VMs apart', () => {
    const troubles = ['db-1', 'db-12', 'vm2', 'vm3', 'db-1'].map((name, n) => `10:0${n} sync of shop/${name} failed`);
    const kept = usefulLogLines(`${troubles.join('\n')}${'\ntick'.repeat(60)}`, { name: 'log' });
    expect(kept.map(({ text }) => text).filter((text) => text !== 'tick')).toEqual(troubles.slice(1));
  });
});

describe('files and folders', () => {
  it('follows no link out of a folder, and reports progress', async () => {
    const root = folderForTest();
    mkdirSync(join(root, 'dump/sub'), { recursive: true });
    writeFileSync(join(root, 'dump/sub/in.yaml'), yaml(node('inside')));
    writeFileSync(join(root, 'out.yaml'), yaml(object('v1', 'Node', 'outside')));
    symlinkSync(join(root, 'out.yaml'), join(root, 'dump/file.yaml'));
    symlinkSync(root, join(root, 'dump/folder'));
    const progress = [];
    expect(
      names(await readEvidence([join(root, 'dump')], { onProgress: (step) => progress.push(step) }), 'Node'),
    ).toEqual(['inside']);
    expect(progress.at(-1)).toMatchObject({ name: join(root, 'dump/sub/in.yaml'), bytes: yaml(node('inside')).length });
  });

  it('names a missing file and an empty folder', async () => {
    const root = folderForTest();
    await expect(readEvidence([join(root, 'gone')])).rejects.toThrow('gone: no such file or folder');
    await expect(readEvidence([root])).rejects.toThrow('holds no Kubernetes objects');
  });
});
