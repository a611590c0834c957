import { InputError } from '../../base/errors.ts';
import { HARVESTER_TYPES } from '../../model/harvester/objects.ts';
import { preflight } from '../../preflight/index.ts';
import { checkPlan } from '../../preflight/plan.ts';
import { readManifests } from '../../read/manifests.ts';
import type { Plan } from '../../snapshot/contents.ts';
import { Snapshot } from '../../snapshot/snapshot.ts';
import { readPaths } from '../evidence-files.ts';
import { reportToGitHub } from '../github.ts';
import { type ClusterOptions, connectOptionsOf, refuseNamedCluster } from '../options/cluster.ts';
import { type OutputOptions, printReport } from '../output.ts';
import { loadSetup } from '../setup.ts';
import { readEvidenceWithProgress, readLiveWithProgress } from '../terminal/progress.ts';

export interface PreflightFlags extends ClusterOptions, OutputOptions {
  to?: string;
  selector?: string;
  filename?: string[];
  from?: string[];
  namespace?: string;
  offline?: boolean;
  dryRun?: boolean;
  skipUnrelated?: boolean;
}

async function snapshotFor(plan: Plan, flags: PreflightFlags): Promise<Snapshot> {
  if (plan.isOffline) return new Snapshot();
  if (flags.from)
    return readEvidenceWithProgress(flags.from, { otherTypes: plan.action === 'upgrade' ? HARVESTER_TYPES : [] });
  const { readClusterFor } = await import('../../cluster/read-for-plan.ts');
  return readLiveWithProgress((watching) =>
    readClusterFor(plan, { ...connectOptionsOf(flags), namespace: flags.namespace, dryRun: flags.dryRun, ...watching }),
  );
}

export async function runPreflight(
  action: Plan['action'],
  operands: readonly string[],
  flags: PreflightFlags,
): Promise<void> {
  const { to, from, namespace, offline } = flags;
  const isApply = action === 'apply';
  const [nodes, paths] = isApply ? [[], [...(flags.filename ?? []), ...operands]] : [operands, flags.filename ?? []];
  if (offline && from) throw new InputError('--offline checks the manifests alone, so it does not go with --from');
  if (offline) refuseNamedCluster('--offline', flags);
  if (from) refuseNamedCluster('--from', flags);
  if (from?.includes('-') && paths.includes('-')) throw new InputError('only one of -f and --from can read stdin');
  const setup = await loadSetup(flags);
  const manifests =
    paths.length > 0
      ? await readPaths(paths, (inputs) =>
          readManifests(inputs, {
            keepsFaulty: isApply,
            skipsUnrelated: flags.skipUnrelated,
            isOffline: flags.offline,
          }),
        )
      : undefined;
  const plan: Plan = { action, version: to, nodes, selector: flags.selector, manifests, isOffline: offline };
  checkPlan(plan);
  const report = preflight(await snapshotFor(plan, flags), plan, { namespace, ...setup });
  await printReport(report, flags);
  reportToGitHub(report);
}
