import { MINUTE, SECOND } from '../../base/duration.ts';
import { conditionOf } from '../../model/conditions.ts';
import { descendantsOf } from '../../model/graph.ts';
import { unplacedOf } from '../../model/placement/unplaced.ts';
import { SELECTED_NODE } from '../../snapshot/labels.ts';
import type { Pod } from '../../snapshot/objects/index.ts';
import { refOf } from '../../snapshot/ref.ts';
import { ageOf } from '../../snapshot/sighting.ts';
import type { Snapshot } from '../../snapshot/snapshot.ts';
import { cite, defineRule, type Diagnosis, fieldEvidence, kubectl } from '../kit/index.ts';
import { changeVm } from '../kit/site.ts';

/** A scheduler answers within seconds, even if it refuses the pod. */
const PATIENCE = 2 * MINUTE;
const MADE_TOGETHER = 10 * SECOND;

/** The scheduler chooses a node and then waits, without any event on the pod, until the volume has been made there. */
function mayAwaitVolume(snapshot: Snapshot, pod: Pod): boolean {
  return descendantsOf(snapshot, refOf(pod), 'PersistentVolumeClaim').some((claim) => {
    if (claim.metadata.annotations?.[SELECTED_NODE] === undefined) return false;
    // It takes a moment to notice that the PVC is bound. A volume that is no older than the pod shows it at work.
    const made = snapshot.get('PersistentVolume', undefined, claim.spec?.volumeName) ?? claim;
    return claim.status?.phase === 'Pending' || (ageOf(made) ?? Infinity) <= (ageOf(pod) ?? 0) + MADE_TOGETHER;
  });
}

export default defineRule({
  id: 'scheduler-not-running',
  summary: 'No scheduler has looked at the pod',
  tags: ['placement'],
  manual: {
    see: 'A pod stays Pending with no node, no PodScheduled condition and no events.',
    why: 'Its schedulerName names a scheduler that is not deployed, or kube-scheduler is down.',
    confirm: "Read the pod's spec.schedulerName, and look for that scheduler's pods.",
    fix: 'Correct or remove schedulerName, or bring the scheduler back.',
  },
  sources: [cite.userGuide('cluster_admin/scheduler')],
  layer: 'workload',
  course: 'lasting',
  explains: ['unschedulable'],
  check: (snapshot) =>
    unplacedOf(snapshot).flatMap(({ seenPod: pod, subject, said, guest }): Diagnosis[] => {
      const name = pod?.spec?.schedulerName;
      const isIgnored =
        pod?.status?.phase === 'Pending' && pod.seen.form === 'whole' && !said && !conditionOf(pod, 'PodScheduled');
      if (!name || !isIgnored || (ageOf(pod) ?? 0) < PATIENCE || mayAwaitVolume(snapshot, pod)) return [];
      const isDefault = name === 'default-scheduler';
      return [
        {
          confidence: 'likely',
          subject,
          title: `The scheduler ${name} is not running: it has neither placed nor refused the pod.`,
          explanation: isDefault
            ? 'kube-scheduler is down, or cannot reach the API server.'
            : 'The pod names it in schedulerName, so the default scheduler leaves the pod alone.',
          evidence: [fieldEvidence(pod, 'spec.schedulerName', `schedulerName: ${name}, and no PodScheduled condition`)],
          fixes: isDefault
            ? []
            : [
                guest
                  ? changeVm(
                      { guest },
                      'Deploy that scheduler, or else remove schedulerName',
                      'spec.template.spec.schedulerName',
                    )
                  : {
                      title: 'Deploy that scheduler, or remove schedulerName and create the pod again',
                      risk: 'manual',
                    },
              ],
          next: [{ title: 'Look for it', actions: [kubectl`get pods -A | grep -i schedul`] }],
        },
      ];
    }),
});
