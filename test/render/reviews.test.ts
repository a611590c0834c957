import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { XMLParser } from 'fast-xml-parser';
import { describe, expect, it } from 'vitest';
import { withRepositoryPaths } from '../../src/cli/repository-paths.ts';
import { codeQualityReport } from '../../src/render/code-quality.ts';
import { renderAnnotations } from '../../src/render/github.ts';
import { renderHtml } from '../../src/render/html.ts';
import { renderJunit } from '../../src/render/junit.ts';
import { renderMarkdown } from '../../src/render/markdown.ts';
import { sarifLog } from '../../src/render/sarif.ts';
import { renderText } from '../../src/render/text.ts';
import { defused } from '../../src/render/workflow-commands.ts';
import { installed, node, vm } from '../preflight/cluster.ts';
import { runCli } from '../support/cli.ts';
import { folderForSuite } from '../support/files.ts';

const cwd = folderForSuite();

const finding = (more = {}) => ({
  id: 'some-cause',
  severity: 'error',
  confidence: 'likely',
  title: 'It broke.',
  explanation: 'Because.',
  subject: { kind: 'VirtualMachine', namespace: 'shop', name: 'web' },
  location: { file: 'vms/web.yaml', line: 12 },
  ...Object.fromEntries(['chain', 'affected', 'evidence', 'tables', 'fixes', 'next'].map((field) => [field, []])),
  ...more,
});
const report = (findings, verdict = 'stuck'): any => ({
  verdict,
  headline: 'so it is',
  findings,
  checks: [],
  setting: { live: false, facts: [] },
  notChecked: [],
});
const at = (file, line = 1) => ({ location: { file, line } });
const runOf = (given) => (sarifLog(given) as any).runs[0];

it.each([renderText, renderMarkdown, renderJunit, renderHtml])('%o gives the place of each finding', (render: any) => {
  const page = render(report(Array.from({ length: 12 }, (_, index) => finding(at('vms/web.yaml', 101 + index)))));
  for (const line of [101, 112]) expect(page).toContain(`vms/web.yaml:${line}`);
});

describe('SARIF', () => {
  it('has each rule once, and a place for each result', () => {
    const { tool, results } = runOf(
      report([
        finding(at('a b/#1.yaml', 3)),
        finding({ id: 'other', severity: 'info', location: undefined }),
        finding(at('/x.yaml')),
      ]),
    );
    const rows = results.map(({ ruleIndex, level, locations: [{ physicalLocation: place }] }) => [
      tool.driver.rules[ruleIndex].id,
      level,
      `${place.artifactLocation.uri}:${place.region.startLine}`,
    ]);
    expect(tool.driver.rules).toHaveLength(2);
    expect(rows).toEqual([
      ['some-cause', 'error', 'a%20b/%231.yaml:3'],
      ['other', 'note', 'cluster/VirtualMachine/shop/web:1'],
      ['some-cause', 'error', 'file:///x.yaml:1'],
    ]);
  });

  it('makes no placeholder or link of outside text', () => {
    const [{ message }] = runOf(report([finding({ title: '{0} [here](https://example.com)' })])).results;
    expect(message.text).toBe('{{0}} [here] (https://example.com)\nBecause.');
  });
});

it('gives GitLab fingerprints that differ, and outlast a move in the file', async () => {
  const prints = async (...lines) =>
    (await codeQualityReport(report(lines.map((line) => finding(at('a.yaml', line)))))).map(
      (entry: any) => entry.fingerprint,
    );
  expect(new Set(await prints(1, 2)).size).toBe(2);
  expect(await prints(1, 2)).toEqual(await prints(5, 9));
  expect(await codeQualityReport(report([finding()]))).toMatchObject([
    {
      check_name: 'some-cause',
      severity: 'critical',
      description: 'It broke. Because.',
      location: { path: 'vms/web.yaml', lines: { begin: 12 } },
    },
  ]);
});

it.each([
  ['healthy', true],
  ['unknown', false],
])('lets %s with no findings read as an all-clear: %s', async (verdict, isClear) => {
  expect(runOf(report([], verdict)).invocations[0].executionSuccessful).toBe(isClear);
  expect(await codeQualityReport(report([], verdict))).toHaveLength(isClear ? 0 : 1);
});

it('names a file from the root of its repository', () => {
  for (const folder of ['repo/.git', 'repo/vms']) mkdirSync(join(cwd, folder), { recursive: true });
  writeFileSync(join(cwd, 'repo/vms/web.yaml'), '');
  const { findings } = withRepositoryPaths(
    report([finding(at(`${cwd}/repo/vms/../vms/web.yaml`)), finding(at('stdin'))]),
  );
  expect(findings.map(({ location }) => location.file)).toEqual(['vms/web.yaml', 'stdin']);
});

describe('under GitHub Actions', () => {
  const COMMAND = /^\s*::|##\[/m;
  const HOSTILE = '##[add-mask]a ###[error]\n  ::error::b\r::stop-commands::c';

  it('escapes the name of a file in an annotation', () => {
    expect(renderAnnotations(report([finding(at('a,line=9::\n::x ##[y].yaml', 2))]))).toBe(
      '::error file=a%2Cline=9%3A%3A%0A%3A%3Ax ## [y].yaml,line=2,title=virtwhy%3A some-cause::It broke.%0ABecause.\n',
    );
  });

  it('leaves no command in the output, and changes no value of JSON or XML', () => {
    const [json, xml] = [
      defused(JSON.stringify(HOSTILE), 'json'),
      defused(`<a>${HOSTILE.replace('\r', '\n')}</a>`, 'xml'),
    ];
    for (const text of [json, xml, defused(HOSTILE, 'text'), defused(':::: a', 'text')])
      expect(text).not.toMatch(COMMAND);
    expect(JSON.parse(json)).toBe(HOSTILE);
    expect(new XMLParser({ htmlEntities: true }).parse(xml).a).toBe(HOSTILE.replace('\r', '\n'));
    expect(defused('fd00::1 # [a]', 'text')).toBe('fd00::1 # [a]');
  });

  it.concurrent.each(['sarif', 'gitlab', 'text'])('annotates on stderr, and keeps -o %s whole', async (format) => {
    const items = [node('a'), ...installed()].map((object) => ({
      ...object,
      metadata: { ...object.metadata, uid: 'x' },
    }));
    const [dump, summary] = [join(cwd, `${format}.json`), join(cwd, `${format}.md`)];
    writeFileSync(dump, JSON.stringify({ apiVersion: 'v1', kind: 'List', items }));
    const { code, stdout, stderr } = await runCli(['preflight', 'apply', '-f', '-', '--from', dump, '-o', format], {
      env: { GITHUB_ACTIONS: 'true', GITHUB_STEP_SUMMARY: summary },
      input: JSON.stringify(vm('web', { nodeSelector: { disk: '##[add-mask]x' } })),
    });
    expect(code).toBe(1);
    expect(stdout).not.toMatch(COMMAND);
    if (format === 'text') expect(stdout).toContain('## [add-mask]x');
    else expect(JSON.stringify(JSON.parse(stdout))).toContain('##[add-mask]x');
    expect(stderr).toMatch(/^(?:::(?:error|warning) (?!.*##\[).*\n)+$/);
    expect(readFileSync(summary, 'utf8')).toContain('**Stuck:**');
  });

  it.concurrent.each([
    [['rules', 'test'], 1],
    [['explain', 'acme/lun', '--rules'], 0],
  ])('leaves no command in what %j quotes of a rule file', async (words, exit) => {
    const cause = {
      id: 'lun',
      summary: 'A LUN is ##[error]held',
      match: [{ text: 'reservation conflict' }],
      confidence: 'likely',
      title: 'A LUN is held.',
      explanation: 'A host did not release it.',
      fixes: [{ title: 'Release it' }],
      examples: { fires: ['##[error]no such words'] },
    };
    const file = join(cwd, `${words[0]}.yaml`);
    writeFileSync(file, JSON.stringify({ virtwhyRules: 1, name: 'acme', causes: [cause] }));
    const { code, stdout } = await runCli([...words, file], { env: { GITHUB_ACTIONS: 'true' } });
    expect([code, stdout]).toEqual([exit, expect.stringContaining('## [error]')]);
    expect(stdout).not.toMatch(COMMAND);
  });

  it('leaves no command in an error', async () => {
    const { stderr } = await runCli(['preflight', 'apply', '-f', '##[error]x'], { env: { GITHUB_ACTIONS: 'true' } });
    expect(stderr).toContain('## [error]x');
  });
});
