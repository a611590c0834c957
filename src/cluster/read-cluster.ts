import { coalesced, lookalikeNeeds } from '../model/needs/index.ts';
import { bundledPathNeeds } from '../model/needs/paths.ts';
import type { Snapshot } from '../snapshot/snapshot.ts';
import { connect } from './client.ts';
import type { ClientOptions } from './transport.ts';
import { withProbes } from './probe.ts';
import { ClusterReader, type ReaderOptions } from './reader.ts';

export type ReadClusterOptions = ClientOptions &
  ReaderOptions & {
    /** For a bundle: also read what `reach` and `preflight` would need. */
    readsPaths?: boolean;
    /** Milliseconds for which to try the guest's port of `connection`. Unset: it is not tried. */
    probeFor?: number;
  };

/**
 * Reads from a live cluster what it takes to explain the targets or, with none, KubeVirt and its VMs.
 * What cannot be read, up to the whole cluster, is recorded in the snapshot. A bad kubeconfig throws InputError.
 */
export async function readCluster(options: ReadClusterOptions = {}): Promise<Snapshot> {
  const client = await connect(options);
  try {
    const reader = new ClusterReader(client, { readsConsoles: true, ...options });
    const snapshot = await reader.read();
    const { question } = snapshot.contents.cluster;
    const paths = options.readsPaths && question ? bundledPathNeeds(snapshot, question) : [];
    const classes =
      options.readsPaths && question?.targets.length === 0 ? [{ kind: 'PriorityClass', isGuess: true }] : [];
    const more = coalesced(snapshot, [...lookalikeNeeds(snapshot), ...paths, ...classes]);
    if (more.length > 0) await reader.fetch(more);
    const whole = more.length > 0 ? reader.snapshot() : snapshot;
    return options.probeFor ? await withProbes(client, whole, options.probeFor) : whole;
  } finally {
    client.close();
  }
}
