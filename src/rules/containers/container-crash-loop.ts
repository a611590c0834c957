import { sentences, shorten } from '../../base/words.ts';
import { componentOf } from '../../model/components.ts';
import { messagesAbout } from '../../model/messages/index.ts';
import { restartsItself } from '../../model/planned-restarts.ts';
import { failingContainers, lastExitOf, podStatus } from '../../model/pods.ts';
import type { Pod } from '../../snapshot/objects/index.ts';
import { refOf } from '../../snapshot/ref.ts';
import type { Snapshot } from '../../snapshot/snapshot.ts';
import { defineRule, type Diagnosis, fieldEvidence, logsOf } from '../kit/index.ts';

const EXIT_CODES: Record<number, string | undefined> = {
  0: 'It ends without an error, but its pod expects it to keep running.',
  126: 'Its command cannot be executed.',
  127: 'A command or library that it needs is not in the image.',
  132: 'It uses a CPU instruction that the node does not have.',
  137: 'It was killed, by a failing liveness probe or for lack of memory.',
  139: 'It crashed with a segmentation fault.',
  143: 'It was told to stop, usually by a failing liveness probe.',
};

function isCovered(pod: Pod): boolean {
  const component = componentOf(refOf(pod));
  return component === 'virt-launcher' || (component === 'virt-handler' && podStatus(pod).startsWith('Init:'));
}

/** Between the crash and the next pause, the status is Error. */
function isLooping(pod: Pod): boolean {
  const status = podStatus(pod);
  return (
    status.endsWith('CrashLoopBackOff') ||
    (status === 'Error' && failingContainers(pod).some(({ restartCount = 0 }) => restartCount > 1))
  );
}

function crashLoop(snapshot: Snapshot, pod: Pod): Diagnosis {
  const subject = refOf(pod);
  const [container] = failingContainers(pod);
  const exitCode = lastExitOf(container)?.exitCode;
  const lastError = messagesAbout(snapshot, subject).findLast(
    ({ from, isFailure, field }) => isFailure && (from === 'log' || field?.endsWith('.terminated')),
  );
  return {
    confidence: 'possible',
    title: `${container ? `The container ${container.name}` : `A container of ${componentOf(subject) ?? subject.name}`} keeps crashing${exitCode ? ` with exit code ${exitCode}` : ''}.`,
    explanation: sentences(
      exitCode !== undefined && EXIT_CODES[exitCode],
      lastError
        ? `Its last error is: ${shorten(lastError.text, 400)}`
        : 'CrashLoopBackOff is only the pause between attempts. The reason is in the log of the last one.',
    ),
    subject,
    role: 'suspect',
    of: 'crash',
    evidence: [lastError ?? fieldEvidence(pod, 'status', podStatus(pod))],
    next: [{ title: 'Read why it ended', actions: [logsOf(subject, container?.name, { previous: true })] }],
  };
}

export default defineRule({
  id: 'container-crash-loop',
  summary: 'A container keeps crashing, for a reason that no other rule knows',
  manual: {
    see: 'A pod is in `CrashLoopBackOff`.',
    why: 'Its container exits, and the kubelet waits longer before each restart.',
    confirm: '`kubectl logs POD -c CONTAINER --previous`.',
    fix: 'Pass that log to `virtwhy -f`, or start from its last error.',
  },
  sources: ['https://kubernetes.io/docs/concepts/workloads/pods/pod-lifecycle/'],
  layer: 'workload',
  course: 'lasting',
  check: (snapshot) =>
    snapshot
      .all('Pod')
      .filter((pod) => isLooping(pod) && !isCovered(pod) && !restartsItself(pod))
      .map((pod) => crashLoop(snapshot, pod)),
});
