import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import Ajv from 'ajv';
import { load } from 'js-yaml';
import { describe, expect, it, onTestFinished } from 'vitest';
import { diagnose, read, readRules } from '../../src/index.ts';
import { runCli } from '../support/cli.ts';
import { connectMcp } from '../support/mcp.ts';
import { EXAMPLE, ROOT } from '../support/paths.ts';
import { ACME, CONFLICT, folderWith, ID } from './support.ts';

const CONFIG_V1 = join(import.meta.dirname, 'fixtures/config-v1.yaml');

function stuckVm(path: string, labels = {}) {
  const [namespace, name] = path.split('/');
  return {
    apiVersion: 'kubevirt.io/v1',
    kind: 'VirtualMachine',
    metadata: { namespace, name, labels },
    spec: { runStrategy: 'Always' },
    status: { printableStatus: 'Starting', conditions: [{ type: 'Failure', status: 'True', message: CONFLICT }] },
  };
}

const DUMP = JSON.stringify({
  apiVersion: 'v1',
  kind: 'List',
  items: [stuckVm('dev/web'), stuckVm('prod/web'), stuckVm('ci/build-1', { team: 'ci-a' }), stuckVm('ci/build-2')],
});
const victimsIn = ({ findings }) =>
  findings.flatMap(({ affected }) => affected.map(({ namespace, name }) => `${namespace}/${name}`)).toSorted();
const teamFile = (...ignore: object[]) => JSON.stringify({ virtwhyConfig: 1, ignore });

describe('a team file of version 1', () => {
  const run = (...args: string[]) => runCli(['-f', '-', '--config', CONFIG_V1, ...args], { input: DUMP });

  it('loads the rules beside it, and silences only what is covered and not expired', async () => {
    const { code, stdout, stderr } = await run('-o', 'json');
    expect([code, stderr]).toEqual([1, '']);
    expect(victimsIn(JSON.parse(stdout))).toEqual(['ci/build-2', 'prod/web']);
    expect(JSON.parse(stdout).setting.teamFile).toEqual({
      name: CONFIG_V1,
      silenced: 1,
      expired: [{ id: ID, until: '2020-01-31', reason: 'The array was being replaced' }],
    });
  });

  it.each(['text', 'markdown', 'html', 'junit'])('is named in a report as %s', async (format) => {
    expect((await run('-o', format)).stdout.replace(/\s+/g, ' ')).toMatch(
      /config-v1.yaml: 1 finding silenced.*1 silence expired: acme\/san-lun-reserved \(until 2020-01-31\)/,
    );
  });

  it('fits the shipped JSON Schema, which asks for a reason', () => {
    const schema = JSON.parse(readFileSync(join(ROOT, 'dist/config.schema.json'), 'utf8'));
    const isValid = new Ajv({ validateFormats: false }).compile(schema);
    expect(isValid(load(readFileSync(CONFIG_V1, 'utf8').replace(/until: (.*)/g, "until: '$1'")))).toBe(true);
    expect(isValid(JSON.parse(teamFile({ id: 'a' })))).toBe(false);
  });

  it("holds for the MCP server, together with a call's own patterns", async () => {
    const client = await connectMcp(['--config', CONFIG_V1]);
    onTestFinished(() => client.close());
    const call = (ignore) => client.callTool({ name: 'diagnose_text', arguments: { text: DUMP, ignore } });
    const { structuredContent } = await call([`${ID}:ci/*`]);
    expect(victimsIn(structuredContent)).toEqual(['prod/web']);
    expect(structuredContent.setting.teamFile.name).toBe(CONFIG_V1);
    expect(await call(['no-such-cause'])).toMatchObject({ isError: true });
  });
});

describe('.virtwhy.yaml in the current folder', () => {
  const ALL = { id: 'no-control-plane-*', reason: 'Known' };

  it('is used, unless --no-config or --config is given', async () => {
    const cwd = folderWith({ '.virtwhy.yaml': teamFile(ALL), 'other.yaml': 'virtwhyConfig: 1\nignore:\n# - id: a\n' });
    const text = async (...args: string[]) => (await runCli(['-f', EXAMPLE, ...args], { cwd })).stdout;
    const silenced = await text();
    expect(silenced).toContain('.virtwhy.yaml: 1 finding silenced');
    expect(silenced).not.toContain('[no-control-plane-nodes]');
    expect(await text('--no-config')).toMatch(/^(?![^]*silenced)[^]*\[no-control-plane-nodes\]/);
    expect(await text('--config', 'other.yaml')).toMatch(
      /other.yaml: 0 findings silenced[^]*\[no-control-plane-nodes\]/,
    );
  });

  it('holds for preflight, whose check then neither passes nor fails', async () => {
    const cwd = folderWith({ '.virtwhy.yaml': teamFile(ALL) });
    const { stdout } = await runCli(['preflight', 'install', '--from', EXAMPLE, '-o', 'json'], { cwd });
    const { setting, checks } = JSON.parse(stdout);
    expect(setting.teamFile.silenced).toBeGreaterThan(0);
    expect(checks).toContainEqual(
      expect.objectContaining({ status: 'not-checked', detail: 'you ignore no-control-plane-nodes' }),
    );
  });

  it('is named in the summary of several clusters', async () => {
    const contexts = ['a', 'b'].map((name) => ({ name, context: { cluster: 'none' } }));
    const cwd = folderWith({ '.virtwhy.yaml': teamFile(ALL), kubeconfig: JSON.stringify({ contexts }) });
    const { stdout } = await runCli(['--all-contexts', '--kubeconfig', 'kubeconfig'], { cwd });
    expect(stdout).toContain('.virtwhy.yaml: 0 findings silenced');
  });

  it('warns of a silence that can match nothing', async () => {
    const cwd = folderWith({
      '.virtwhy.yaml': 'virtwhyConfig: 1\nignore:\n  - id: quota-exceded\n    reason: Known\n',
    });
    expect(await runCli(['-f', EXAMPLE], { cwd })).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/^warning: .virtwhy.yaml:3: .*Did you mean quota-exceeded\?\n$/),
    });
  });

  it.each([
    ['virtwhyConfig: 2\nlater: 1', /:1: this team file has format 2.*Upgrade virtwhy/],
    ['', /:1: it is not a team file/],
    ['virtwhyConfig: 1\nignore:\n  - id: a', /:3: ignore\[0\].reason: is missing/],
    ['virtwhyConfig: 1\nignore:\n  - reason: All', /:3: ignore\[0\]: needs an id, a namespace/],
    ['virtwhyConfig: 1\nignore:\n  - id: a\n    namespaces: dev', /:4: .*Did you mean namespace\?/],
    ['virtwhyConfig: 1\nignore:\n  - id: a\n    namespace:\n    reason: b', /:4: .*namespace: is empty/],
    ['virtwhyConfig: 1\nignore:\n  - id: *\n', /:3: not valid YAML.*single quotes/],
    ['virtwhyConfig: 1\nignore:\n  - id: a\n    reason: b\n    until: 01/02/2027', /:5: .*must be a date such as/],
    ['virtwhyConfig: 1\nignore:\n  - id: a\n    reason: b\n    until: 2027-02-30', /:5: .*must be a date such as/],
    ['virtwhyConfig: 1\nignore:\n  - reason: b\n    selector: a in (', /:4: .*not a label selector/],
    ['virtwhyConfig: 1\nignore:\n  - reason: b\n    selector: ","', /:4: .*names no label/],
    ['virtwhyConfig: 1\nrules:\n  - gone', /:3: rules: there is no file or folder gone/],
  ])('exits 2 for %j', async (content, message) => {
    const { code, stderr } = await runCli(['-f', EXAMPLE], { cwd: folderWith({ '.virtwhy.yaml': content }) });
    expect([code, stderr]).toEqual([2, expect.stringMatching(new RegExp(`^error: .virtwhy.yaml${message.source}`))]);
  });
});

describe('ignore', () => {
  const reportWith = async (pattern: string) =>
    diagnose(await read(DUMP), { rules: await readRules(ACME), ignore: [pattern] });

  it.each([
    [`${ID}:dev/*`, ['ci/build-1', 'ci/build-2', 'prod/web']],
    [`${ID}:*/web`, ['ci/build-1', 'ci/build-2']],
    ['*:build-*', ['dev/web', 'prod/web']],
    ['acme/*', []],
  ])('takes %s', async (pattern, left) => {
    const report = await reportWith(pattern);
    expect([victimsIn(report), report.setting.warnings]).toEqual([left, undefined]);
  });

  it.each([
    ['acne/*', /no cause has the id/],
    [`${ID}:`, /no object can be called ""/],
    [`${ID}:dev/`, /no object can be called ""/],
    [`${ID}:vm/dev/web`, /no object can be called "dev\/web"/],
    [`${ID}:dev/we?`, /no wildcard but \*/],
    [`${ID}:Dev/web`, /no namespace can be called "Dev"/],
    [`${ID}:vm/web`, /no such object was seen/],
  ])('warns of %s', async (pattern, warning) => {
    expect((await reportWith(pattern)).setting.warnings).toEqual([expect.stringMatching(warning)]);
  });

  it('prints the warning apart from the report', async () => {
    const { code, stderr } = await runCli(['-f', EXAMPLE, '--ignore', 'zz*']);
    expect([code, stderr]).toEqual([1, expect.stringMatching(/^warning: ignoring zz\* can match nothing/)]);
  });
});
