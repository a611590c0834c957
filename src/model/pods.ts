import { cached } from '../base/collections.ts';
import {
  type ContainerState,
  type ContainerStatus,
  isKind,
  type Pod,
  type Resource,
} from '../snapshot/objects/index.ts';
import { isFalse, isTrue } from './conditions.ts';

export interface PodContainer extends ContainerStatus {
  init: boolean;
}

/** The steps of starting a pod, in order. */
export const POD_STAGES = ['scheduling', 'sandbox', 'pulling', 'running'] as const;
export type PodStage = (typeof POD_STAGES)[number];

const STARTING = /^(?:ContainerCreating|PodInitializing|Init:\d+\/\d+)$/;
const PULLING = /ImagePull|ErrImage|InvalidImageName|CreateContainer|ImageInspectError/;

const containersByStatus = new WeakMap<object, readonly PodContainer[]>();

/** Init containers first. */
export function containersOf({ status }: Pod): readonly PodContainer[] {
  if (!status) return [];
  // The spread comes last: on Node 20, adding a field after one is many times slower.
  return cached(containersByStatus, status, () => [
    ...(status.initContainerStatuses ?? []).map((container) => ({ init: true, ...container })),
    ...(status.containerStatuses ?? []).map((container) => ({ init: false, ...container })),
  ]);
}

/** Why the container is not running, if that is a failure: `CrashLoopBackOff`, `OOMKilled`, `ErrImagePull`… */
function failureOf({ state }: ContainerStatus): string | undefined {
  const { waiting, terminated } = state ?? {};
  if (waiting?.reason) return STARTING.test(waiting.reason) ? undefined : waiting.reason;
  return terminated?.exitCode ? (terminated.reason ?? 'Error') : undefined;
}

/** Includes a container caught in the moment that it runs between two crashes. */
export function failingContainers(pod: Pod): PodContainer[] {
  return containersOf(pod).filter(
    (container) => failureOf(container) ?? (!container.ready && container.lastState?.terminated?.exitCode),
  );
}

/** What `kubectl get pods` prints under STATUS. Empty when not known. */
export function podStatus(pod: Pod): string {
  const { seen, status, metadata } = pod;
  if (seen.cells?.['STATUS'] && (seen.form === 'table' || !status?.phase)) return seen.cells['STATUS'];
  if (status?.phase === 'Succeeded') return 'Completed';
  if (metadata.deletionTimestamp && status?.phase !== 'Failed') return 'Terminating';
  if (status?.reason) return status.reason;
  const containers = containersOf(pod);
  const failing = containers.find(failureOf);
  if (failing) return `${failing.init ? 'Init:' : ''}${failureOf(failing)}`;
  const inits = containers.filter(({ init }) => init);
  const finished = inits.filter(({ state, ready }) => state?.terminated ?? ready).length;
  if (status?.phase === 'Pending' && finished < inits.length) return `Init:${finished}/${inits.length}`;
  return containers.find(({ state }) => state?.waiting?.reason)?.state?.waiting?.reason ?? status?.phase ?? '';
}

export function isPodReady(pod: Pod): boolean | undefined {
  if (isTrue(pod, 'Ready') && pod.seen.form !== 'table') return true;
  if (isFalse(pod, 'Ready') && pod.seen.form !== 'table') return false;
  const [ready, total] = pod.seen.cells?.['READY']?.split('/') ?? [];
  if (total) return ready === total;
  const containers = pod.status?.containerStatuses ?? [];
  return containers.length > 0 ? containers.every((container) => container.ready) : undefined;
}

/** How far the pod has got. A complaint about an earlier stage is over. */
export function stageOf(pod: Pod): PodStage {
  const status = podStatus(pod);
  if (PULLING.test(status)) return 'pulling';
  if (STARTING.test(status)) return containersOf(pod).some(({ state }) => state?.running) ? 'running' : 'sandbox';
  if (/^(?:Pending|SchedulingGated|)$/.test(status)) return pod.spec?.nodeName ? 'sandbox' : 'scheduling';
  return status === 'Terminating' && !pod.spec?.nodeName ? 'scheduling' : 'running';
}

/** The node that a pod or VMI is on. */
export function nodeNameOf(object: Resource | undefined): string | undefined {
  if (isKind(object, 'VirtualMachineInstance')) return object.status?.nodeName;
  return isKind(object, 'Pod') ? object.spec?.nodeName : undefined;
}

/** How a container ended: this time or, if it waits or runs again, the last. */
export function lastExitOf(container: ContainerStatus | undefined): ContainerState['terminated'] {
  return container?.state?.terminated ?? container?.lastState?.terminated;
}
