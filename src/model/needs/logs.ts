import { groupBy, isDefined, uniqueBy } from '../../base/collections.ts';
import { isKind, type Pod, type Resource } from '../../snapshot/objects/index.ts';
import { keyOf, refOf } from '../../snapshot/ref.ts';
import type { Snapshot } from '../../snapshot/snapshot.ts';
import { type Component, componentOf, isPlatformPart, isVirtualization, isVmKind } from '../components.ts';
import { graphOf } from '../graph.ts';
import { containersOf, failingContainers, isPodReady, lastExitOf, type PodContainer } from '../pods.ts';
import { isUnready } from '../readiness/index.ts';
import type { Focus } from './focus.ts';
import type { LogNeed } from './need.ts';

/** Of pods that fail alike, or are replicas of one controller. */
const SAMPLES = 2;

function hasRun({ state, lastState }: PodContainer): boolean {
  return Boolean(state?.running ?? state?.terminated ?? lastState?.terminated);
}

/** Those that failed or, in a pod that merely is not ready, those that hold it up. */
function suspectContainers(pod: Pod): PodContainer[] {
  const failing = failingContainers(pod);
  return (
    failing.length > 0 ? failing : containersOf(pod).filter(({ ready, state }) => !ready && state?.running)
  ).filter(hasRun);
}

function failureLogs(pods: readonly Pod[]): LogNeed[] {
  const suspects = pods.flatMap((pod) => suspectContainers(pod).map((container) => ({ pod: refOf(pod), container })));
  const alike = groupBy(suspects, ({ pod, container }) =>
    [componentOf(pod) ?? container.image, container.name, lastExitOf(container)?.exitCode].join(),
  );
  // One of each sort comes before a second of any, so that a cap on requests loses the least.
  const inTurn = [...alike.values()].flatMap((group) => group.map((suspect, turn) => ({ ...suspect, turn })));
  return inTurn
    .toSorted((a, b) => a.turn - b.turn)
    .flatMap(({ pod, container }) => [
      { pod, container: container.name, previous: false },
      ...(container.lastState?.terminated ? [{ pod, container: container.name, previous: true }] : []),
    ]);
}

/** The controller whose turn it is, when nothing under the object is to blame. */
function driverOf(snapshot: Snapshot, object: Resource): { component: Component; node?: string } | undefined {
  if (isKind(object, 'VirtualMachineInstance') && /^(?:Scheduled|Failed)$/.test(object.status?.phase ?? '')) {
    return { component: 'virt-handler', node: object.status?.nodeName };
  }
  if (isKind(object, 'VirtualMachineInstanceMigration') && object.status?.migrationState?.sourceNode) {
    return { component: 'virt-handler', node: object.status.migrationState.sourceNode };
  }
  if (
    graphOf(snapshot)
      .of(object)
      .children.some(({ ref }) => isUnready(snapshot, ref))
  )
    return undefined;
  if (object.kind === 'KubeVirt') return { component: 'virt-operator' };
  if (object.kind === 'CDI') return { component: 'cdi-operator' };
  if (object.kind === 'DataVolume') return { component: 'cdi-deployment' };
  return isVmKind(object.kind) ? { component: 'virt-controller' } : undefined;
}

function driverLogs({ snapshot, unready }: Focus, platform: readonly Pod[]): LogNeed[] {
  const drivers = uniqueBy(unready.map((object) => driverOf(snapshot, object)).filter(isDefined), (driver) =>
    JSON.stringify(driver),
  );
  const running = groupBy(platform.filter(isPodReady), (pod) => componentOf(refOf(pod)));
  return drivers.flatMap(({ component, node }) =>
    (running.get(component) ?? [])
      .filter(({ spec }) => component !== 'virt-handler' || spec?.nodeName === node)
      .slice(0, SAMPLES)
      .map((pod) => ({ pod: refOf(pod), container: pod.spec?.containers?.[0]?.name ?? component, previous: false })),
  );
}

/** The logs that may explain what is not done, the most telling first. */
export function logNeeds(focus: Focus): LogNeed[] {
  const { snapshot, unready } = focus;
  const platform = unready.some((object) => isVirtualization(snapshot, refOf(object)))
    ? snapshot.all('Pod').filter((pod) => isPlatformPart(snapshot, refOf(pod)))
    : [];
  const pods = [
    ...platform.filter((pod) => isUnready(snapshot, refOf(pod))),
    ...unready.filter((object) => isKind(object, 'Pod')),
  ];
  const failures = failureLogs([...new Set(pods)]);
  const first = failures.splice(0, 4 * SAMPLES);
  return uniqueBy(
    [...first, ...driverLogs(focus, platform), ...failures],
    ({ pod, container, previous }) => `${keyOf(pod)}/${container}/${previous}`,
  );
}
