import { join } from 'node:path';
import { expect, it } from 'vitest';
import { play } from '../../e2e/timeline/player.ts';
import { loadTimeline } from '../../e2e/timeline/timeline.ts';
import { run } from '../support/cli.ts';
import { ROOT } from '../support/paths.ts';

const e2e = (args, env = {}) =>
  run(process.execPath, ['--import', 'tsx', join(ROOT, 'e2e/run.ts'), ...args], { cwd: ROOT, env });

it('takes no cluster from the environment, and none that is not marked as disposable', async () => {
  const timeline = loadTimeline('claim-missing');
  for (const { put } of timeline.entries) if (put?.kind === 'Namespace') delete put.metadata.labels['virtwhy-e2e'];
  const cluster = play(timeline);
  const { kubeconfig } = (await cluster.next()).value;
  const [unnamed, unmarked] = await Promise.all([
    e2e([], { KUBECONFIG: kubeconfig }),
    e2e(['--kubeconfig', kubeconfig]),
  ]);
  await cluster.return();
  expect(unnamed).toMatchObject({ code: 2, stdout: '', stderr: expect.stringContaining('--kubeconfig') });
  expect(unmarked).toMatchObject({ code: 2, stdout: '', stderr: expect.stringContaining('not marked as disposable') });
});
