import { cached, groupBy } from '../../base/collections.ts';
import { DAY } from '../../base/duration.ts';
import type { Kind, ObjectOfKind, Resource } from '../../snapshot/objects/index.ts';
import type { Ref } from '../../snapshot/ref.ts';
import { ageOf } from '../../snapshot/sighting.ts';
import { perOriginal, perSnapshot, type Snapshot } from '../../snapshot/snapshot.ts';
import { isTrue } from '../conditions.ts';
import { graphOf } from '../graph.ts';
import { outdatedPods } from '../over/pods.ts';
import { willStartAgain } from '../planned-restarts.ts';
import { isNamedTarget } from '../targets.ts';
import { apiServiceReadiness, genericReadiness } from './generic.ts';
import { applicationReadiness, fluxReadiness } from './gitops.ts';
import { instanceReadiness, migrationReadiness, vmReadiness } from './guests.ts';
import { operationReadiness, setReadiness } from './operations.ts';
import { operatorReadiness } from './operators.ts';
import { cellOf, done, progressing, type Readiness, terminating } from './state.ts';
import { claimReadiness, dataVolumeReadiness } from './storage.ts';
import { daemonSetReadiness, jobReadiness, nodeReadiness, podReadiness, replicasReadiness } from './workloads.ts';

export type { Readiness } from './state.ts';

type Judge<T> = (object: T, snapshot: Snapshot) => Readiness;

const judgeOperator: Judge<Resource> = (resource, snapshot) =>
  operatorReadiness(resource, snapshot, (workload) => readinessOf(snapshot, workload));

const workingPodsByOwner = perSnapshot((snapshot) => {
  const working = snapshot.all('Pod').filter((pod) => podReadiness(pod).status === 'Running');
  return groupBy(working, (pod) => graphOf(snapshot).of(pod).parents[0]);
});

function hasEnded(pod: ObjectOfKind['Pod'], { status }: Readiness): boolean {
  const phase = pod.status?.phase;
  return (
    phase === 'Failed' || (phase !== 'Running' && /^(?:Evicted|Error|ContainerStatusUnknown|OutOf\w+)$/.test(status))
  );
}

/** Evicted pods and the launchers of earlier runs linger after their owner has recovered. */
const judgePod: Judge<ObjectOfKind['Pod']> = (pod, snapshot) => {
  const own = podReadiness(pod);
  if (own.state === 'done' || (own.state === 'failed' && isNamedTarget(snapshot, pod))) return own;
  if (outdatedPods(snapshot).has(pod)) return done(own.status);
  if (willStartAgain(snapshot, pod)) return progressing(own.status);
  const [parent] = graphOf(snapshot).of(pod).parents;
  // A paused guest answers no probe.
  if (own.status === 'Running, not ready' && isTrue(parent?.object, 'Paused')) return done('Running');
  if (own.state !== 'failed' || !hasEnded(pod, own)) return own;
  const owner = parent?.object ?? parent?.parents[0]?.object;
  const working = (parent && workingPodsByOwner(snapshot).get(parent)) ?? [];
  const age = ageOf(pod) ?? 0;
  // A replica that says Error is restarted in place, and a launcher never is. The newest may be a migration's target.
  const isFinal =
    (parent?.ref.kind === 'VirtualMachineInstance' &&
      (age > DAY || working.some((other) => (ageOf(other) ?? Infinity) < age))) ||
    (parent?.ref.kind === 'ReplicaSet' && own.status !== 'Error');
  const isReplaced = isFinal && working.length > 0;
  if (!owner && isReplaced) return done(own.status);
  const canRecover = owner !== undefined && !['Pod', 'KubeVirt'].includes(owner.kind);
  return canRecover && readinessOf(snapshot, owner).state === 'done' ? done(own.status) : own;
};

const JUDGES: { [K in Kind]?: Judge<ObjectOfKind[K]> } = {
  Pod: judgePod,
  Node: nodeReadiness,
  Namespace: (namespace) => {
    const phase = namespace.status?.phase ?? cellOf(namespace, 'STATUS') ?? 'Active';
    return phase === 'Terminating' ? progressing(phase) : done(phase);
  },
  Deployment: replicasReadiness,
  ReplicaSet: (replicaSet, snapshot) => {
    // `describe` does not say how many of its pods are ready, but its Deployment may.
    const own = replicasReadiness(replicaSet);
    const owner =
      own.state === 'unknown' &&
      graphOf(snapshot)
        .of(replicaSet)
        .parents.find(({ ref }) => ref.kind === 'Deployment')?.object;
    return owner && readinessOf(snapshot, owner).state === 'done' ? done(own.status) : own;
  },
  StatefulSet: replicasReadiness,
  DaemonSet: daemonSetReadiness,
  Job: jobReadiness,
  PersistentVolumeClaim: claimReadiness,
  DataVolume: dataVolumeReadiness,
  VolumeSnapshot: (volumeSnapshot, snapshot) => operationReadiness({ ...volumeSnapshot, spec: {} }, snapshot),
  APIService: apiServiceReadiness,
  KubeVirt: judgeOperator,
  CDI: judgeOperator,
  HyperConverged: judgeOperator,
  VirtualMachine: vmReadiness,
  VirtualMachineInstance: instanceReadiness,
  VirtualMachineInstanceMigration: migrationReadiness,
  VirtualMachinePool: setReadiness,
  VirtualMachineInstanceReplicaSet: setReadiness,
  VirtualMachineClone: operationReadiness,
  VirtualMachineSnapshot: operationReadiness,
  VirtualMachineRestore: operationReadiness,
  VirtualMachineExport: operationReadiness,
  Kustomization: fluxReadiness,
  HelmRelease: fluxReadiness,
  GitRepository: fluxReadiness,
  OCIRepository: fluxReadiness,
  HelmRepository: fluxReadiness,
  HelmChart: fluxReadiness,
  Bucket: fluxReadiness,
  Application: applicationReadiness,
};

/** Whether objects of this kind do work that can get stuck, as opposed to holding configuration. */
export function hasReadiness(kind: string): boolean {
  return Object.hasOwn(JUDGES, kind);
}

const memoOf = perOriginal(() => new Map<Resource, Readiness>());

export function readinessOf(snapshot: Snapshot, object: Resource): Readiness {
  return cached(memoOf(snapshot), object, () => {
    const judge = hasReadiness(object.kind) ? (JUDGES[object.kind as Kind] as Judge<Resource>) : genericReadiness;
    return terminating(object) ?? judge(object, snapshot.original);
  });
}

/** Whether the object was seen, and is progressing or failed. */
export function isUnready(snapshot: Snapshot, ref: Ref | undefined): boolean {
  const object = ref && snapshot.find(ref);
  const state = object && readinessOf(snapshot, object).state;
  return state === 'progressing' || state === 'failed';
}

/** Whether the object was seen, and is done. */
export function isDone(snapshot: Snapshot, ref: Ref | undefined): boolean {
  const object = ref && snapshot.find(ref);
  return object !== undefined && readinessOf(snapshot, object).state === 'done';
}

/** Whether the object was seen, and is not known to be done. Unlike `isUnready`, it counts a state that is unknown. */
export function isNotDone(snapshot: Snapshot, object: Resource | undefined): boolean {
  return object !== undefined && readinessOf(snapshot, object).state !== 'done';
}
