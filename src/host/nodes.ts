// Runs the Linux collector on cluster nodes, in one short-lived pod each.
import { randomBytes } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { formatDuration } from '../base/duration.ts';
import { InputError, messageOf } from '../base/errors.ts';
import { listOf, shorten } from '../base/words.ts';
import { hasStatus } from '../cluster/api-error.ts';
import type { ClusterClient } from '../cluster/client.ts';
import { Limiter } from '../cluster/limiter.ts';
import type { ObjectOfKind } from '../snapshot/objects/index.ts';
import type { Ref } from '../snapshot/ref.ts';
import { collectorPod } from './collector-pod.ts';
import type { Outcome } from './run-script.ts';

type Node = Pick<ObjectOfKind['Node'], 'metadata' | 'status'>;
type Pod = Pick<ObjectOfKind['Pod'], 'status'>;

export interface NodeRun {
  namespace: string;
  image: string;
  script: string;
  /** Milliseconds for each node. */
  deadline: number;
  parallel: number;
  signal: AbortSignal;
  onDone: (node: string) => void;
  /** Told of a pod that could not be deleted. */
  onLeftover: (pod: Ref, why: string) => void;
}

const POLL_INTERVAL = 400;
const LONGEST_REPORT = 1 << 20;

/** With no names, every node that matches the selector. */
export async function findNodes(
  client: ClusterClient,
  names: readonly string[],
  labelSelector?: string,
): Promise<Node[]> {
  const nodes = (await client.list('Node', { labelSelector })).items as Node[];
  const known = nodes.map(({ metadata }) => metadata.name);
  const unknown = names.find((name) => !known.includes(name));
  if (nodes.length === 0)
    throw new InputError(labelSelector ? `no node matches ${labelSelector}` : 'the cluster has no nodes');
  if (unknown !== undefined) throw new InputError(`there is no node "${unknown}"; the cluster has ${listOf(known, 5)}`);
  return names.length > 0 ? nodes.filter(({ metadata }) => names.includes(metadata.name)) : nodes;
}

/** KubeVirt's own namespace admits privileged pods, where most others do not. */
export async function defaultNamespace(client: ClusterClient): Promise<string> {
  const installed = await client.list('KubeVirt').catch(() => undefined);
  return installed?.items[0]?.metadata.namespace ?? client.namespace;
}

function whyNoPodCanRun({ metadata, status }: Node): string | undefined {
  if (metadata.labels?.['kubernetes.io/os'] === 'windows') return 'it runs Windows';
  const silent = status?.conditions?.some(({ type, status: state }) => type === 'Ready' && state === 'Unknown');
  return silent ? 'its kubelet has stopped reporting, so no pod would start' : undefined;
}

function failureOf({ status }: Pod, image: string): string | undefined {
  const { waiting, terminated } = status?.containerStatuses?.[0]?.state ?? {};
  const said = (state?: { reason?: string; message?: string }): string =>
    shorten([state?.reason, state?.message].filter(Boolean).join(': '), 300);
  if (/Image/.test(waiting?.reason ?? '')) {
    return `the node cannot get ${image} (${said(waiting)}); name an image with a shell that it can get, with --image`;
  }
  if (waiting?.reason?.endsWith('Error')) return `the pod cannot start (${said(waiting)})`;
  return status?.phase === 'Failed' ? `the pod failed (${said(status.reason ? status : terminated)})` : undefined;
}

async function awaitReport(client: ClusterClient, ref: Ref, { image, deadline, signal }: NodeRun): Promise<Outcome> {
  const expiry = AbortSignal.timeout(deadline);
  for (;;) {
    const pod = (await client.get(ref)) as Pod | undefined;
    if (!pod) return { failure: 'something else deleted the pod' };
    if (pod.status?.phase === 'Succeeded')
      return { report: await client.logs(ref, { container: 'collector', limitBytes: LONGEST_REPORT }) };
    const failure = failureOf(pod, image);
    if (failure) return { failure };
    if (expiry.aborted) return { failure: `the pod was still ${pod.status?.phase} after ${formatDuration(deadline)}` };
    await sleep(POLL_INTERVAL, undefined, { signal });
  }
}

async function collectFromNode(client: ClusterClient, node: string, run: NodeRun): Promise<Outcome> {
  // Named here rather than by the server, so that it can be deleted even if the answer to its creation is lost.
  const ref = { kind: 'Pod', namespace: run.namespace, name: `virtwhy-host-${randomBytes(5).toString('hex')}` };
  let refused = false;
  try {
    await client.create(collectorPod({ ...run, ...ref, node })).catch((error: unknown) => {
      refused = hasStatus(error, 400, 401, 403, 404, 422);
      throw error;
    });
    return await awaitReport(client, ref, run);
  } catch (error) {
    const hint = refused ? '; with -n, name a namespace where you may run privileged pods' : '';
    return { failure: `${shorten(messageOf(error), 300)}${hint}` };
  } finally {
    if (!refused) {
      await client.delete(ref, { gracePeriodSeconds: 0 }).catch((error: unknown) => {
        if (!hasStatus(error, 404)) run.onLeftover(ref, messageOf(error));
      });
    }
  }
}

/** By node name. Once `signal` aborts it starts no more pods, and deletes those it has. */
export async function collectFromNodes(
  client: ClusterClient,
  nodes: readonly Node[],
  run: NodeRun,
): Promise<Map<string, Outcome>> {
  const outcomes = new Map<string, Outcome>(nodes.map(({ metadata }) => [metadata.name, { failure: 'interrupted' }]));
  const collect = async (node: Node): Promise<void> => {
    if (run.signal.aborted) return;
    const { name } = node.metadata;
    const failure = whyNoPodCanRun(node);
    outcomes.set(name, failure ? { failure } : await collectFromNode(client, name, run));
    run.onDone(name);
  };
  const limiter = new Limiter(run.parallel);
  await Promise.all(nodes.map((node) => limiter.run(() => collect(node))));
  return outcomes;
}
