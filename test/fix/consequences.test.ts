import { describe, expect, it } from 'vitest';
import { analyze } from '../../src/engine/analyze.ts';
import { choose } from '../../src/fix/choose.ts';
import { handoverOf } from '../../src/fix/handover.ts';
import { dataLossOf } from '../../src/model/changes/data-loss.ts';
import { mergePatched } from '../../src/model/changes/edits.ts';
import { RULES } from '../../src/rules/index.ts';
import { refFrom, snapshotOf } from '../support/snapshots.ts';

const COMPLETE = ['Node', 'Pod', 'VirtualMachineInstance'];
const DELETING = { deletionTimestamp: '5m ago' };

function object(path: string, fields = {}) {
  const { kind, ...metadata } = refFrom(path);
  return mergePatched({ kind, metadata }, fields);
}

const guest = (name: string, isMigratable: boolean) =>
  object(`VirtualMachineInstance/shop/${name}`, {
    status: {
      phase: 'Running',
      conditions: [
        { type: 'Ready', status: 'True' },
        { type: 'LiveMigratable', status: isMigratable ? 'True' : 'False' },
      ],
    },
  });

/** A new virt-operator that wants a control-plane node, on a cluster that runs v1.6.3. */
async function stuckOperator({ methods = [], version = 'v1.7.0', cr = {}, more = [], complete = COMPLETE } = {}) {
  const term = { matchExpressions: [{ key: 'node-role.kubernetes.io/control-plane', operator: 'Exists' }] };
  const spec = {
    containers: [{ name: 'virt-operator', image: `registry.example/virt-operator:${version}` }],
    affinity: { nodeAffinity: { requiredDuringSchedulingIgnoredDuringExecution: { nodeSelectorTerms: [term] } } },
  };
  const installed = object('KubeVirt/kubevirt/kubevirt', {
    spec: { workloadUpdateStrategy: { workloadUpdateMethods: methods } },
    status: { phase: 'Deployed', observedKubeVirtVersion: 'v1.6.3', targetKubeVirtVersion: 'v1.6.3' },
  });
  const objects = [
    object('Node/a', { status: { allocatable: { pods: 20 } } }),
    object('Pod/kubevirt/virt-operator-6d5b8c9f7d-x2x4z', { spec, status: { phase: 'Pending' } }),
    mergePatched(installed, cr),
    [guest('a', true), guest('b', true), guest('c', false), more],
  ];
  const snapshot = await snapshotOf({ objects, complete, live: true });
  const analysis = analyze(snapshot, RULES);
  const { fixes } = analysis.report.findings.find(({ id }) => id === 'no-control-plane-nodes');
  return { snapshot, analysis, fix: fixes[0], choice: choose(analysis, { id: 'no-control-plane-nodes' }) };
}

describe('a fix that unblocks an upgrade', () => {
  it.each([
    [['LiveMigrate', 'Evict'], 'disruptive', /then 2 VMs migrate and 1 VM shuts down; weakens security: /],
    [['Evict'], 'disruptive', /then 3 VMs shut down/],
    [['LiveMigrate'], 'weakens-security', /then 2 VMs migrate;/],
    [[], 'weakens-security', /^KubeVirt's own pods/],
  ])('with %j is %s', async (methods, risk, caution) => {
    expect((await stuckOperator({ methods })).fix).toMatchObject({ risk, caution: expect.stringMatching(caution) });
  });

  it('needs both risks allowed', async () => {
    expect((await stuckOperator({ methods: ['Evict'] })).choice.fix.risks).toEqual(['disruptive', 'weakens-security']);
  });

  it('is disruptive too where the VMs were not all seen', async () => {
    const { fix } = await stuckOperator({ methods: ['LiveMigrate', 'Evict'], complete: ['Node', 'Pod'] });
    expect(fix).toMatchObject({ risk: 'disruptive', caution: expect.stringContaining('not all were seen') });
  });

  it('moves no VM where the version stays', async () => {
    expect((await stuckOperator({ methods: ['Evict'], version: 'v1.6.3' })).fix.risk).toBe('weakens-security');
  });
});

describe('the guard against deleting', () => {
  it('makes a fix manual that would let an uninstall go on', async () => {
    const { fix, choice } = await stuckOperator({ cr: { metadata: DELETING } });
    expect(fix).toMatchObject({ risk: 'manual', caution: expect.stringContaining('delete every VM') });
    expect(choice).toMatchObject({ why: expect.stringContaining('by hand'), remains: true });
  });

  const hanging = (message) =>
    object('Namespace/old', {
      metadata: DELETING,
      status: { phase: 'Terminating', conditions: [{ type: 'NamespaceContentRemaining', status: 'True', message }] },
    });
  it.each([
    ['a namespace that waits for KubeVirt', hanging('virtualmachines.kubevirt.io has 1 resource instances'), 'manual'],
    ['a namespace that waits for something else', hanging('widgets.example.com has 1 resource'), 'weakens-security'],
    ['a claim among VMs', object('PersistentVolumeClaim/shop/x', { metadata: DELETING }), 'manual'],
    ['a claim far from any', object('PersistentVolumeClaim/logs/x', { metadata: DELETING }), 'weakens-security'],
  ])('judges bringing KubeVirt back during the deletion of %s', async (_, doomed, risk) => {
    expect((await stuckOperator({ more: [doomed] })).fix.risk).toBe(risk);
  });

  const deletion = (path) => ({ type: 'delete', target: refFrom(path) });
  const patch = (path, fields) => ({ type: 'merge-patch', target: refFrom(path), patch: fields });
  const restart = { type: 'restart', target: refFrom('VirtualMachine/shop/db') };
  const claim = (metadata) => object('PersistentVolumeClaim/shop/root', { metadata });
  const user = object('VirtualMachineInstance/shop/db', { spec: { volumes: [{ dataVolume: { name: 'root' } }] } });
  const lossOf = async (change, objects = []) =>
    dataLossOf(await snapshotOf({ objects }), [change], { held: [], revivesPlatform: false });

  it.each([
    ...['VirtualMachine', 'DataVolume', 'PersistentVolumeClaim', 'KubeVirt'].map((kind) => [
      deletion(`${kind}/shop/x`),
    ]),
    [deletion('Namespace/shop')],
    [deletion('Pod/shop/virt-launcher-db-x2x4z')],
    [{ type: 'delete-selected', kind: 'DataVolume', namespace: 'shop', selector: 'a' }],
    [deletion('Pod/shop/importer-db'), [claim({ ownerReferences: [{ kind: 'Pod', name: 'importer-db' }] })]],
    [patch('VirtualMachine/shop/db', { metadata: { finalizers: null } })],
    [patch('PersistentVolume/v', { spec: { claimRef: null } })],
    [restart, [user, claim(DELETING)]],
    [restart, [object('Namespace/shop', { metadata: DELETING })]],
  ])('refuses %j', async (change, objects) => {
    expect(await lossOf(change, Array.isArray(objects) ? objects : [])).toMatch(/delet|data/);
  });

  it("lets a VM restart while another's claim is being deleted", async () => {
    expect(await lossOf(restart, [{ ...user, spec: {} }, claim(DELETING)])).toBeUndefined();
  });
});

describe('an object that something else manages', () => {
  const flux = { 'kustomize.toolkit.fluxcd.io/name': 'virt', 'kustomize.toolkit.fluxcd.io/namespace': 'flux' };
  const helm = { 'meta.helm.sh/release-name': 'virt', 'meta.helm.sh/release-namespace': 'kubevirt' };
  const argo = (kind) => ({ 'argocd.argoproj.io/tracking-id': `virt:kubevirt.io/${kind}:kubevirt/kubevirt` });

  it.each([
    ['Flux (Kustomization flux/virt)', { labels: flux }, 'reconcile kustomization virt'],
    [
      'Flux (HelmRelease virt)',
      { labels: { 'helm.toolkit.fluxcd.io/name': 'virt' }, annotations: helm },
      'helmrelease',
    ],
    ['Argo CD (Application virt)', { annotations: argo('KubeVirt') }, 'argocd app sync virt'],
    ['Helm (release kubevirt/virt)', { annotations: helm }, 'upgrade virt'],
  ])('is left to %s, with the steps that remain', async (manager, metadata, delivery) => {
    const { snapshot, fix, choice } = await stuckOperator({ cr: { metadata } });
    expect(fix.caution).toContain(`${manager} would revert this`);
    expect(handoverOf(snapshot, choice.changes).steps.map(({ commands }) => commands.join('\n'))).toEqual([
      expect.stringContaining('spec:\n  infra:\n    nodePlacement: {}'),
      expect.stringContaining(delivery),
      expect.stringContaining('patch deployment virt-operator'),
    ]);
  });

  it.each([
    [
      'Flux was told to leave it',
      { labels: flux, annotations: { 'kustomize.toolkit.fluxcd.io/reconcile': 'disabled' } },
    ],
    ["Argo CD's mark was copied from another object", { annotations: argo('Other') }],
  ])('is changed where %s', async (_, metadata) => {
    const { snapshot, choice } = await stuckOperator({ cr: { metadata } });
    expect(handoverOf(snapshot, choice.changes)).toBeUndefined();
  });

  it('is left to an Application that lists it', async () => {
    const status = { resources: [refFrom('KubeVirt/kubevirt/kubevirt')] };
    const { fix } = await stuckOperator({ more: [object('Application/argocd/virt', { status })] });
    expect(fix.caution).toContain('Argo CD (Application argocd/virt) would revert this');
  });

  it('is changed through the HyperConverged CR under HCO, which would revert an edit of its own', async () => {
    const { snapshot, choice } = await stuckOperator({ more: [object('HyperConverged/kubevirt/hco')] });
    expect(choice.changes[0].target.kind).toBe('HyperConverged');
    const direct = { type: 'merge-patch', target: refFrom('KubeVirt/kubevirt/kubevirt'), patch: { spec: {} } };
    expect(handoverOf(snapshot, [direct]).why).toContain('reverted by HCO');
  });
});

describe('the choice of a fix', () => {
  it('never falls on a cause that is not confirmed', async () => {
    const { analysis } = await stuckOperator();
    for (const finding of analysis.report.findings) finding.confidence = 'likely';
    expect(choose(analysis, {})).toMatchObject({ why: expect.stringContaining('only likely'), remains: true });
  });

  it("takes the number to pick for one finding's fixes, and never another's", async () => {
    const { analysis } = await stuckOperator();
    const [[finding], [cause]] = [analysis.report.findings, analysis.causes];
    const fixOf = (title, risk = 'weakens-security') => ({ ...cause.fixes[0], title, risk });
    const withFixes = (lists, severity = 'error'): any => ({
      report: { findings: lists.map(() => ({ ...finding, severity })) },
      causes: lists.map((fixes) => ({ ...cause, fixes })),
    });
    const [a, b, c] = [fixOf('a'), fixOf('b'), fixOf('c')];
    expect(choose(withFixes([[a, b], [c]]), { pick: 2 })).toMatchObject({ fix: b });
    expect(
      choose(
        withFixes([
          [a, fixOf('b', 'manual')],
          [b, c],
        ]),
        { pick: 2 },
      ),
    ).toMatchObject({ why: expect.stringContaining('by hand') });
    expect(choose(withFixes([[a, b]], 'warning'), { pick: 2, allow: ['weakens-security'] })).toMatchObject({ fix: b });
    expect(() => choose(withFixes([[a], [b, c]]), { pick: 2 })).toThrow('has 1 fix');
  });

  it('falls on a warning only if it is named, or its risk is allowed', async () => {
    const { analysis } = await stuckOperator();
    for (const finding of analysis.report.findings) finding.severity = 'warning';
    expect(choose(analysis, {})).toEqual({ why: expect.stringContaining('name it'), remains: false });
    expect(choose(analysis, { id: 'no-control-plane-nodes' })).toHaveProperty('fix');
    expect(choose(analysis, { allow: ['weakens-security'] })).toHaveProperty('fix');
  });
});
