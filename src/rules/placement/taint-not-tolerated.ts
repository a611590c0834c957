import { listOf, sentences } from '../../base/words.ts';
import { describeTaint } from '../../model/placement/index.ts';
import { areControlPlaneRoles } from '../../model/placement/node-facts.ts';
import { cite, defineRule, type Fix, kubectl, noted, sh } from '../kit/index.ts';
import { type Blocked, namesOf, victimOf, whenBlockedBy } from '../kit/placement/blocked.ts';
import { editPlacement, editOrigin } from '../kit/placement/remedies.ts';
import { SHOW_TAINTS, taintsAt } from './shared/taints.ts';

function fixesFor(blocked: Blocked): Fix[] {
  const { nodes, role, snapshot } = blocked;
  const taints = taintsAt(blocked);
  const tolerations = taints.map(({ key, effect }) => ({ key, operator: 'Exists', effect }));
  const names = nodes.length > 0 ? nodes.slice(0, 5).map(({ metadata }) => sh`${metadata.name}`) : [sh`NODE`];
  const tolerate = [
    ...(role === 'launcher'
      ? [editPlacement(snapshot, 'spec.workloads.nodePlacement.tolerations, for virt-handler')]
      : []),
    ...editOrigin(blocked, 'tolerations'),
    ...(taints.length > 0 ? [noted({ type: 'manifest', document: { tolerations } }, 'to add')] : []),
  ];
  const untaint = names.flatMap((name) => taints.map(({ key }) => kubectl`taint node ${name} ${`${key}-`}`));
  return [
    { title: 'Tolerate the taint, if the pod belongs on those nodes', risk: 'manual', actions: tolerate },
    { title: 'Or remove the taint, if it is no longer needed', risk: 'manual', actions: untaint },
  ];
}

export default defineRule({
  id: 'taint-not-tolerated',
  summary: 'The nodes that fit have a taint that the pod does not tolerate',
  tags: ['placement'],
  manual: {
    see: 'A pod is Pending with "had untolerated taint". From Kubernetes 1.34 the message may not name the taint.',
    why: 'A taint keeps off every pod without a matching toleration. kubeadm taints control-plane nodes, which on a one-node cluster leaves nowhere to run. A VM needs the toleration twice: in its own spec, and in spec.workloads.nodePlacement for virt-handler.',
    confirm: "Compare Taints in `kubectl describe node` with the pod's Tolerations.",
    fix: 'Add the toleration, or remove the taint.',
  },
  sources: [cite.schedulerPlugin('tainttoleration'), cite.userGuide('compute/node_assignment')],
  layer: 'workload',
  course: 'lasting',
  explains: ['unschedulable'],
  check: whenBlockedBy(['taint', 'control-plane-taint'], (blocked) => {
    const taints = taintsAt(blocked);
    const which = taints.length > 0 ? `the taint ${listOf(taints.map(describeTaint))}` : 'a taint';
    const isBeyondDefaults = taints.some(({ key }) => !areControlPlaneRoles([key]));
    return {
      title: `Every node that could take ${victimOf(blocked)} has ${which}, which it does not tolerate.`,
      explanation: sentences(
        `A taint keeps off every pod that has no matching toleration${blocked.nodes.length > 0 ? `; this one is on ${namesOf(blocked.nodes)}` : ''}.`,
        blocked.role === 'launcher' && 'For a VM, virt-handler must tolerate it too.',
        taints.length === 0 && 'Recent schedulers do not name the taint.',
        blocked.cause === 'control-plane-taint' &&
          isBeyondDefaults &&
          blocked.role !== 'launcher' &&
          "KubeVirt's install job needs a control-plane node and tolerates only its usual two taints: list this one in spec.infra.nodePlacement.tolerations of the KubeVirt CR.",
        taints.length > 0 &&
          blocked.cause === 'control-plane-taint' &&
          "The taint reserves the node for the cluster's own pods; add a worker node, or on a small cluster remove it.",
      ),
      fixes: fixesFor(blocked),
      next: blocked.nodes.length > 0 ? [] : [SHOW_TAINTS],
    };
  }),
});
