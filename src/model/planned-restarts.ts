import type { Pod } from '../snapshot/objects/index.ts';
import { refOf } from '../snapshot/ref.ts';
import { componentOf } from './components.ts';
import { failingContainers, lastExitOf } from './pods.ts';

const MOST_IN_A_ROW = 3;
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
