import { uniqueBy } from '../../../base/collections.ts';
import { causeOfTaint } from '../../../model/placement/causes.ts';
import { describeTaint, untoleratedTaints } from '../../../model/placement/index.ts';
import type { Taint } from '../../../snapshot/objects/index.ts';
import { kubectl, type Step } from '../../kit/index.ts';
import type { Blocked } from '../../kit/placement/blocked.ts';

/** The taints that make up this obstacle: from the nodes, or else as the scheduler names them, without their effect. */
export function taintsAt({ nodes, pod, cause, rejections }: Blocked): Taint[] {
  const seen = nodes.flatMap((node) => untoleratedTaints(node, pod?.spec?.tolerations));
  const named = rejections.flatMap(({ key, value }) => (key ? [{ key, value }] : []));
  return uniqueBy(seen.length > 0 ? seen.filter(({ key }) => causeOfTaint(key) === cause) : named, describeTaint);
}

export const SHOW_TAINTS: Step = {
  title: "See the nodes' taints",
  actions: [kubectl`get nodes -o 'custom-columns=NAME:.metadata.name,TAINTS:.spec.taints[*].key'`],
};
