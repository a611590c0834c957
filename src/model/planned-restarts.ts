import { MINUTE } from '../base/duration.ts';
import type { Pod } from '../snapshot/objects/index.ts';
import { refOf } from '../snapshot/ref.ts';
import { ageOf } from '../snapshot/sighting.ts';
import type { Snapshot } from '../snapshot/snapshot.ts';
import { componentOf, isPlatformPart } from './components.ts';
import { failingContainers, lastExitOf, podStatus } from './pods.ts';

const MOST_IN_A_ROW = 3;
const JUST_STARTED = 2 * MINUTE;
const SHORT_PAUSE = /back-off [1-4]0s /;

/** These two exit cleanly to start over when CDI's API comes or goes. The kubelet backs off from the second time on. */
export function restartsItself(pod: Pod): boolean {
  const [container] = failingContainers(pod);
  const exitCode = lastExitOf(container)?.exitCode;
  const isKnownTo = /^virt-(?:api|controller)$/.test(componentOf(refOf(pod)) ?? '');
  // The count covers the pod's whole life, while the pause grows only with restarts in a row.
  const isRare =
    (container?.restartCount ?? 0) < MOST_IN_A_ROW || SHORT_PAUSE.test(container?.state?.waiting?.message ?? '');
  return isKnownTo && exitCode === 0 && isRare;
}

/** The parts of an install start side by side, and one may exit for lack of another. If it goes on, a crash loop follows. */
function failedItsFirstStart(snapshot: Snapshot, pod: Pod): boolean {
  return (
    podStatus(pod) === 'Error' &&
    pod.status?.phase === 'Running' &&
    (ageOf(pod) ?? Infinity) < JUST_STARTED &&
    failingContainers(pod).every(({ restartCount = 0 }) => restartCount <= 1) &&
    isPlatformPart(snapshot, refOf(pod))
  );
}

export function willStartAgain(snapshot: Snapshot, pod: Pod): boolean {
  return restartsItself(pod) || failedItsFirstStart(snapshot, pod);
}
