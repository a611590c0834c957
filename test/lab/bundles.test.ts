import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { beforeAll, expect, it } from 'vitest';
import { readEvidence } from '../../src/cli/evidence-files.ts';
import { read } from '../../src/read/read.ts';
import { objectsOf } from '../read/support.ts';
import { runCli } from '../support/cli.ts';
import { folderForSuite } from '../support/files.ts';
import { describeLab } from './support/index.ts';

const options = { scheduler: false, controllerManager: false, crds: ['VirtualMachine', 'VirtualMachineInstance'] };

describeLab('bundles of a real cluster', options, (lab) => {
  const cwd = folderForSuite();

  beforeAll(async () => {
    await lab.addNode('rack7');
    await lab.addNamespace('finance');
    const volumes = [{ name: 'init', cloudInitNoCloud: { userData: '#cloud-config\nruncmd: [echo sesame]\n' } }];
    const metadata = { name: 'payroll', namespace: 'finance' };
    const spec = { runStrategy: 'Always', template: { spec: { volumes } } };
    const manifest = { apiVersion: 'kubevirt.io/v1', kind: 'VirtualMachine', metadata, spec };
    await lab.kubectl(['apply', '-f', '-'], { input: JSON.stringify(manifest) });
    await lab.api.patchStatus(manifest, { printableStatus: 'CrashLoopBackOff' });
    await lab.api.create({ kind: 'Secret', metadata, stringData: { key: 'sesame' } });

    const container = { name: 'main', image: 'registry.example/tool', env: [{ name: 'DB_PASSWORD', value: 'sesame' }] };
    const pod = await lab.api.create({
      kind: 'Pod',
      metadata: { name: 'backup', namespace: 'finance' },
      spec: { nodeName: 'rack7', containers: [container] },
    });
    const crashing = { state: { waiting: { reason: 'CrashLoopBackOff' } }, lastState: { terminated: { exitCode: 1 } } };
    const status = { name: 'main', image: container.image, imageID: '', ready: false, restartCount: 9, ...crashing };
    await lab.api.patchStatus(pod, { phase: 'Running', containerStatuses: [status] });
    for (const previous of [false, true])
      lab.setLog(pod, 'main', 'error: https://bob:sesame@db refused\n', { previous });
  });

  const reportOf = async (...args) => JSON.parse((await runCli([...args, '-o', 'json'], { env: lab.env, cwd })).stdout);
  const claims = ({ verdict, findings }) => [
    verdict,
    findings.map(({ id, confidence, title, chain }) => ({ id, confidence, title, chain })),
  ];
  const bundleText = () => gunzipSync(readFileSync(join(cwd, 'virtwhy-bundle.tar.gz'))).toString();

  it.each([[[]], [['pod/backup', '-n', 'finance']]])(
    'collects the same answer and no secret for %j',
    async (question) => {
      expect(await runCli(['collect', '--force', ...question], { env: lab.env, cwd })).toMatchObject({ code: 0 });
      const [live, offline] = await Promise.all([reportOf(...question), reportOf('-f', 'virtwhy-bundle.tar.gz')]);
      expect(live.findings).toHaveLength(1);
      expect(claims(offline)).toEqual(claims(live));
      expect(bundleText()).not.toContain('sesame');
    },
  );

  it('collects no name when asked not to', async () => {
    const { code, stderr } = await runCli(['collect', '--force', '--anonymize', 'pod/backup', '-n', 'finance'], {
      env: lab.env,
      cwd,
    });
    expect([code, stderr.includes('warning')]).toEqual([0, false]);
    expect(bundleText()).toContain('refused');
    expect(bundleText()).not.toMatch(/finance|payroll|rack7/);
  });

  it("reads kubectl's YAML as its JSON", async () => {
    const get = async (format) => read(await lab.kubectl(['get', 'vm,pods,nodes,ns,svc', '-A', '-o', format]));
    const [fromYaml, fromJson] = await Promise.all([get('yaml'), get('json')]);
    expect(objectsOf(fromYaml)).toEqual(objectsOf(fromJson));
    expect(fromYaml.isComplete('Pod')).toBe(true);
  });

  it.each(['json', 'yaml'])('reads `kubectl cluster-info dump -o %s` as a folder and as a stream', async (format) => {
    const dump = ['cluster-info', 'dump', '-A', '-o', format];
    await lab.kubectl([...dump, '--output-directory', join(cwd, format)]);
    for (const snapshot of [await readEvidence([join(cwd, format)]), await read(await lab.kubectl(dump))]) {
      expect(snapshot.kinds).toEqual(expect.arrayContaining(['Node', 'Pod', 'Service']));
      expect(snapshot.isComplete('Pod', 'finance')).toBe(true);
      expect(snapshot.contents).toMatchObject({
        logs: [{ pod: { name: 'backup' }, container: 'main', lines: [{ text: expect.stringContaining('refused') }] }],
        lines: [],
        gaps: [],
      });
    }
  });
});
