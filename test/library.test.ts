import { createReadStream, readFileSync } from 'node:fs';
import { devNull } from 'node:os';
import { join } from 'node:path';
import Ajv from 'ajv/dist/2020.js';
import { describe, expect, it } from 'vitest';
import * as library from '../src/index.ts';
import { installed, node, vm } from './preflight/cluster.ts';
import { runCli } from './support/cli.ts';
import { EXAMPLE, ROOT } from './support/paths.ts';
import { assertValidReport } from './support/schema.ts';

const { diagnose, InputError, read, readCluster } = library;
const text = readFileSync(EXAMPLE, 'utf8');

const VMS = `$ kubectl get vm -A
NAMESPACE   NAME   AGE   STATUS               READY
shop        web    3h    Stopped              False
lab         db     3h    ErrorUnschedulable   False
`;

describe('the library', () => {
  it('exports no more than it promises', () => {
    expect(Object.keys(library).toSorted()).toEqual([
      'InputError',
      'diagnose',
      'history',
      'preflight',
      'reach',
      'read',
      'readCluster',
      'readRules',
      'screenshot',
      'wait',
    ]);
  });

  it('gives the report that the command prints', async () => {
    const { stdout } = await runCli(['-f', EXAMPLE, '-o', 'json']);
    expect(diagnose(await read([{ name: EXAMPLE, content: text }]))).toEqual(JSON.parse(stdout));
  });

  it('shows nothing of a snapshot', async () => {
    expect(Reflect.ownKeys(await read(text))).toEqual([]);
  });

  it.each([
    [{}, ['db']],
    [{ targets: undefined }, ['db']],
    [{ targets: ['vm'] }, ['db']],
    [{ targets: ['vm/web'] }, []],
    [{ targets: ['virtualmachines.kubevirt.io/web', 'vm/db'] }, ['db']],
    [{ targets: ['vm/db'], namespace: 'shop' }, []],
    [{ namespace: 'shop' }, []],
  ])('takes the scope %j', async (scope, subjects) => {
    expect(diagnose(await read(VMS), scope).findings.map(({ subject }) => subject.name)).toEqual(subjects);
  });

  it('leaves out what is ignored', async () => {
    const snapshot = await read(text);
    const [{ id }] = diagnose(snapshot).findings;
    expect(diagnose(snapshot, { ignore: [id] }).findings.map((finding) => finding.id)).not.toContain(id);
  });

  it.each([
    [{ targets: ['vmm/web'] }, /Did you mean vm/],
    [{ targets: ['shop/vm/web'] }, /is not a target/],
    [{ targets: ['vm/'] }, /"vm\/" is not a target/],
    [{ selector: 'a in (' }, /selector/],
    [{ ignore: ['no-such-cause'] }, /no cause has the id/],
  ])('refuses %j', async (options, message) => {
    const snapshot = await read(VMS);
    expect(() => diagnose(snapshot, options)).toThrow(InputError);
    expect(() => diagnose(snapshot, options)).toThrow(message);
  });

  it('rejects what it cannot read with an InputError', async () => {
    await expect(read('')).rejects.toThrow(InputError);
    await expect(readCluster({ kubeconfig: join(devNull, 'config') })).rejects.toThrow(InputError);
  });

  it.each([
    ['bytes', () => readFileSync(EXAMPLE)],
    ['a Blob', () => new Blob([text])],
    ['a web stream', () => new Blob([text]).stream()],
    ['a stream of bytes', () => createReadStream(EXAMPLE)],
    ['a stream of text', () => createReadStream(EXAMPLE, { encoding: 'utf8', highWaterMark: 100 })],
  ])('reads %s as it reads a string', async (_, open) => {
    expect(diagnose(await read(open()))).toEqual(diagnose(await read(text)));
  });

  it.each([[undefined], [{ kind: 'Pod' }], [['text']], [[{ name: 'paste' }]]])(
    'says that %j is no input',
    async (input) => {
      await expect(read(input)).rejects.toThrow(/^read takes text/);
    },
  );

  it('names a forgotten await', () => {
    expect(() => diagnose(read(text))).toThrow(/awaited/);
  });
});

describe('preflight and wait', () => {
  const items = [node('a', { labels: { zone: 'x' } }), ...installed()].map((one) => ({
    ...one,
    metadata: { ...one.metadata, uid: 'x' },
  }));
  const dump = () => read(JSON.stringify({ apiVersion: 'v1', kind: 'List', items }));

  it('judges a plan against a snapshot', async () => {
    const [snapshot, manifests] = [await dump(), JSON.stringify(vm('large', { memory: '64Gi' }))];
    const applied = await library.preflight({ action: 'apply', manifests, snapshot });
    expect(applied).toMatchObject({ verdict: 'stuck', findings: [{ id: 'insufficient-resources' }] });
    expect((await library.preflight({ action: 'drain', selector: 'zone=x', snapshot })).headline).toContain(
      'draining a',
    );
  });

  it.each([
    ['preflight', undefined, TypeError, 'takes an action'],
    ['preflight', { action: 'toString' }, InputError, 'install, upgrade, drain or apply'],
    ['preflight', { action: 'drain', nodes: 'a' }, TypeError, 'an array of names'],
    ['preflight', { action: 'drain', nodes: ['a'], to: 'v1.7.0' }, InputError, '"to" does not go'],
    ['preflight', { action: 'apply', manifests: [{ kind: 'VirtualMachine' }] }, TypeError, 'takes text'],
    ['preflight', { action: 'install', snapshot: Promise.resolve() }, TypeError, 'awaited'],
    ['wait', { timeout: '5m' }, TypeError, 'milliseconds'],
    ['wait', { for: 'ready' }, InputError, 'done, applied'],
    ['wait', { targets: ['vm/web'], manifests: 'kind: Pod' }, InputError, 'not both'],
  ])('%s refuses %j', async (name, options, type, words) => {
    const error = await { preflight: library.preflight, wait: library.wait }
      [name](options && { kubeconfig: devNull, ...options })
      .catch((thrown) => thrown);
    expect(error).toBeInstanceOf(type);
    expect(error.message).toContain(words);
  });
});

describe('the shipped JSON Schema', () => {
  const isValid = new Ajv({ strictTuples: false }).compile(
    JSON.parse(readFileSync(join(ROOT, 'dist/report.schema.json'), 'utf8')),
  );

  it('accepts a field from a later version, which our own output may not have', async () => {
    const report = { ...diagnose(await read(text)), later: true };
    expect(isValid(report)).toBe(true);
    expect(() => assertValidReport(report)).toThrow(/additional/);
  });

  it.each([{ verdict: 'fine' }, { schemaVersion: 2 }, { findings: [{ id: 'x' }] }, { notChecked: undefined }])(
    'refuses a report with %j',
    async (change) => {
      expect(isValid({ ...diagnose(await read(text)), ...change })).toBe(false);
    },
  );

  it('has every field in the manual', () => {
    const manual = readFileSync(join(ROOT, 'docs/library.md'), 'utf8');
    const fields = new Set<string>();
    JSON.stringify(isValid.schema, (key, value) => {
      if (key === 'properties') for (const field of Object.keys(value)) fields.add(field);
      return value;
    });
    expect(fields).toContain('inferred');
    expect([...fields].filter((field) => !manual.includes(`\`${field}\``))).toEqual([]);
  });
});
