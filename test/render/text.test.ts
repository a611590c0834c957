import { expect, it } from 'vitest';
import { renderText } from '../../src/render/text.ts';

const LONG_COMMAND = `kubectl -n kubevirt patch kubevirt kubevirt --type merge -p '{"spec":{"infra":{"nodePlacement":{}}}}'`;

const finding = {
  id: 'no-room',
  severity: 'error',
  confidence: 'confirmed',
  title: 'No node has room for the pod.',
  explanation:
    'Each of the three nodes is short of memory, which `kubectl describe node` shows under its allocated resources.',
  subject: { kind: 'Pod', namespace: 'shop', name: 'virt-launcher-db-x7k2p' },
  chain: [
    { kind: 'VirtualMachine', namespace: 'shop', name: 'db', status: '', inferred: true },
    { kind: 'Pod', namespace: 'shop', name: 'virt-launcher-db-x7k2p', status: 'Pending', inferred: false },
  ],
  affected: ['db', 'web'].map((name) => ({ kind: 'VirtualMachine', namespace: 'shop', name })),
  evidence: [{ text: '3 Insufficient memory', source: 'paste.txt:3' }],
  tables: [{ columns: ['requirement', 'nodes that meet it'], rows: [['memory 8Gi', '0 of 3']] }],
  fixes: [
    {
      title: 'Allow any node',
      risk: 'weakens-security',
      caution: 'pods share nodes',
      trial: 'with it, 3 of 3 nodes fit',
      commands: [LONG_COMMAND],
    },
  ],
  next: [],
};
const report = {
  verdict: 'stuck',
  headline: '2 VMs are held up',
  setting: { live: false, facts: ['3 nodes'] },
  findings: [finding],
  checks: [],
  notChecked: [{ what: 'claims', why: 'forbidden', commands: ['kubectl get pvc'] }],
};

it('lays a report out, wrapping prose but never a command', () => {
  expect(renderText(report, { width: 60 })).toMatchInlineSnapshot(`
    "stuck: 2 VMs are held up                             3 nodes

    error[no-room] confirmed
      No node has room for the pod.

      VirtualMachine shop/db         (inferred)
      └─ Pod virt-launcher-db-x7k2p  Pending
      also affects VirtualMachine shop/web

      Each of the three nodes is short of memory, which
      \`kubectl describe node\` shows under its allocated
      resources.

      > 3 Insufficient memory [paste.txt:3]

      requirement  nodes that meet it
      memory 8Gi   0 of 3

      on the cluster this came from:
      fix: Allow any node (with it, 3 of 3 nodes fit; weakens
        security: pods share nodes)
        kubectl -n kubevirt patch kubevirt kubevirt --type merge -p '{"spec":{"infra":{"nodePlacement":{}}}}'

    not checked
      claims: forbidden
        kubectl get pvc
    "
  `);
});

it('colours only when asked, and changes nothing else', () => {
  const coloured = renderText(report, { colour: true });
  expect(coloured).toContain('\u001B[1;31mstuck');
  expect(coloured.replace(/\p{Cc}\[[\d;]+m/gu, '')).toBe(renderText(report));
});

it('does not repeat the chain and evidence for a second suspect', () => {
  const text = renderText({ ...report, findings: [finding, { ...finding, id: 'no-cpu' }] });
  expect(['error[', '└─ Pod', 'Insufficient memory'].map((part) => text.split(part).length - 1)).toEqual([2, 1, 1]);
});

it('explains one cause once, however many findings it has', () => {
  const other = { ...finding, subject: { ...finding.subject, name: 'other' } };
  const text = renderText({ ...report, findings: [finding, other] });
  expect(['error[', 'Insufficient memory', 'short of memory'].map((part) => text.split(part).length - 1)).toEqual([
    2, 2, 1,
  ]);
});

it('names all that a finding holds up only with full', () => {
  const affected = [1, 2, 3, 4, 5].map((n) => ({ kind: 'VirtualMachine', name: `web-${n}` }));
  const texts = [false, true].map((full) => renderText({ ...report, findings: [{ ...finding, affected }] }, { full }));
  expect(texts.map((text) => text.match(/web-\d/g).length)).toEqual([3, 5]);
});

it('cuts a long table short, unless all is asked for', () => {
  const rows = Array.from({ length: 25 }, (_, index) => [`node-${index}`]);
  const long = { ...report, findings: [{ ...finding, tables: [{ columns: ['node'], rows }] }] };
  expect(renderText(long)).toContain('node-19\n  and 5 more rows');
  expect(renderText(long, { full: true })).toContain('node-24\n\n');
});
