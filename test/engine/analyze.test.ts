import { describe, expect, it } from 'vitest';
import { MINUTE } from '../../src/base/duration.ts';
import { analyze } from '../../src/engine/analyze.ts';
import { onlyWaitingGuest } from '../../src/model/placement/context.ts';
import { siteOf } from '../../src/model/site.ts';
import { Snapshot } from '../../src/snapshot/snapshot.ts';
import { brokenRulesIn } from '../support/broken-rules.ts';
import { CRASHING, deployment, guest, installation, pod } from '../support/objects.ts';
import { snapshotOf } from '../support/snapshots.ts';

/** A rule that fires on its own id in any message. */
function rule(id, diagnosis = {}, declared = {}) {
  const onMessage = () => ({ confidence: 'confirmed', title: `${id}.`, explanation: '', ...diagnosis });
  return {
    id,
    summary: id,
    layer: 'workload',
    course: 'lasting',
    signatures: [{ literal: id }],
    onMessage,
    ...declared,
  };
}

const launcherEvent = (name, message, rest = {}) => ({
  about: `Pod/shop/virt-launcher-${name}-x7k2p`,
  reason: 'Failed',
  message,
  ...rest,
});
const stuck = (name, rest = {}) => guest(name, { isRunning: false, ...rest });
const run = async (evidence, rules = [], options = {}) => analyze(await snapshotOf(evidence), rules, options).report;
const idsOf = (report) => report.findings.map(({ id }) => id);
const HANDLER = { kind: 'DaemonSet', namespace: 'kubevirt', name: 'virt-handler' };

describe('one cause, one finding', () => {
  it('lists forty VMs under the one cause that holds them up', async () => {
    const names = Array.from({ length: 40 }, (_, index) => `vm${index}`);
    const evidence = {
      objects: names.map((name) => stuck(name)),
      events: names.map((name) => launcherEvent(name, 'no-disk')),
    };
    const report = await run(evidence, [rule('no-disk')]);
    expect(idsOf(report)).toEqual(['no-disk']);
    expect(report.findings[0].affected.map(({ kind }) => kind)).toEqual(names.map(() => 'VirtualMachine'));
    expect(report.findings[0].chain.map(({ kind }) => kind)).toEqual([
      'VirtualMachine',
      'VirtualMachineInstance',
      'Pod',
    ]);
    expect(report.headline).toContain('40 VMs');
  });

  it('gives two independent faults two findings', async () => {
    const evidence = {
      objects: [stuck('a'), stuck('b')],
      events: [launcherEvent('a', 'no-disk'), launcherEvent('b', 'no-image')],
    };
    expect(idsOf(await run(evidence, [rule('no-disk'), rule('no-image')]))).toEqual(['no-disk', 'no-image']);
  });

  it('does not take two VMs of one name in two namespaces for one', async () => {
    const events = ['dev', 'prod'].map((namespace) => ({
      about: `Pod/${namespace}/virt-launcher-web-x7k2p`,
      reason: 'Failed',
      message: `no-image for ${namespace}`,
    }));
    const onMessage = ({ message }) => ({ confidence: 'confirmed', title: message.text, explanation: '' });
    expect(idsOf(await run({ events }, [rule('no-image', {}, { onMessage })]))).toEqual(['no-image', 'no-image']);
  });

  it('gives a bare line to a stuck VM only if there is just one, whatever their names', async () => {
    const guestOfLine = async (...namespaces) =>
      siteOf(await snapshotOf({ objects: namespaces.map((namespace) => stuck('web', { namespace })) }), {}).guest;
    expect(await guestOfLine('prod')).toMatchObject({ namespace: 'prod', name: 'web' });
    expect(await guestOfLine('dev', 'prod')).toBeUndefined();
    const objects = [guest('web', { namespace: 'dev' }), stuck('web', { namespace: 'prod' })];
    expect(onlyWaitingGuest(await snapshotOf({ objects }))?.ref.namespace).toBe('prod');
  });

  it('folds a symptom under a cause below it, but not under one elsewhere', async () => {
    const events = [
      launcherEvent('a', 'no-disk'),
      ...['a', 'b'].map((name) => ({ about: `VirtualMachine/shop/${name}`, reason: 'Failed', message: 'too-slow' })),
    ];
    const report = await run({ objects: [stuck('a'), stuck('b')], events }, [
      rule('no-disk'),
      rule('too-slow', { role: 'suspect', of: 'timeout' }),
    ]);
    expect(report.findings.map(({ id, affected }) => [id, affected.map(({ name }) => name)])).toEqual([
      ['no-disk', ['a']],
      ['too-slow', ['b']],
    ]);
  });

  it('follows a dependency to a cause outside what was asked about', async () => {
    const handler = pod('kubevirt', 'virt-handler-x7k2p', CRASHING, { owner: 'DaemonSet/virt-handler' });
    const events = [
      launcherEvent('a', 'no-label'),
      { about: 'Pod/kubevirt/virt-handler-x7k2p', reason: 'Failed', message: 'bad-host' },
    ];
    const rules = [rule('no-label', { dependsOn: [HANDLER] }), rule('bad-host')];
    const report = await run({ objects: [stuck('a'), handler], events }, rules, {
      targets: [{ kind: 'VirtualMachine', name: 'a' }],
    });
    expect(idsOf(report)).toEqual(['bad-host']);
    expect(report.findings[0].affected).toContainEqual({ kind: 'VirtualMachine', namespace: 'shop', name: 'a' });
  });

  it("does not blame a crashing pod's log for another pod's failure", async () => {
    const objects = [pod('shop', 'a', CRASHING), pod('other', 'b', CRASHING)];
    const report = await run({ objects, logs: [{ pod: 'shop/a', text: 'bad-host' }] }, [rule('bad-host')]);
    expect(idsOf(report)).toEqual(['bad-host', 'unexplained']);
  });

  it('puts the earlier step of a start first, of two causes that are equally sure', async () => {
    const rules = [
      rule('a-late', {}, { explains: ['domain-failure'] }),
      rule('z-early', {}, { explains: ['import-failure'] }),
    ];
    expect(idsOf(await run({ paste: 'Error: a-late\nError: z-early' }, rules))).toEqual(['z-early', 'a-late']);
  });

  it('keeps rival suspects apart, by confidence and then in the order of their list', async () => {
    const suspect = (id, confidence) => ({
      ...rule(id, { role: 'suspect', of: 'crash', confidence }),
      signatures: [{ literal: 'exit 1' }],
    });
    const ids = ['vm-ended', 'not-in-the-list', 'wrong-architecture', 'cpu-below-x86-64-v2'];
    const rules = [...ids.map((id) => suspect(id, 'possible')), suspect('vm-crash-loop', 'likely')];
    const report = await run({ objects: stuck('a'), events: [launcherEvent('a', 'exit 1')] }, rules);
    expect(idsOf(report)).toEqual(['vm-crash-loop', ...ids.toReversed()]);
  });

  it.each([
    [['cause', 'suspect', 'symptom', 'remark'], ['cause']],
    [['suspect', 'symptom', 'remark'], ['suspect']],
    [['symptom', 'remark'], ['symptom']],
    [['remark'], ['remark']],
  ])('of the roles %j on one pod, shows %j', async (roles, shown) => {
    const rules = roles.map((role) => rule(role, { role, ...(role === 'remark' && { severity: 'warning' }) }));
    const events = roles.map((role) => launcherEvent('a', role));
    expect(idsOf(await run({ objects: stuck('a'), events }, rules))).toEqual(shown);
  });

  it('lets a specific cause beat a fallback on the same message, and on no other', async () => {
    const rules = [rule('refused', {}, { tags: ['fallback'] }), rule('no-quota')];
    expect(idsOf(await run({ paste: 'error: refused: no-quota' }, rules))).toEqual(['no-quota']);
    expect(idsOf(await run({ paste: 'error: refused: no-quota\nerror: refused: why' }, rules))).toEqual([
      'no-quota',
      'refused',
    ]);
  });

  it.each([
    ['likely', ['site-fault']],
    ['confirmed', ['built-in', 'site-fault']],
  ])('lets an outside cause beat a built-in one that is %s only if that is a guess', async (confidence, ids) => {
    const rules = [rule('built-in', { confidence }), rule('site-fault', { confidence: 'likely' }, { isOutside: true })];
    expect(idsOf(await run({ paste: 'error: built-in: site-fault' }, rules))).toEqual(ids);
  });

  it('keeps one of two causes that blame each other', async () => {
    const vm = (name) => ({ dependsOn: [{ kind: 'VirtualMachine', namespace: 'shop', name }] });
    const evidence = {
      objects: [stuck('a'), stuck('b')],
      events: [launcherEvent('a', 'hen-first'), launcherEvent('b', 'egg-first')],
    };
    expect((await run(evidence, [rule('hen-first', vm('b')), rule('egg-first', vm('a'))])).findings).toHaveLength(1);
  });
});

describe('honesty', () => {
  it('never confirms from prose', async () => {
    const report = await run(
      { paste: 'I think that my problem is the one called no-disk, but I am not sure about it.' },
      [rule('no-disk')],
    );
    expect(report.findings[0].confidence).toBe('likely');
  });

  it('never confirms from evidence of two clusters, or from none', () => {
    const from = (cluster) => ({ text: `line ${cluster}`, origin: { source: { name: 'thread' }, cluster } });
    const confidenceWith = (evidence) => {
      const check = () => [{ confidence: 'confirmed', title: 'Joined.', explanation: '', evidence }];
      return analyze(new Snapshot(), [rule('joined', {}, { check })]).report.findings[0].confidence;
    };
    expect([[from(0), from(0)], [from(0), from(1)], []].map(confidenceWith)).toEqual(['confirmed', 'likely', 'likely']);
  });

  it.each([
    ['1m', 'progressing', 'warning'],
    ['20m', 'stuck', 'error'],
  ])('calls a transient fault of %s %s', async (age, verdict, severity) => {
    const rules = [rule('retrying', {}, { course: { clearsWithin: 5 * MINUTE } })];
    const report = await run({ objects: stuck('a'), events: [launcherEvent('a', 'retrying', { age })] }, rules);
    expect([report.verdict, report.findings[0].severity]).toEqual([verdict, severity]);
  });

  it('reports a rule that throws, runs the others, and gives no all-clear', async () => {
    const broken = rule('broken', {}, { check: () => [].at(0).missing });
    const withFault = await run({ objects: stuck('a'), events: [launcherEvent('a', 'no-disk')] }, [
      broken,
      rule('no-disk'),
    ]);
    expect(idsOf(withFault)).toEqual(['no-disk']);
    expect(brokenRulesIn(withFault)).toEqual([expect.stringContaining('the cause broken')]);
    expect((await run({ objects: guest('a') }, [broken])).verdict).toBe('unknown');
  });

  it('offers a fix with the result of its trial, and drops one that fails it', async () => {
    const target = { kind: 'VirtualMachine', namespace: 'shop', name: 'a' };
    const trial = (after) => ({ works: after.find(target).metadata.labels.size === 'large', result: 'it fits' });
    const fix = (size) => ({
      title: size,
      risk: 'safe',
      actions: [{ type: 'label', target, values: { size } }],
      trial,
    });
    const report = await run({ objects: stuck('a'), events: [launcherEvent('a', 'no-room')] }, [
      rule('no-room', { fixes: [fix('small'), fix('large')] }),
    ]);
    expect(report.findings[0].fixes).toEqual([
      {
        title: 'large',
        risk: 'safe',
        trial: 'with it, it fits',
        commands: ['kubectl -n shop label vm a size=large --overwrite'],
      },
    ]);
  });

  it('falls back on the deepest failed object, with the command for its log', async () => {
    const objects = [deployment('shop', 'web', { ready: 0 }), pod('shop', 'web-6d5b8c9f7d-x7k2p', CRASHING)];
    const [finding] = (await run({ objects })).findings;
    expect(finding).toMatchObject({
      id: 'unexplained',
      severity: 'error',
      confidence: 'possible',
      subject: { kind: 'Pod' },
    });
    expect(finding.chain.map(({ kind, inferred }) => [kind, inferred])).toEqual([
      ['Deployment', false],
      ['ReplicaSet', true],
      ['Pod', false],
    ]);
    expect(finding.next[0].commands).toEqual(['kubectl -n shop logs web-6d5b8c9f7d-x7k2p -c main --previous']);
  });

  it.each([
    ['40m', ['warning']],
    ['2m', []],
  ])('remarks on a row that is not done, aged %s, without calling it stuck', async (age, severities) => {
    const report = await run({
      paste: `NAME   AGE   STATUS         READY\ndb     ${age.padEnd(3)}   Provisioning   False\n`,
    });
    expect(report.verdict).toBe('progressing');
    expect(report.findings.map(({ severity }) => severity)).toEqual(severities);
    for (const { explanation } of report.findings) expect(explanation).toContain('DataVolumes');
  });

  it('says what an install waits for, unless its pods were seen, and looks in the namespace of KubeVirt', async () => {
    const paste = 'NAME       AGE   PHASE\nkubevirt   45m   Deploying\n';
    const [alone] = (await run({ paste })).findings;
    expect(alone.explanation).toContain('waits for its install job');
    expect(alone.next[0].commands).toEqual(['kubectl -n kubevirt describe kubevirt kubevirt']);
    const pods =
      'NAME                 READY   STATUS    RESTARTS   AGE\nvirt-handler-x7k2p   1/1     Running   0          44m\n';
    const [withPods] = (await run({ paste: `${paste}\n${pods}` })).findings;
    expect(withPods).toMatchObject({ id: 'unexplained', explanation: expect.not.stringContaining('install job') });
  });
});

describe('verdict', () => {
  const crashing = pod('other', 'web', CRASHING);

  it.each(['constructor', 'toString'])('judges an object of the kind %s like any other', async (kind) => {
    const paste = `apiVersion: v1\nkind: ${kind}\nmetadata: {name: a}\nstatus: {phase: Ready}\n`;
    const report = await run({ paste }, [], { targets: [{ kind, name: 'a' }] });
    expect(report.headline).toBe(`${kind} a is Ready`);
  });

  it('counts a VM that migrates as running', async () => {
    const [vm, ...rest] = guest('a');
    const objects = [{ ...vm, status: { printableStatus: 'Migrating' } }, rest, guest('b')];
    expect((await run({ objects }, [], { namespace: 'shop' })).headline).toBe('2 VMs running');
  });

  it('gives no all-clear for ready nodes alone, unless they were asked about', async () => {
    const paste = 'NAME   STATUS   ROLES    AGE   VERSION\nn1     Ready    <none>   9d    v1.33.2\n';
    expect(await run({ paste })).toMatchObject({
      verdict: 'unknown',
      notChecked: [{ what: 'the KubeVirt CR and the VMs' }],
    });
    const { report } = analyze(await snapshotOf({ paste }), [], { targets: [{ kind: 'Node', name: 'n1' }] });
    expect(report.verdict).toBe('healthy');
  });

  it.each([
    ['Error pausing VirtualMachineInstance db: the moon is full', 'stuck', ['error']],
    ['Warning  Eclipsed  5m  virt-handler  the moon is full', 'unknown', ['warning']],
    ['Warning SyncFailed virtualmachineinstance/db the moon is full', 'unknown', ['warning']],
    ['failed to start the domain: the moon is full', 'unknown', ['warning']],
    ['Error from server (BadRequest): a container name must be specified for pod db', 'healthy', []],
    ["Can't access VMI db: the moon is full", 'stuck', ['error']],
    ['{"component":"virt-handler","level":"error","msg":"the moon is full"}', 'unknown', ['warning']],
    [
      '{"component":"virt-handler","level":"error","msg":"sync","reason":"the object has been modified"}',
      'healthy',
      [],
    ],
    ['{"component":"virt-handler","level":"info","msg":"the moon is full"}', 'healthy', []],
  ])('judges %s beside a healthy table', async (line, verdict, severities) => {
    const paste = `NAME                 READY   STATUS    RESTARTS   AGE\nvirt-handler-x7k2p   1/1     Running   0          3d\n\n${line}\n`;
    const report = await run({ paste, objects: installation(), complete: ['VirtualMachine'] });
    expect([report.verdict, report.findings.map(({ severity }) => severity)]).toEqual([verdict, severities]);
  });

  it('is healthy only when the chain was seen', async () => {
    const [resource] = installation();
    const [vm] = guest('a');
    expect((await run({ objects: [installation(), guest('a')] })).verdict).toBe('healthy');
    expect((await run({ objects: [resource] })).verdict).toBe('unknown');
    expect(await run({ objects: [installation(), vm] })).toMatchObject({
      verdict: 'unknown',
      notChecked: [{ commands: ['kubectl -n shop get vmi -o yaml'] }],
    });
  });

  it('leaves out an unrelated pod on a live cluster, but not in a dump or when it is the target', async () => {
    const objects = [installation(), crashing];
    expect((await run({ objects, live: true })).verdict).toBe('healthy');
    expect((await run({ objects })).verdict).toBe('stuck');
    expect((await run({ objects, live: true }, [], { targets: [{ kind: 'Namespace', name: 'other' }] })).verdict).toBe(
      'stuck',
    );
  });

  it('looks only at the namespace or labels that were asked for', async () => {
    const objects = [guest('a'), stuck('b', { namespace: 'test' })];
    const verdictOf = async (options) => (await run({ objects }, [], options)).verdict;
    expect(await verdictOf({ namespace: 'shop' })).toBe('healthy');
    expect(await verdictOf({ selector: 'app in (b)' })).toBe('progressing');
    expect(await verdictOf({ selector: 'app=c' })).toBe('unknown');
  });

  it('does not call a mistyped namespace healthy for the sake of what belongs to none', async () => {
    const node = {
      kind: 'Node',
      metadata: { name: 'n1' },
      status: { conditions: [{ type: 'Ready', status: 'True' }] },
    };
    const namespace = { kind: 'Namespace', metadata: { name: 'shop' }, status: { phase: 'Active' } };
    const report = await run({ objects: [stuck('a'), node, namespace] }, [], { namespace: 'shpo' });
    expect(report).toMatchObject({ verdict: 'unknown', notChecked: [] });
  });

  it.each([
    ['shop', 'databse', 'VM shop/databse does not exist. Did you mean database?'],
    ['default', 'database', 'VM default/database does not exist, but there is one in the namespace shop'],
    ['default', 'databse', 'VM default/databse does not exist'],
  ])('says what %s/%s may have meant', async (namespace, name, headline) => {
    const targets = [{ kind: 'VirtualMachine', namespace, name }];
    const evidence = { objects: guest('database'), complete: ['VirtualMachine'] };
    expect(await run(evidence, [], { targets })).toMatchObject({ verdict: 'unknown', headline });
  });

  it('heads a report of missing rights with what was asked about', () => {
    const gaps = ['APIService', 'KubeVirt'].map((kind) => ({ kind, what: kind, why: 'no rights', forbidden: true }));
    const { headline } = analyze(new Snapshot({ gaps, cluster: { live: true } }), []).report;
    expect(headline).toBe('could not read KubeVirt: no rights');
  });

  it('tells a target that is absent from one that was not seen', async () => {
    const options = { targets: [{ kind: 'VirtualMachine', namespace: 'shop', name: 'b' }] };
    expect((await run({ objects: guest('a'), complete: ['VirtualMachine'] }, [], options)).headline).toBe(
      'VM shop/b does not exist',
    );
    expect(await run({ objects: guest('a') }, [], options)).toMatchObject({
      verdict: 'unknown',
      notChecked: [{ why: 'not seen' }],
    });
  });

  it('ignores a finding for one object or for all', async () => {
    const evidence = {
      objects: [installation(), stuck('a'), stuck('b')],
      events: [launcherEvent('a', 'no-disk'), launcherEvent('b', 'no-disk')],
    };
    const partly = await run(evidence, [rule('no-disk')], { ignore: ['no-disk:shop/a'] });
    expect(partly.findings[0].affected.map(({ name }) => name)).toEqual(['b']);
    const wholly = await run(evidence, [rule('no-disk')], { ignore: ['no-disk'] });
    expect(wholly).toMatchObject({
      verdict: 'healthy',
      findings: [],
      setting: { facts: expect.arrayContaining(['1 finding ignored']) },
    });
    expect(wholly.headline).not.toContain('running');
  });

  it('heads an upgrade with its versions and progress', async () => {
    const conditions = [
      { type: 'Available', status: 'True' },
      { type: 'Progressing', status: 'True', lastTransitionTime: '25m ago' },
    ];
    const objects = [installation({ targetKubeVirtVersion: 'v1.7.0', conditions }), guest('a')];
    expect((await run({ objects, complete: ['VirtualMachineInstance'] })).headline).toBe(
      'KubeVirt has been updating from v1.6.3 to v1.7.0 for 25m: 1 of 1 handler up to date, 1 VM running',
    );
  });
});
