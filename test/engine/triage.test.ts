import { describe, expect, it } from 'vitest';
import { HOUR } from '../../src/base/duration.ts';
import { diagnose } from '../../src/engine/diagnose.ts';
import { renderHtml } from '../../src/render/html.ts';
import { renderMarkdown } from '../../src/render/markdown.ts';
import { renderText } from '../../src/render/text.ts';
import { RULES } from '../../src/rules/index.ts';
import { refOf } from '../../src/snapshot/ref.ts';
import { Snapshot } from '../../src/snapshot/snapshot.ts';
import { deadNode, lacksImage, NIGHT, numbered, OVER_QUOTA, paused, PLATFORM, refused } from '../support/night.ts';
import { guest } from '../support/objects.ts';
import { ago, snapshotOf } from '../support/snapshots.ts';

const KINDS = ['Node', 'Pod', 'VirtualMachine', 'VirtualMachineInstance', 'KubeVirt', 'Deployment', 'DaemonSet'];
const liveSnapshot = (objects, events = []) => snapshotOf({ objects, events, live: true, complete: KINDS });
const reportOn = async (objects, options = {}) => diagnose(await liveSnapshot(objects), RULES, options);
const idsOf = ({ findings }) => findings.filter(({ guide }) => !guide).map(({ id }) => id);

describe('many causes', () => {
  it('are a row each, new outages first, and then the first in full', async () => {
    const text = renderText(await reportOn(NIGHT));
    expect(text.slice(0, text.indexOf('\n  Node worker-3 is'))).toMatchInlineSnapshot(`
      "stuck: node worker-3 went down 8m ago with 2 VMs; 11 more VMs have other faults
        context lab · 2 nodes · 13 VMs

        cause               VMs  where        since
        node-not-ready        2  worker-3     8m     confirmed, was running
        vm-paused-io-error    1  payments/db  4m     confirmed, was running
        image-not-found       6  dev          20d    confirmed
        quota-exceeded        4  ci           3d     likely
        The first follows. --full prints them all.

      error[node-not-ready] confirmed, for 8m"
    `);
    expect(text.match(/^error\[/gm)).toHaveLength(1);
  });

  it('are all printed with full, in each format', async () => {
    const report = await reportOn(NIGHT);
    expect(renderText(report, { full: true }).match(/^error\[/gm)).toHaveLength(4);
    const unfolded = (markdown) => markdown.split(/<summary>\d+ more findings/)[0].match(/^error · /gm).length;
    expect([unfolded(renderMarkdown(report)), unfolded(renderMarkdown(report, { full: true }))]).toEqual([1, 4]);
    expect(renderMarkdown(report)).toContain('| `image-not-found` | 6 | dev | 20d | confirmed |');
    const open = (page) => page.match(/class="finding error" open/g).length;
    expect([open(renderHtml(report)), open(renderHtml(report, { full: true }))]).toEqual([1, 4]);
  });

  it('are counted in the headline as in the first row, however many findings it has', async () => {
    const missing = ['a', 'b', 'c'].map((name) => lacksImage(name, '1h', 'registry.example/one:1'));
    const objects = [
      PLATFORM,
      missing,
      lacksImage('d', '1h', 'registry.example/two:1'),
      refused('e', '3d', OVER_QUOTA),
    ];
    expect((await reportOn(objects)).headline).toBe(
      '3 VMs are held up: dev/a, dev/b and 1 more; 2 more VMs have other faults',
    );
    const report = await reportOn([objects, lacksImage('f', '1h', 'registry.example/three:1')]);
    expect(renderText(report)).toMatch(/image-not-found +5 /);
    expect(report.headline).toBe('5 VMs are held up: dev/a, dev/b and 3 more; 1 more VM has another fault');
  });

  it("are counted after a headline in a rule's own words too", async () => {
    const check = (snapshot) =>
      snapshot.all('VirtualMachine').map((vm) => ({
        subject: refOf(vm),
        confidence: 'confirmed',
        title: `The clock of ${vm.metadata.name} is wrong.`,
        explanation: '',
        impact: 'a guest has the wrong time',
        evidence: [],
      }));
    const rule: any = { id: 'clock-wrong', summary: 'A clock is wrong', layer: 'workload', course: 'lasting', check };
    const snapshot = await liveSnapshot([PLATFORM, numbered('db', 4).map((name) => guest(name))]);
    expect(diagnose(snapshot, [rule]).headline).toBe(
      'a guest has the wrong time; 3 more VMs have a fault of the same kind',
    );
  });

  it('get no table while there are three', async () => {
    const text = renderText(await reportOn(NIGHT.slice(0, -1)));
    expect(text.match(/^error\[/gm)).toHaveLength(3);
    expect(text).not.toContain('--full');
  });

  it('keep a large group that no rule explains above small ones', async () => {
    const unknown = numbered('desk', 9).map((name) => refused(name, '2d', 'the flux capacitor is cold', 'vdi'));
    expect(idsOf(await reportOn([NIGHT, unknown])).slice(0, 4)).toEqual([
      'node-not-ready',
      'vm-paused-io-error',
      'unexplained',
      'image-not-found',
    ]);
  });

  it('keep the one known cause of a few above those VMs that it may explain too', async () => {
    const unknown = numbered('desk', 3).map((name) => refused(name, '2d', 'the flux capacitor is cold'));
    expect(idsOf(await reportOn([PLATFORM, unknown, lacksImage('a', '2d')]))[0]).toBe('image-not-found');
  });

  it('rank an outage of last week by its size', async () => {
    const report = await reportOn([NIGHT.slice(0, 3), deadNode('worker-3', '7d', ['api-0'])]);
    expect(idsOf(report)).toEqual(['image-not-found', 'quota-exceeded', 'node-not-ready']);
    expect(report.findings.some(({ outage }) => outage)).toBe(false);
  });

  it('count a VM whose successor does not start as an outage', async () => {
    const events = [
      {
        about: 'VirtualMachineInstance/ci/db',
        type: 'Normal',
        reason: 'ShuttingDown',
        message: 'Signaled Graceful Shutdown',
        age: '3m',
        last: '3m',
      },
    ];
    const objects = [NIGHT.slice(0, 2), refused('db', '2m', OVER_QUOTA)];
    expect(idsOf(diagnose(await liveSnapshot(objects, events), RULES))[0]).toBe('quota-exceeded');
    expect(idsOf(await reportOn(objects))[0]).toBe('image-not-found');
  });

  it.each([
    ['with their pods', (objects) => ({ objects })],
    [
      'from events alone',
      (objects) => ({
        events: objects.map(([, , { metadata, status }]) => ({
          about: `Pod/dev/${metadata.name}`,
          reason: 'Failed',
          message: status.initContainerStatuses[0].state.waiting.message,
        })),
      }),
    ],
  ])('never read different missing images as one, %s', async (_, evidenceOf) => {
    const objects = numbered('app', 30).map((name) => lacksImage(name, '1h', `registry.example/${name}:1`));
    const report = diagnose(await snapshotOf(evidenceOf(objects)), RULES);
    expect(report.findings.map(({ affected }) => affected.length)).toEqual(Array(30).fill(1));
    expect(report.headline).toBe('30 VMs are held up: dev/app-0, dev/app-1 and 28 more');
    expect(renderText(report)).toMatch(/image-not-found +30 +dev .* 30 different findings/);
    expect(renderText(report)).toMatch(/(?: {4}The .* registry.example\/app-\d+:1 .*\n){5} {4}and 25 more\n/);
  });
});

describe('since', () => {
  it('is a time and an age, and spans the first and the latest victim', async () => {
    const report = await reportOn([PLATFORM, lacksImage('old', '20d'), lacksImage('new', '5m')]);
    expect(report.findings[0].since).toEqual({
      time: ago('20d').replace('.000', ''),
      secondsAgo: 20 * 86_400,
      latestSecondsAgo: 300,
    });
    expect(renderText(report)).toContain('confirmed, for 5m–20d');
  });

  it("is not a table's age of something that may have worked until now", async () => {
    const paste = (status) => `NAME  READY  STATUS  RESTARTS  AGE\nvirt-launcher-db-x7k2p  0/2  ${status}  0  20d`;
    const sinceOf = async (status) => diagnose(await snapshotOf({ paste: paste(status) }), RULES).findings[0].since;
    expect(await sinceOf('ImagePullBackOff')).toEqual({ secondsAgo: 20 * 86_400 });
    expect(await sinceOf('OOMKilled')).toBeUndefined();
  });

  it('leaves out older faults, and counts them', async () => {
    const report = await reportOn(NIGHT, { since: HOUR });
    expect(idsOf(report)).toEqual(['node-not-ready', 'vm-paused-io-error']);
    expect(report.setting.olderFindings).toBe(2);
    expect(report.setting.facts).toContain('left out: 2 findings on 10 VMs, older than 60m');
  });

  it('keeps an old fault that has a new victim, and one of unknown age', async () => {
    expect(idsOf(await reportOn([PLATFORM, paused('old', '9d'), paused('new', '2m')], { since: HOUR }))).toHaveLength(
      1,
    );
    const line = await snapshotOf({ paste: 'Fatal glibc error: CPU does not support x86-64-v2' });
    expect(diagnose(line, RULES, { since: HOUR }).verdict).toBe('stuck');
  });

  it('says that only the older faults are left', async () => {
    expect(await reportOn(NIGHT.slice(0, 3), { since: HOUR })).toMatchObject({
      verdict: 'healthy',
      headline: 'nothing is stuck besides the older faults that were left out',
    });
  });
});

describe('commands that the user may not run', () => {
  const refusing = async (objects, live = true) => {
    const { contents } = await liveSnapshot(objects);
    const gaps = [
      { what: 'resourcequotas in ci', why: 'refused', kind: 'ResourceQuota', namespace: 'ci', forbidden: true },
    ];
    return diagnose(new Snapshot({ ...contents, gaps, cluster: live ? contents.cluster : { wasLive: true } }), RULES);
  };
  const objects = [PLATFORM, refused('runner', '1h', OVER_QUOTA), lacksImage('a', '1h')];

  it('are left out of the terminal, and no others', async () => {
    const report = await refusing(objects);
    expect(renderText(report)).not.toContain('resourcequota ci');
    expect(renderText(report)).toContain('ask a cluster administrator');
    expect(renderText(report)).toContain('edit vm a');
    expect(renderText(report, { full: true })).toContain('edit resourcequota ci');
  });

  it('stay for whoever reads a bundle', async () => {
    expect(renderText(await refusing(objects, false))).toContain('edit resourcequota ci');
  });
});
