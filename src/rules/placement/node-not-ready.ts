import { groupBy } from '../../base/collections.ts';
import { MINUTE } from '../../base/duration.ts';
import { sentences } from '../../base/words.ts';

import { componentOf, isPlatformPart } from '../../model/components.ts';
import { conditionAge, conditionOf } from '../../model/conditions.ts';
import { isNotReady } from '../../model/placement/index.ts';
import { nodeNameOf } from '../../model/pods.ts';
import { isDone, isUnready } from '../../model/readiness/index.ts';
import type { Node } from '../../snapshot/objects/index.ts';
import { type Ref, refOf } from '../../snapshot/ref.ts';
import type { Snapshot } from '../../snapshot/snapshot.ts';
import { cite, defineRule, type Diagnosis, fieldEvidence, type Fix, noted, sh, type Words } from '../kit/index.ts';
import { namesOf, whenBlockedBy } from '../kit/placement/blocked.ts';
import { describeNodes } from '../kit/placement/remedies.ts';
import { markOutOfService } from '../kit/site.ts';

const NO_CNI = /cni|network ?plugin/i;

function reasonOf(node: Node | undefined): string {
  const { status, message = '' } = conditionOf(node, 'Ready') ?? {};
  if (NO_CNI.test(message))
    return 'Its kubelet says that no network plugin (CNI) is working; install or fix that first.';
  if (/runtime|PLEG/.test(message)) return 'Its kubelet says that the container runtime does not answer.';
  if (status === 'Unknown')
    return 'Its kubelet has stopped reporting: the machine or the kubelet is down, or cannot reach the API server.';
  return 'The machine or its kubelet is down, or it has no working network plugin (CNI) yet.';
}

function fence(nodes: readonly Node[]): Fix {
  return {
    title:
      'To restart its VMs elsewhere, first fence it: make sure that it is powered off, since two copies of a guest corrupt its disks. Then mark it as out of service, and remove that taint when it is back',
    risk: 'manual',
    actions: nodes.map(({ metadata }) => markOutOfService(metadata.name)),
  };
}

function wordsFor(nodes: readonly Node[], hasGuests = false): Words {
  return {
    key: 'node-not-ready',
    dependsOn: nodes
      .slice(0, 10)
      .filter((node) => NO_CNI.test(conditionOf(node, 'Ready')?.message ?? ''))
      .map(refOf),
    title:
      nodes.length > 0
        ? `${nodes.length > 1 ? 'Nodes' : 'Node'} ${namesOf(nodes)} ${nodes.length > 1 ? 'are' : 'is'} NotReady.`
        : 'The nodes that could take the pod are NotReady.',
    explanation: sentences(
      reasonOf(nodes[0]),
      'Nothing new is placed on such a node, and KubeVirt counts as installed only once virt-handler is ready on every node.',
      hasGuests && 'Its VMs do not restart elsewhere by themselves: KubeVirt cannot know that they are off.',
    ),
    fixes: [
      {
        title: 'Bring the node back, or delete it from the cluster if it is gone permanently',
        risk: 'manual',
        actions: [noted(sh`sudo journalctl -u kubelet -n 50`, 'on the node')],
      },
      ...(hasGuests ? [fence(nodes)] : []),
    ],
    next: [{ title: "Read the node's conditions", actions: describeNodes(nodes) }],
  };
}

/** A node that blocks nothing is a warning. A paste may not show what it blocks, so there it is only possible. */
function notReadyNodes(snapshot: Snapshot): Diagnosis[] {
  const nodes = snapshot.all('Node').filter(isNotReady);
  const podsByNode = groupBy(nodes.length > 0 ? snapshot.all('Pod') : [], ({ spec }) => spec?.nodeName);
  const guestsByNode = groupBy(nodes.length > 0 ? snapshot.all('VirtualMachineInstance') : [], nodeNameOf);
  const podsOn = ({ metadata }: Node): Ref[] => (podsByNode.get(metadata.name) ?? []).map(refOf);
  const hasGuests = (node: Node): boolean =>
    guestsByNode.get(node.metadata.name)?.some(({ status }) => status?.phase === 'Running') ??
    podsOn(node).some((pod) => componentOf(pod) === 'virt-launcher' && !isDone(snapshot, pod));
  const words = wordsFor(nodes, nodes.some(hasGuests));
  return nodes.map((node) => {
    const held = podsOn(node).filter((pod) => isUnready(snapshot, pod));
    // A node that was drained for a reboot holds only the pods that every node has.
    const isOutage =
      hasGuests(node) || held.some((pod) => isPlatformPart(snapshot, pod) && componentOf(pod) !== 'virt-handler');
    const { reason = 'NotReady', message } = conditionOf(node, 'Ready') ?? {};
    const isFault = isOutage || held.length > 0 || nodes.length === snapshot.all('Node').length;
    const aside =
      node.seen.form === 'whole' ? ({ severity: 'warning' } as const) : ({ confidence: 'possible' } as const);
    return {
      ...words,
      ...(isOutage && { course: 'lasting' }),
      confidence: 'confirmed',
      ...(!isFault && aside),
      subject: refOf(node),
      also: held,
      age: conditionAge(node, 'Ready'),
      evidence: [
        fieldEvidence(
          node,
          'status.conditions[Ready]',
          message ? `${reason}: ${message}` : `${node.metadata.name} is NotReady`,
        ),
      ],
    };
  });
}

const blockedPods = whenBlockedBy(['not-ready'], ({ nodes }) => ({
  ...wordsFor(nodes),
  age: nodes[0] && conditionAge(nodes[0], 'Ready'),
}));

export default defineRule({
  id: 'node-not-ready',
  summary: 'A node that is needed is NotReady',
  tags: ['placement'],
  manual: {
    see: 'A node is NotReady. Pods are Pending on the taint node.kubernetes.io/not-ready or unreachable, or those on the node never become ready.',
    why: 'The machine, its kubelet, its container runtime or its network plugin is down. One such node also keeps a KubeVirt install or upgrade from finishing.',
    confirm: 'The Ready condition in `kubectl describe node` gives the reason.',
    fix: 'Bring the node back. Its VMs do not restart elsewhere until it is fenced: power it off, then taint it as out of service or delete the Node object.',
  },
  sources: [cite.schedulerPlugin('tainttoleration'), cite.userGuide('cluster_admin/unresponsive_nodes')],
  layer: 'platform',
  course: { clearsWithin: 5 * MINUTE },
  explains: ['unschedulable', 'not-ready'],
  signatures: [{ literal: 'Kubelet stopped posting node status' }],
  onMessage: ({ message }, snapshot) =>
    message.from === 'line' && snapshot.all('Node').length === 0
      ? {
          ...wordsFor([]),
          confidence: 'likely',
          title: 'A node is NotReady, because its kubelet has stopped reporting.',
          explanation:
            'The machine or the kubelet is down, cannot reach the API server, or is out of memory. Its VMs stay where they are until it returns or is deleted.',
        }
      : undefined,
  check: (snapshot) => [...blockedPods(snapshot), ...notReadyNodes(snapshot)],
});
