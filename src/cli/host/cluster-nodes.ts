import { count, listOf } from '../../base/words.ts';
import { ApiError } from '../../cluster/api-error.ts';
import { type ClusterClient, connect } from '../../cluster/client.ts';
import { ClusterReader } from '../../cluster/reader.ts';
import { collectFromNodes, defaultNamespace, findNodes } from '../../host/nodes.ts';
import { SCRIPTS } from '../../host/scripts.ts';
import { parseSelector } from '../../model/selectors.ts';
import { qualifiedName } from '../../snapshot/ref.ts';
import { Snapshot } from '../../snapshot/snapshot.ts';
import { connectOptionsOf } from '../options/cluster.ts';
import { confirm } from '../terminal/confirm.ts';
import { withCleanUp } from '../terminal/interrupt.ts';
import { withProgress } from '../terminal/progress.ts';
import { say } from '../terminal/say.ts';
import type { Gathered } from './gathered.ts';
import type { HostOptions } from './options.ts';

async function runPods(client: ClusterClient, options: HostOptions, into: Gathered): Promise<void> {
  const { image, parallel, timeout: deadline } = options;
  const nodes = await findNodes(client, options.node ?? [], options.selector);
  const namespace = options.namespace ?? (await defaultNamespace(client));
  const cluster = client.overrides.address ?? client.context;
  const where = `namespace ${namespace}${cluster ? ` of ${cluster}` : ''}`;
  await confirm(
    [
      `This runs ${count(nodes.length, 'privileged pod')} of ${image} in ${where}, on ${listOf(nodes.map(({ metadata }) => metadata.name))}.`,
      "Each mounts its node's file system read-only, runs `virtwhy host --script linux`, and is deleted.",
    ],
    options,
  );
  let done = 0;
  const outcomes = await withCleanUp((signal) =>
    withProgress((show) => {
      show(`checking ${count(nodes.length, 'node')}`);
      return collectFromNodes(client, nodes, {
        namespace,
        image,
        parallel,
        deadline,
        signal,
        script: SCRIPTS.linux.collector,
        onDone: () => show(`checked ${++done} of ${count(nodes.length, 'node')}`),
        onLeftover: (pod, why) => say(`warning: could not delete pod ${qualifiedName(pod)}: ${why}`),
      });
    }),
  );
  for (const [node, outcome] of outcomes) into.add(`node ${node}`, outcome, { node });
}

/** Gives the cluster too, which shows what a fault on a node holds up. */
export async function examineNodes(options: HostOptions, into: Gathered): Promise<Snapshot | undefined> {
  if (options.selector !== undefined) parseSelector(options.selector);
  const client = await connect(connectOptionsOf(options));
  try {
    await runPods(client, options, into);
    const { contents } = await withProgress((onProgress) =>
      new ClusterReader(client, { kubeconfig: options.kubeconfig, onProgress }).read(),
    );
    // The question is about the nodes, so what else the user may not read is beside the point.
    return new Snapshot({ ...contents, gaps: [] });
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    into.add("the cluster's nodes", { failure: error.message });
    return undefined;
  } finally {
    client.close();
  }
}
