import { InputError } from '../../base/errors.ts';
import { ApiError } from '../../cluster/api-error.ts';
import { type ClusterClient, connect } from '../../cluster/client.ts';
import { checkUnchanged } from '../../fix/live/apply.ts';
import { prepareUndo } from '../../fix/live/prepare-undo.ts';
import { identityOf } from '../../fix/live/survey.ts';
import { undoText } from '../../fix/plan-text.ts';
import { clusterName, isSameCluster, type UndoFile } from '../../fix/undo-file.ts';
import type { Verdict } from '../../report/report.ts';
import { EXIT_OF_VERDICT } from '../exit-codes.ts';
import { connectOptionsOf } from '../options/cluster.ts';
import { confirm } from '../terminal/confirm.ts';
import { say } from '../terminal/say.ts';
import type { FixOptions } from './run.ts';
import { applyAndSay, isExpected, show } from './session.ts';
import { loadUndoFile } from './undo-store.ts';

function exitAs(verdict: Verdict): void {
  process.exitCode = EXIT_OF_VERDICT[verdict];
}

async function undo(client: ClusterClient, file: UndoFile, options: FixOptions): Promise<boolean> {
  const { output, dryRun, yes } = options;
  const cluster = await identityOf(client);
  if (!isSameCluster(cluster, file.cluster)) {
    const [here, there] = [clusterName(cluster), clusterName(file.cluster)];
    const other = here === there ? `an earlier one at ${there}` : `${there}, and this is ${here}`;
    throw new InputError(`the undo file is for another cluster: ${other}`);
  }
  const plan = await prepareUndo(client, file);
  show((style) => undoText(cluster, file, plan, style), { output, isAsking: !dryRun && !yes });
  if (dryRun || plan.steps.length === 0) {
    say('Nothing was changed.');
    return true;
  }
  await confirm([], options);
  await checkUnchanged(client, plan.steps);
  return applyAndSay(client, plan.steps);
}

export async function runUndo(path: string, options: FixOptions): Promise<void> {
  exitAs('unknown');
  const file = loadUndoFile(path);
  const client = await connect(connectOptionsOf(options));
  try {
    exitAs((await undo(client, file, options)) ? 'healthy' : 'stuck');
  } catch (error) {
    if (!isExpected(error)) throw error;
    say(`Nothing was changed: ${error.message}.`);
    exitAs(error instanceof ApiError ? 'unknown' : 'stuck');
  } finally {
    client.close();
  }
}
