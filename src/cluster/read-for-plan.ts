import { unique } from '../base/collections.ts';
import { NoClusterError } from '../base/errors.ts';
import { HARVESTER_NEEDS } from '../model/harvester/objects.ts';
import { harvesterReleaseOf } from '../model/harvester/release.ts';
import { everyOf, isAnswered, type ObjectNeed } from '../model/needs/need.ts';
import type { Plan } from '../snapshot/contents.ts';
import type { Kind } from '../snapshot/objects/index.ts';
import { Snapshot } from '../snapshot/snapshot.ts';
import { connect } from './client.ts';
import { reviewOf } from './manifests/review.ts';
import type { ClientOptions } from './transport.ts';
import { ClusterReader, type ReaderOptions } from './reader.ts';

/** Asked for in the manifests' own namespaces, where they may not be listed across the cluster. */
const NEIGHBOURS: readonly Kind[] = [
  'VirtualMachine',
  'VirtualMachineInstance',
  'VirtualMachinePool',
  'VirtualMachineInstanceReplicaSet',
  'Pod',
  'ServiceAccount',
  'PersistentVolumeClaim',
  'DataVolume',
  'ResourceQuota',
  'LimitRange',
  'NetworkAttachmentDefinition',
  'VirtualMachineInstancetype',
  'VirtualMachinePreference',
];

function manifestNeeds(snapshot: Snapshot, { manifests = [] }: Plan, usual: string | undefined): ObjectNeed[] {
  const guests = manifests.filter(({ kind }) => /^VirtualMachine|^DataVolume$|^PersistentVolumeClaim$/.test(kind));
  const homes = unique(guests.map(({ metadata }) => metadata.namespace ?? usual));
  // The spec that a VM was started with tells an edit from its revert.
  const revisions = guests.flatMap(({ metadata: { name, namespace = usual } }) => {
    const { generation } = snapshot.get('VirtualMachine', namespace, name)?.metadata ?? {};
    const revision = snapshot.get('VirtualMachineInstance', namespace, name)?.status?.virtualMachineRevisionName;
    const isCurrent = revision?.endsWith(`-${generation}`);
    return revision && !isCurrent ? [{ kind: 'ControllerRevision', namespace, name: revision }] : [];
  });
  const namespaces = homes.map((name) => ({ kind: 'Namespace', name }));
  const priorities = guests.some(({ spec }) => JSON.stringify(spec ?? {}).includes('"priorityClassName"'))
    ? everyOf(['PriorityClass'])
    : [];
  return [...homes.flatMap((home) => everyOf(NEIGHBOURS, home)), ...namespaces, ...priorities, ...revisions].filter(
    (need) => !isAnswered(snapshot, need),
  );
}

export interface PlanReadOptions extends ClientOptions, Pick<ReaderOptions, 'namespace' | 'onProgress'> {
  /** False sends no dry runs of the manifests of an apply. */
  dryRun?: boolean;
}

/** Reads the whole cluster, since room on a node depends on every namespace. `namespace` is for manifests that name none. */
export async function readClusterFor(
  plan: Plan,
  { namespace, onProgress, dryRun, ...options }: PlanReadOptions = {},
): Promise<Snapshot> {
  const client = await connect(options).catch((error: unknown) => {
    // The manifests can still be checked.
    if (error instanceof NoClusterError && plan.action === 'apply') return undefined;
    throw error;
  });
  if (!client) return new Snapshot({ gaps: [{ what: 'the cluster', why: 'no kubeconfig chooses one' }] });
  try {
    const reader = new ClusterReader(client, { kubeconfig: options.kubeconfig, onProgress });
    const snapshot = await reader.read();
    if (!snapshot.contents.cluster.question) return snapshot;
    await reader.fetch(manifestNeeds(snapshot, plan, namespace ?? client.namespace));
    if (plan.action === 'upgrade' && harvesterReleaseOf(snapshot)) await reader.fetch(HARVESTER_NEEDS);
    if (plan.action !== 'apply') return reader.snapshot();
    onProgress?.('checking the manifests with the API server');
    const review = await reviewOf(client, plan.manifests ?? [], { namespace, dryRun });
    return new Snapshot({ ...reader.snapshot().contents, review });
  } finally {
    client.close();
  }
}
