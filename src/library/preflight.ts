// `preflight`, for both the library and the MCP server.
import { InputError } from '../base/errors.ts';
import { eitherOf, shorten } from '../base/words.ts';
import type { ClientOptions } from '../cluster/transport.ts';
import type { Setup } from '../engine/analyze.ts';
import { guardingCluster } from '../heap/guards.ts';
import { preflight } from '../preflight/index.ts';
import { checkPlan } from '../preflight/plan.ts';
import type { InputFile, InputFolder } from '../read/input.ts';
import { readManifests } from '../read/manifests.ts';
import type { Report } from '../report/report.ts';
import type { Plan } from '../snapshot/contents.ts';
import { Snapshot } from '../snapshot/snapshot.ts';
import type { PlanScope } from './plans.ts';

interface Asked extends PlanScope {
  manifests?: string | readonly (InputFile | InputFolder)[];
}

/** Neither is called for a plan that makes no sense. */
type Source = { snapshot: () => Promise<Snapshot> } | { connection: () => ClientOptions };

const UNUSED: Record<Plan['action'], readonly (keyof Asked)[]> = {
  install: ['nodes', 'selector', 'offline', 'dryRun'],
  upgrade: ['nodes', 'selector', 'offline', 'dryRun'],
  drain: ['to', 'manifests', 'namespace', 'offline', 'dryRun'],
  apply: ['nodes', 'selector'],
};

/** The command has each action's flags apart. Here an argument that would be ignored must be refused. */
function refuseUnused(asked: Asked): void {
  if (!Object.hasOwn(UNUSED, asked.action))
    throw new InputError(`the action is ${eitherOf(Object.keys(UNUSED))}, not "${shorten(String(asked.action), 40)}"`);
  const unused = UNUSED[asked.action].find((key) => asked[key] !== undefined);
  if (unused) throw new InputError(`"${unused}" does not go with the action ${asked.action}`);
}

async function readLive(
  plan: Plan,
  options: ClientOptions & Pick<PlanScope, 'namespace' | 'dryRun'>,
): Promise<Snapshot> {
  const { readClusterFor } = await import('../cluster/read-for-plan.ts');
  return guardingCluster(options.signal, (signal) => readClusterFor(plan, { ...options, signal }));
}

export async function preflightFor(asked: Asked, source: Source, setup: Setup): Promise<Report> {
  refuseUnused(asked);
  const { action, to, nodes, selector, namespace, offline, dryRun } = asked;
  if (offline && 'snapshot' in source)
    throw new InputError('"offline" checks the manifests alone, so it does not go with a snapshot or dump');
  const files =
    typeof asked.manifests === 'string' ? [{ name: 'manifests', content: asked.manifests }] : asked.manifests;
  const manifests = files && (await readManifests(files, { keepsFaulty: action === 'apply', isOffline: offline }));
  const plan: Plan = { action, version: to, nodes, selector, manifests, isOffline: offline };
  checkPlan(plan);
  if (offline) return preflight(new Snapshot(), plan, { namespace, ...setup });
  const snapshot = await ('snapshot' in source
    ? source.snapshot()
    : readLive(plan, { ...source.connection(), namespace, dryRun }));
  return preflight(snapshot, plan, { namespace, ...setup });
}
