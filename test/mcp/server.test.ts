import { readFileSync } from 'node:fs';
import type { Client } from '@modelcontextprotocol/client';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { diagnose, read } from '../../src/index.ts';
import { LONGEST_TEXT } from '../../src/mcp/arguments.ts';
import { boundReport } from '../../src/mcp/bounded.ts';
import { runCli } from '../support/cli.ts';
import { connectMcp } from '../support/mcp.ts';
import { EXAMPLE } from '../support/paths.ts';
import { assertValidReport } from '../support/schema.ts';

const LARGEST_RESULT = 40_000;
const text = readFileSync(EXAMPLE, 'utf8');
const many = <T>(length: number, make: (index: number) => T): T[] => Array.from({ length }, (_, index) => make(index));

describe('the MCP server', () => {
  let client: Client;
  const call = (name: string, args: object = {}) => client.callTool({ name, arguments: args });
  beforeAll(async () => {
    client = await connectMcp(['--context', 'staging']);
  });
  afterAll(() => client.close());

  it('offers read-only tools with structured results', async () => {
    const { tools } = await client.listTools();
    expect(tools.map(({ name }) => name)).toEqual([
      'diagnose_text',
      'diagnose_cluster',
      'reach',
      'history',
      'preflight',
      'explain',
    ]);
    for (const tool of tools) {
      expect(tool).toMatchObject({ annotations: { readOnlyHint: true }, outputSchema: { type: 'object' } });
    }
  });

  it('gives the report of a paste, findings first, also as text', async () => {
    const { structuredContent, content } = await call('diagnose_text', { text });
    const { omitted, ...report } = structuredContent;
    expect(report).toEqual(diagnose(await read([{ name: 'text', content: text }])));
    expect(report.findings[0].id).toBe('no-control-plane-nodes');
    expect(omitted).toEqual([]);
    expect(JSON.parse(content[0].text)).toEqual(structuredContent);
    expect(Object.keys(JSON.parse(content[0].text)).slice(1, 4)).toEqual(['verdict', 'headline', 'findings']);
  });

  it('says what it leaves out of a crowd, and takes a target', async () => {
    const rows = many(2000, (index) => `shop        vm-${String(index).padEnd(5)}  3h    ErrorUnschedulable   False`);
    const table = ['NAMESPACE   NAME      AGE   STATUS               READY', ...rows].join('\n');
    const { structuredContent: all, content } = await call('diagnose_text', { text: table });
    expect(all.verdict).toBe('stuck');
    expect(all.omitted.join()).toMatch(/\d+ of 2000 in findings/);
    expect(content[0].text.length).toBeLessThan(LARGEST_RESULT);
    const { structuredContent: one } = await call('diagnose_text', { text: table, targets: ['vm/vm-1999'] });
    expect(one.findings[0].subject.name).toBe('vm-1999');
  });

  it('checks an install beforehand, on a dump and with manifests', async () => {
    const status = {
      allocatable: { cpu: '8', memory: '32Gi', pods: '110' },
      conditions: [{ type: 'Ready', status: 'True' }],
    };
    const node = {
      apiVersion: 'v1',
      kind: 'Node',
      metadata: { name: 'worker', labels: { 'kubernetes.io/os': 'linux' } },
      status,
    };
    const from = JSON.stringify({ apiVersion: 'v1', kind: 'List', items: [node] });
    const causes = async (more) => {
      const { structuredContent } = await call('preflight', { action: 'install', to: 'v1.6.3', from, ...more });
      return structuredContent.findings.map(({ id }) => id);
    };
    const manifests =
      'apiVersion: kubevirt.io/v1\nkind: KubeVirt\nmetadata: { name: kubevirt }\nspec: { infra: { nodePlacement: {} } }';
    expect(await causes({})).toContain('no-control-plane-nodes');
    expect(await causes({ manifests })).not.toContain('no-control-plane-nodes');
  });

  it('checks manifests offline, with no cluster', async () => {
    const manifests = 'apiVersion: kubevirt.io/v1\nkind: VirtualMachine\nmetadata: { name: web }\nspec:\n  templat: {}';
    const { structuredContent } = await call('preflight', { action: 'apply', offline: true, manifests });
    expect(structuredContent).toMatchObject({
      verdict: 'stuck',
      findings: [{ id: 'manifest-field-not-in-schema', location: { line: 5 } }],
    });
  });

  it('explains a cause, and lists them all', async () => {
    const { page } = (await call('explain', { id: 'no-control-plane-nodes' })).structuredContent;
    expect(page.why).toContain('control-plane');
    const { structuredContent, content } = await call('explain');
    expect(structuredContent.causes).toContainEqual({ id: page.id });
    expect(content[0].text.length).toBeLessThan(LARGEST_RESULT);
    const { causes } = (await call('explain', { search: 'Control-Plane placment' })).structuredContent;
    expect(causes).toContainEqual({ id: page.id, summary: page.summary });
    expect(causes.map(({ id }) => id)).not.toContain('kvm-unavailable');
  });

  it.each([
    ['empty text', 'diagnose_text', { text: '' }, /it is empty/],
    ['no text', 'diagnose_text', {}, /text/],
    ['too much text', 'diagnose_text', { text: 'x'.repeat(LONGEST_TEXT + 1) }, /at most 8000000 characters/],
    ['an unknown kind', 'diagnose_text', { text, targets: ['vmm/web'] }, /Did you mean vm/],
    ['an unknown cause', 'explain', { id: 'no-control-plane-node' }, /Did you mean no-control-plane-nodes/],
    ['an empty kubeconfig', 'diagnose_cluster', {}, /kubeconfig|context/],
    ['another context', 'diagnose_cluster', { context: 'production' }, /"staging" alone/],
    ['another context for a plan', 'preflight', { action: 'install', context: 'production' }, /"staging" alone/],
    ['a drain of no nodes', 'preflight', { action: 'drain' }, /name the nodes/],
    ['an upgrade to nothing', 'preflight', { action: 'upgrade' }, /"to": v1.* with "manifests"/],
    ['a bad target', 'diagnose_text', { text, targets: ['vm/a/b'] }, /"namespace" for/],
    ['an apply of nothing', 'preflight', { action: 'apply' }, /manifests/],
    ['an argument of another action', 'preflight', { action: 'install', nodes: ['a'] }, /"nodes" does not go with/],
    ["the agent's own kubeconfig", 'diagnose_cluster', { kubeconfig: 'other' }, /Unrecognized key.*kubeconfig/],
  ])('answers %s with a tool error', async (_, tool, args, message) => {
    const { isError, content } = await call(tool, args);
    expect(isError).toBe(true);
    expect(content[0].text).toMatch(message);
    expect(content[0].text).not.toMatch(/bug in virtwhy| --?[a-z]/);
  });

  it('ends with its input, having printed nothing of its own', async () => {
    expect(await runCli(['mcp'], { input: '' })).toEqual({ code: 0, stdout: '', stderr: '' });
  });
});

describe('boundReport', () => {
  it('bounds a report that is too large in every part, and cuts no fix in half', async () => {
    const report = diagnose(await read(text));
    const [first] = report.findings;
    const grow = <T>(items: T[]): T[] => many(200, (index) => items[index % items.length]);
    const step = { title: 'Look', commands: many(5, (index) => `kubectl get pod p-${index}`) };
    const finding = {
      ...first,
      title: 't'.repeat(9999),
      explanation: 'e'.repeat(99_999),
      chain: grow(first.chain),
      affected: grow([first.subject]),
      folded: grow([{ id: 'an-effect', title: 't'.repeat(300) }]),
      evidence: grow(first.evidence),
      tables: grow([{ columns: ['a'], rows: grow([['some words in a cell']]) }]),
      fixes: grow([{ ...step, risk: 'safe' }]),
      next: grow([step]),
    };
    const passed = { id: 'a', title: 'A', status: 'passed', required: true };
    const { omitted, ...bounded } = boundReport({
      ...report,
      findings: grow([finding]),
      checks: [...grow([passed]), { ...passed, status: 'failed' }],
      notChecked: grow([{ what: 'pods', why: 'forbidden', commands: [] }]),
    });
    assertValidReport(bounded);
    expect(JSON.stringify({ omitted, ...bounded }).length).toBeLessThan(LARGEST_RESULT);
    expect(omitted[0]).toBe('199 of 200 in findings');
    expect(new Set(bounded.findings[0].fixes.map(({ commands }) => commands.length))).toEqual(new Set([5]));
    expect(bounded.checks[0].status).toBe('failed');
  });
});
