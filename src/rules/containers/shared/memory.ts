import { parseQuantity } from '../../../base/quantity.ts';
import { failingContainers, lastExitOf, podStatus } from '../../../model/pods.ts';
import type { ContainerStatus, Pod } from '../../../snapshot/objects/index.ts';
import { type Evidence, fieldEvidence } from '../../kit/index.ts';

export interface OomKill {
  /** Unset where only a table row was seen. */
  container?: string;
  /** In bytes. */
  limit?: number;
  evidence: Evidence;
}

/** By default only a container that is still failing counts: one that has recovered keeps its last state forever. */
export function oomKilled(
  pod: Pod,
  containers: readonly ContainerStatus[] = failingContainers(pod),
): OomKill | undefined {
  const container = containers.find((container) => lastExitOf(container)?.reason === 'OOMKilled')?.name;
  if (container === undefined && !podStatus(pod).endsWith('OOMKilled')) return undefined;
  const spec = [...(pod.spec?.initContainers ?? []), ...(pod.spec?.containers ?? [])].find(
    ({ name }) => name === container,
  );
  const evidence = fieldEvidence(
    pod,
    'status.containerStatuses',
    container ? `container ${container}: OOMKilled` : 'OOMKilled',
  );
  return { container, limit: parseQuantity(spec?.resources?.limits?.['memory']), evidence };
}
