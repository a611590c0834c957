import { MINUTE } from '../../base/duration.ts';
import { listOf } from '../../base/words.ts';
import { workloadRef } from '../../model/installation.ts';
import { describeTaint, placeDaemon, untoleratedTaints } from '../../model/placement/index.ts';
import type { DaemonSet, Taint } from '../../snapshot/objects/index.ts';
import { refOf } from '../../snapshot/ref.ts';
import { ageOf } from '../../snapshot/sighting.ts';
import type { Snapshot } from '../../snapshot/snapshot.ts';
import { cite, defineRule, fieldEvidence, type Fix, including, type Words } from '../kit/index.ts';
import { textsOf } from '../kit/placement/blocked.ts';
import { editPlacement, setNodePlacement } from '../kit/placement/remedies.ts';
import { SHOW_TAINTS } from './shared/taints.ts';

function tolerate(snapshot: Snapshot, taints: readonly Taint[]): Fix {
  const tolerations = including(...taints.map(({ key, effect }) => ({ key, operator: 'Exists', effect })));
  return {
    title: 'Let virt-handler tolerate the taint; each VM then needs the same toleration',
    risk: 'manual',
    actions: [setNodePlacement(snapshot, 'workloads', { tolerations })],
  };
}

function wordsFor(snapshot: Snapshot, handler: DaemonSet): Words {
  const { requirements, nodes } = placeDaemon(handler, snapshot);
  const labels = requirements.filter(({ filter }) => filter === 'node-affinity');
  const selected = nodes.find((node) => labels.every(({ met }) => met.has(node)));
  const taints = selected ? untoleratedTaints(selected, handler.spec?.template?.spec?.tolerations) : [];
  if (taints.length > 0) {
    return {
      title: `virt-handler runs nowhere, because it does not tolerate the taint ${listOf(taints.map(describeTaint))}.`,
      explanation:
        'A DaemonSet makes no pod and no event for a node that it cannot use. Without virt-handler no node can run VMs, and the install never finishes. It takes its tolerations from spec.workloads.nodePlacement.',
      fixes: [tolerate(snapshot, taints)],
    };
  }
  const suspects = labels.filter(({ met, keys }) => met.size === 0 && keys[0] !== 'kubernetes.io/os');
  return {
    title:
      suspects.length > 0
        ? `virt-handler runs nowhere, because no node matches ${textsOf(suspects)}.`
        : 'virt-handler runs nowhere, because its selector or the taints rule out every node.',
    explanation:
      'It takes its node selector, affinity and tolerations from spec.workloads.nodePlacement, and a DaemonSet makes no pod and no event for a node that it cannot use. Without virt-handler no node can run VMs.',
    fixes: [
      {
        title: 'Correct the placement, or label the nodes meant for VMs to match it',
        risk: 'manual',
        actions: [editPlacement(snapshot, 'spec.workloads.nodePlacement')],
      },
    ],
    next: suspects.length > 0 ? [] : [SHOW_TAINTS],
  };
}

export default defineRule({
  id: 'handler-matches-no-node',
  summary: "virt-handler's placement rules out every node",
  tags: ['placement'],
  manual: {
    see: 'The virt-handler DaemonSet has DESIRED 0 and no events. The KubeVirt CR never becomes Available, and VMs are unschedulable.',
    why: 'virt-handler follows spec.workloads.nodePlacement and by default tolerates no taint but CriticalAddonsOnly. A selector that nothing matches, or a single node with the control-plane taint, leaves it nowhere to run.',
    confirm: "Compare the DaemonSet's node selector and tolerations with the nodes' labels and taints.",
    fix: 'Correct spec.workloads.nodePlacement, label the nodes, or remove the taint.',
  },
  sources: [cite.userGuide('cluster_admin/installation')],
  layer: 'platform',
  course: 'lasting',
  explains: ['unschedulable'],
  check(snapshot) {
    const { namespace, name } = workloadRef(snapshot, 'virt-handler');
    const handler = snapshot.get('DaemonSet', namespace, name);
    if (handler?.status?.desiredNumberScheduled !== 0 || handler.metadata.deletionTimestamp) return [];
    // A new DaemonSet reads 0 until its controller has seen it.
    if (!handler.status.observedGeneration && (ageOf(handler) ?? Infinity) < MINUTE / 6) return [];
    const evidence = [fieldEvidence(handler, 'status.desiredNumberScheduled', 'desiredNumberScheduled: 0')];
    const mayBeNew =
      !handler.status.observedGeneration && handler.seen.form === 'fragment' && ageOf(handler) === undefined;
    return [
      {
        ...wordsFor(snapshot, handler),
        confidence: mayBeNew ? 'likely' : 'confirmed',
        subject: refOf(handler),
        evidence,
      },
    ];
  },
});
