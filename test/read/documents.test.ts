import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { InputError } from '../../src/base/errors.ts';
import { read } from '../../src/read/read.ts';
import { parseInPieces } from '../../src/read/split/assemble.ts';
import { JSON_SYNTAX } from '../../src/read/split/json-syntax.ts';
import { YAML_SYNTAX } from '../../src/read/split/yaml-syntax.ts';
import { file, inChunks, json, list, names, node, object, objectsOf, pod, typedList, vm, yaml } from './support.ts';

const ITEMS = [node('n1'), node('n2'), pod('shop/café'), vm('lab/db')];
const utf16 = (text) => Buffer.from(text, 'utf16le');

describe('JSON and YAML as people save them', () => {
  const forms = {
    'a JSON List': json(list(...ITEMS)),
    'compact JSON': JSON.stringify(list(...ITEMS)),
    'JSON objects in a row': ITEMS.map(json).join('\n'),
    'JSON lines': ITEMS.map((item) => JSON.stringify(item)).join('\n'),
    'a bare JSON array': json(ITEMS),
    'a YAML List': yaml(list(...ITEMS)),
    'YAML documents': `# saved today\n---\n${ITEMS.map(yaml).join('---\n')}---\n`,
    'YAML appended without marks': ITEMS.map(yaml).join(''),
    'a bare YAML sequence': yaml(ITEMS),
  };
  const savings = {
    plain: (text) => text,
    'BOM and CRLF': (text) => Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`),
    'UTF-16': (text) => utf16(`\ufeff${text}`),
    'UTF-16, big-endian': (text) => utf16(`\ufeff${text}`).swap16(),
    'a stream of single bytes': (text) => inChunks(text, 1),
    'UTF-16 in single bytes': (text) => inChunks(utf16(`\ufeff${text}`), 1),
    'a Blob': (text) => new Blob([text]),
  };
  it.each(Object.entries(forms))('reads %s', async (_, text) => {
    for (const save of Object.values(savings)) {
      const snapshot = await read(save(text));
      expect(objectsOf(snapshot)).toEqual(ITEMS);
      expect(snapshot.contents.gaps).toEqual([]);
    }
  });

  it.each([
    ['UTF-16 without a BOM', utf16(forms['a YAML List'])],
    ['big-endian UTF-16 without a BOM', utf16(forms['a YAML List']).swap16()],
    ['UTF-32', new Uint8Array(Uint32Array.from('\ufeffkind: Pod\n', (letter) => letter.charCodeAt(0)).buffer)],
  ])('does not guess at %s, and says how to save it', async (_, content) => {
    await expect(read([{ name: 'pods.txt', content }])).rejects.toThrow(/^pods\.txt: .*save it as UTF-8$/);
    const files = [
      { name: 'pods.txt', content },
      { name: 'nodes.json', content: json(node('n1')) },
    ];
    const { gaps } = (await read([{ name: 'dump', files }])).contents;
    expect(gaps).toMatchObject([{ what: 'dump/pods.txt', why: expect.stringContaining('save it as UTF-8') }]);
  });

  it('gives the items of a typed list its kind', async () => {
    expect(names(await read(yaml(typedList('Pod', pod('a/x'), pod('a/y')))), 'Pod')).toEqual(['x', 'y']);
  });

  it('reads an events.k8s.io Event as a core one', async () => {
    const fields = { regarding: { kind: 'Pod', name: 'x' }, note: 'no room', deprecatedCount: 4 };
    const [event] = (await read(json(object('events.k8s.io/v1', 'Event', 'a/e', fields)))).all('Event');
    expect(event).toMatchObject({ involvedObject: { name: 'x' }, message: 'no room', count: 4 });
  });

  it('reads YAML as kubectl does', async () => {
    const text = `kind: VirtualMachine\nmetadata:\n  name: 101\n  creationTimestamp: 2026-01-02T03:04:05Z
  labels: &common {tier: 1, at: 12:30}\n  annotations:\n    <<: *common\nspec: {running: yes}\n`;
    const labels = { tier: '1', at: '12:30' };
    expect((await read(text)).all('VirtualMachine')).toMatchObject([
      {
        metadata: { name: '101', creationTimestamp: '2026-01-02T03:04:05Z', labels, annotations: labels },
        spec: { running: true },
      },
    ]);
  });

  it('drops wrongly typed fields', async () => {
    const spec = {
      containers: [null, 7, { name: 5, args: 'x', env: {} }],
      tolerations: null,
      nodeSelector: [],
      priority: '7',
    };
    const [mended] = (await read(json(pod('a/x', { spec, status: { conditions: 'none', phase: {} } })))).all('Pod');
    expect([mended.spec, mended.status]).toEqual([{ containers: [{ name: '5' }], priority: 7 }, {}]);
  });

  it.each([
    vm('a/v', {
      spec: { template: { spec: { domain: { devices: { interfaces: [{ name: 'a', state: 'down' }] } } } } },
    }),
    pod('a/p', { spec: { volumes: [{ name: 'disk', image: { reference: 'hub.example/disk' } }] } }),
    object('discovery.k8s.io/v1', 'EndpointSlice', 'a/s', { endpoints: [{ conditions: { ready: false } }] }),
  ])('keeps a field of a $kind whose name has another type elsewhere', async (given) => {
    expect((await read(json(given))).all(given.kind)).toMatchObject([given]);
  });

  it('leaves the spec of an unknown kind as it is', async () => {
    const spec = { volumes: { data: 1 }, name: { first: 'x' } };
    const [widget] = (await read(json(object('x.io/v1', 'Widget', 'a/w', { spec, status: { conditions: 1 } })))).all(
      'Widget',
    );
    expect([widget.spec, widget.status]).toEqual([spec, {}]);
  });

  it.each(['Secret', 'ConfigMap'])('keeps nothing of a %s', async (kind) => {
    const snapshot = await read(yaml(object('v1', kind, 'a/s', { data: { key: 'c2VzYW1l' } })));
    expect(JSON.stringify(snapshot.contents)).not.toContain('c2VzYW1l');
  });

  it('takes "now" from the latest observation, never from a deadline', async () => {
    const metadata = { creationTimestamp: '2026-03-01T00:00:00Z', deletionTimestamp: '2026-03-09T00:00:00Z' };
    const status = {
      conditions: [{ type: 'Ready', lastTransitionTime: '2026-03-01T22:00:00-05:00' }],
      startTime: '2026-03-02T01:00:00Z',
    };
    const [{ seen }] = (await read(json(pod('a/x', { metadata, status })))).all('Pod');
    expect(seen.origin.source.now).toBe(Date.parse('2026-03-02T03:00:00Z'));
  });

  it('takes a manifest for a fragment, whose missing status says nothing', async () => {
    const [{ seen }] = (await read('kind: VirtualMachine\nmetadata: {name: db}\nspec: {}\nstatus: {}\n')).all(
      'VirtualMachine',
    );
    expect(seen).toMatchObject({ form: 'fragment', shown: ['spec', 'metadata.labels', 'metadata.annotations'] });
  });
});

describe('what a list with no command before it is assumed to be complete for', () => {
  const running = (nodeName) => pod('a/x', { spec: { nodeName }, status: { phase: 'Running' } });
  const agent = object('apps/v1', 'DaemonSet', 'a/agent', { status: { numberReady: 1 } });
  it.each([
    ['one namespace', list(pod('a/x'), pod('a/y')), [{ kind: 'Pod', namespace: 'a' }]],
    ['several namespaces', list(pod('a/x'), pod('b/y'), vm('a/v')), [{ kind: 'Pod' }, { kind: 'VirtualMachine' }]],
    ['a cluster-scoped kind', list(node('n')), [{ kind: 'Node' }]],
    ['an empty typed list', typedList('PersistentVolume'), [{ kind: 'PersistentVolume' }]],
    ['an empty list of no known namespace', typedList('Pod'), []],
    ['a lone object', node('n'), []],
    ['a bare array', [node('n'), node('m')], []],
    ['a hand-picked few', list(vm('a/v'), pod('a/x')), []],
    [
      'kinds that all bear one label',
      list(
        ...[pod('a/x'), pod('a/y'), vm('a/v')].map((one) => ({
          ...one,
          metadata: { ...one.metadata, labels: { app: 'db' } },
        })),
      ),
      [],
    ],
    ['one page', { ...typedList('Node', node('n')), metadata: { continue: 'next' } }, []],
    ['manifests', list({ kind: 'VirtualMachine', metadata: { name: 'v', namespace: 'a' } }), []],
    [
      'nodes without the one that a pod runs on',
      list(node('n'), node('m'), running('o')),
      [{ kind: 'Pod', namespace: 'a' }],
    ],
    [
      'pods without those of a ready workload',
      list(agent, pod('a/x'), pod('a/y')),
      [{ kind: 'DaemonSet', namespace: 'a' }],
    ],
  ])('%s', async (_, value, listings) => {
    expect((await read(json(value))).contents.listings).toEqual(
      listings.map((listing) => ({ ...listing, isAssumed: true })),
    );
  });
});

describe('damaged lists', () => {
  const pods = list(...['x', 'y', 'z'].map((name) => pod(`a/${name}`)));

  it.each([
    ['pods.json', json(pods).replace('"name": "y"', '"name": "y'), /^line 37: not valid JSON/],
    ['pods.yaml', yaml(pods).replace("name: 'y'", 'name: [y'), /^line 1\d: not valid YAML/],
  ])('loses only the broken item of %s', async (name, text, why) => {
    const snapshot = await read(file(name, text));
    expect(names(snapshot, 'Pod')).toEqual(['x', 'z']);
    expect(snapshot.contents).toMatchObject({
      listings: [],
      gaps: [{ what: `part of ${name}`, why: expect.stringMatching(why) }],
    });
  });

  it.each([
    ['pods.json', json(pods)],
    ['pods.yaml', yaml(pods)],
  ])('reads %s as far as it goes, wherever it is cut', async (name, text) => {
    const start = text.indexOf('name', text.lastIndexOf('"Pod"') + 1 || text.lastIndexOf('kind: Pod'));
    for (let end = start; end < text.lastIndexOf('Pending') + 5; end++) {
      const snapshot = await read(file(name, text.slice(0, end)));
      const whole = snapshot.all('Pod').filter(({ seen }) => seen.form === 'whole');
      expect(whole.map(({ metadata }) => metadata.name)).toEqual(['x', 'y']);
      expect(snapshot.contents).toMatchObject({ listings: [], gaps: [{ what: `part of ${name}` }] });
    }
  });

  it('keeps the start of a lone object that is cut in mid-text', async () => {
    const [cut] = (await read(file('vm.yaml', `${yaml(vm('a/v'))}  message: "the disk`))).all('VirtualMachine');
    expect(cut.seen.form).toBe('fragment');
    expect(cut.seen.shown).toContain('spec');
    expect(cut.seen.shown).not.toContain('status');
  });
});

describe('reading in pieces', () => {
  const item = fc.dictionary(fc.constantFrom('items', 'kind', 'a', 'b'), fc.jsonValue({ maxDepth: 2 }), {
    noNullPrototype: true,
  });
  const lists = fc
    .array(item, { minLength: 1, maxLength: 4 })
    .map((items) => JSON.parse(JSON.stringify(list(...items))));
  const everyFew = (text, size) => text.match(new RegExp(`[^]{1,${size}}`, 'g'));

  it.each([
    ['indented JSON', JSON_SYNTAX, (value, size) => everyFew(json(value), size)],
    ['compact JSON', JSON_SYNTAX, (value, size) => everyFew(JSON.stringify(value), size)],
    ['YAML', YAML_SYNTAX, (value) => yaml(value).split(/^/m)],
  ])('gives the same as parsing %s whole', async (_, syntax, blocksOf) => {
    const property = fc.asyncProperty(lists, fc.integer({ min: 1, max: 90 }), async (value, size) => {
      const { documents, faults } = await parseInPieces(blocksOf(value, size), syntax);
      expect([documents.map((document) => document.value), faults]).toEqual([[value], []]);
    });
    await fc.assert(property, { seed: 7, numRuns: 150 });
  });
});

describe('a long list', () => {
  const many = list(
    ...Array.from({ length: 300 }, (_, n) => pod(`a/p${n}`, { status: { message: 'x'.repeat(1000) } })),
  );

  it.each([json, yaml])('is read whole after a prompt and a warning, which are kept (%#)', async (print) => {
    const snapshot = await read(`$ kubectl get pods\nWarning: this is slow\n${print(many)}`);
    expect([snapshot.all('Pod').length, snapshot.isComplete('Pod', 'a')]).toEqual([300, true]);
    expect(snapshot.contents.lines.map(({ text }) => text)).toContain('Warning: this is slow');
  });

  it('may share anchors between its items', async () => {
    const text = yaml(many)
      .replace('  spec:', '  spec: &shared')
      .replace(/  spec:\n.*\n.*\n/g, '  spec: *shared\n');
    const snapshot = await read(file('pods.yaml', text));
    expect(snapshot.all('Pod').filter(({ spec }) => spec.containers[0].name === 'main')).toHaveLength(300);
  });
});

describe('bad input', () => {
  const aliases = Array.from({ length: 12 }, (_, n) => `a${n + 1}: &a${n + 1} [${Array(9).fill(`*a${n}`).join(', ')}]`);
  it.each([
    ['deep.json', '['.repeat(9000), 'limit of 100 levels'],
    ['long.txt', 'y\n'.repeat(500_001), 'limit of 500,000 lines'],
    ['empty.yaml', '', 'empty.yaml: it is empty'],
    ['blank.txt', ' \r\n\n', 'blank.txt: it is empty'],
    ['shot.png', Uint8Array.from({ length: 2000 }, (_, n) => n * 7), 'shot.png: it is binary'],
    ['dump.tar.xz', Buffer.from('\xfd7zXZ\0\0', 'latin1'), 'xz is not supported; unpack it first'],
    [
      'vm.yaml',
      'kind: Pod\nmetadata:\n  name: x\n labels: {}\nspec: {}\n',
      'vm.yaml: line 4: not valid YAML: bad indentation',
    ],
    ['vm.yaml', 'kind: Pod\nmetadata:\n\tname: x\n', 'vm.yaml: line 3: not valid YAML: tab'],
    ['vm.yml', 'a: [1, 2\n', /vm.yml: line \d: not valid YAML/],
    ['vm.json', '{\n  "kind": "Pod",\n  "metadata": {,}\n}', 'vm.json: line 3: not valid JSON'],
    ['vm.json', '{\n  "kind": "Pod",\n  "meta', 'vm.json: line 3: the JSON is cut off'],
    ['stdin', `kind: Pod\na0: &a0 x\n${aliases.join('\n')}`, 'aliases expand past the limit of 10 values'],
    ['stdin', 'kind: Pod\nspec: &loop [*loop]', 'aliases expand past the limit'],
    ['stdin', `kind: Pod\nspec: ${'['.repeat(5000)}`, 'nested deeper than the limit of 100'],
    [
      'stdin',
      `{"kind":"Pod","metadata":{"name":"x"},"spec":${'{"a":'.repeat(9000)}1${'}'.repeat(9001)}`,
      'limit of 100',
    ],
  ])('names the fault of %s (%#)', async (name, content, message) => {
    const reading = read(file(name, content));
    await expect(reading).rejects.toThrow(message);
    await expect(reading).rejects.toBeInstanceOf(InputError);
  });

  it('gives up on endless JSON that holds no object', async () => {
    const block = Buffer.from('{"level":"info"}\n'.repeat(65_536));
    async function* endless() {
      for (;;) yield block;
    }
    await expect(read(endless())).rejects.toThrow('longer than the limit of 64MiB');
  });

  it('does not quote the text around a fault', async () => {
    const error = await read(file('s.json', '{"kind": "Secret", "data": {"key": sesame}}')).catch((thrown) => thrown);
    expect(error.message).toBe('s.json: line 1: not valid JSON: unexpected text');
  });

  it.each([
    '*sesame',
    '!sesame x',
    '!!sesame x',
    '!sesame!a b',
    '!<sesame> x',
    '!sesame%ff x',
    '!sesame^ x',
    '"\\sesame"',
  ])('gives the line of the YAML value %s, and none of its text', async (value) => {
    const error = await read(file('s.yaml', `kind: Pod\npassword: ${value}\n`)).catch((thrown) => thrown);
    expect(error.message).toMatch(/^s.yaml: line \d: not valid YAML: [a-z ]+$/);
    expect(error.message).not.toContain('sesame');
  });

  it('hands text that only starts like YAML to the text reader', async () => {
    const { lines } = (await read(`${yaml(pod('a/x'))}Why does this never start?\n`)).contents;
    expect(lines.map(({ text }) => text)).toContain('Why does this never start?');
  });
});
