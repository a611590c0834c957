import { formatDuration, MINUTE } from '../../base/duration.ts';
import { sentences } from '../../base/words.ts';
import { workloadRef } from '../../model/installation.ts';
import { isNotReady, labelOf, SCHEDULABLE_LABEL } from '../../model/placement/index.ts';
import { podsOfComponent } from '../../model/site.ts';
import type { Node } from '../../snapshot/objects/index.ts';
import { refOf } from '../../snapshot/ref.ts';
import { elapsedSince } from '../../snapshot/sighting.ts';
import type { Snapshot } from '../../snapshot/snapshot.ts';
import { cite, defineRule, type Diagnosis, fieldEvidence, type Words } from '../kit/index.ts';
import { lookAtHandler } from '../kit/placement/remedies.ts';
import { replaceHandler } from '../kit/site.ts';

const HEARTBEAT = 'kubevirt.io/heartbeat';
/** virt-controller marks a node as unresponsive after this long. */
const TIMEOUT = 5 * MINUTE;

function wordsFor(snapshot: Snapshot, nodeName: string | undefined, silence?: number): Words {
  const handler = workloadRef(snapshot, 'virt-handler');
  const restart = replaceHandler(snapshot, { node: nodeName });
  return {
    key: 'handler-heartbeat-lost',
    title: `virt-handler has stopped reporting on ${nodeName ? `node ${nodeName}` : 'a node'}, so no VM can start there.`,
    explanation: sentences(
      silence !== undefined && `Its last heartbeat was ${formatDuration(silence)} ago.`,
      `After five minutes without one, virt-controller sets ${SCHEDULABLE_LABEL}=false. The handler is down or hung, cannot reach the API server, or the node's clock is wrong.`,
    ),
    dependsOn: [handler],
    fixes: [
      { title: 'Restart virt-handler on the node; running VMs are not affected', risk: 'manual', actions: [restart] },
    ],
    next: [lookAtHandler(snapshot)],
  };
}

/** The label also stays false forever on a node that was taken out of the handler's placement. */
function isLeftOnPurpose(snapshot: Snapshot, node: Node): boolean {
  const { namespace } = workloadRef(snapshot, 'virt-handler');
  return (
    snapshot.isComplete('Pod', namespace) &&
    podsOfComponent(snapshot, 'virt-handler').every(
      ({ spec, seen }) => seen.form === 'whole' && spec?.nodeName !== node.metadata.name,
    )
  );
}

/** A reinstall finds the label and the heartbeat that the last install left. */
function hasNewHandler(snapshot: Snapshot, node: Node): boolean {
  return podsOfComponent(snapshot, 'virt-handler').some(
    (pod) =>
      pod.spec?.nodeName === node.metadata.name &&
      (elapsedSince(pod, pod.metadata.creationTimestamp) ?? Infinity) < TIMEOUT,
  );
}

export default defineRule({
  id: 'handler-heartbeat-lost',
  summary: 'virt-handler has stopped reporting on a node that is otherwise Ready',
  tags: ['placement'],
  manual: {
    see: 'A node has kubevirt.io/schedulable=false and the event NodeUnresponsive. New VMs avoid it, or are unschedulable.',
    why: 'virt-handler renews the annotation kubevirt.io/heartbeat about every two minutes. After five without it, virt-controller takes the node out of use.',
    confirm: "Compare the annotation with the time, and read virt-handler's log on that node.",
    fix: "Restart virt-handler there. If the problem comes back, check the node's clock and its path to the API server.",
  },
  sources: [cite.userGuide('cluster_admin/unresponsive_nodes')],
  layer: 'platform',
  course: 'lasting',
  explains: ['unschedulable'],
  signatures: [{ literal: 'virt-handler is not responsive' }],
  onMessage({ message: { about } }, snapshot) {
    // A node that shows its label is judged by that.
    const node = about?.kind === 'Node' ? snapshot.get('Node', undefined, about.name) : undefined;
    if (node && labelOf(node, SCHEDULABLE_LABEL) !== undefined) return undefined;
    return { ...wordsFor(snapshot, about?.kind === 'Node' ? about.name : undefined), confidence: 'likely' };
  },
  check(snapshot) {
    const nodes = snapshot.all('Node');
    const hasSpare = nodes.some((node) => labelOf(node, SCHEDULABLE_LABEL) === 'true');
    return nodes.flatMap((node): Diagnosis[] => {
      const elapsed = elapsedSince(node, node.metadata.annotations?.[HEARTBEAT]);
      // In a paste the heartbeat may be the latest time shown, and then its age is unknown.
      const silence = elapsed === 0 && node.seen.form !== 'whole' ? undefined : elapsed;
      if (labelOf(node, SCHEDULABLE_LABEL) !== 'false' || isNotReady(node) || (silence ?? Infinity) < TIMEOUT)
        return [];
      if (isLeftOnPurpose(snapshot, node) || hasNewHandler(snapshot, node)) return [];
      return [
        {
          ...wordsFor(snapshot, node.metadata.name, silence),
          confidence: silence === undefined || snapshot.isUnread('Pod') ? 'likely' : 'confirmed',
          severity: hasSpare ? 'warning' : 'error',
          subject: refOf(node),
          evidence: [fieldEvidence(node, `metadata.labels[${SCHEDULABLE_LABEL}]`, `${SCHEDULABLE_LABEL}=false`)],
        },
      ];
    });
  },
});
