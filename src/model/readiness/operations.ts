// What is done with VMs: sets of them, and snapshots, restores, clones and exports.
import { DAY } from '../../base/duration.ts';
import { type InstanceReplicaSet, isKind, type Pool, type VmOperation } from '../../snapshot/objects/index.ts';
import { ageOf, shows } from '../../snapshot/sighting.ts';
import type { Snapshot } from '../../snapshot/snapshot.ts';
import { isTrue } from '../conditions.ts';
import { claimNameOf } from '../dependencies.ts';
import { cellOf, done, failed, progressing, type Readiness, unknown } from './state.ts';

export const HOLDS_NO_DISK = 'Succeeded, but holds no disk';

export function setReadiness(set: Pool | InstanceReplicaSet): Readiness {
  const counted = (header: string, value: number | undefined, unset: number): number =>
    Number(cellOf(set, header)) || (value ?? unset);
  if (!shows(set, 'status') && !set.status && !set.seen.cells) return unknown();
  const wanted = counted('DESIRED', set.spec?.replicas, set.seen.cells ? 0 : 1);
  const [made, ready] = [counted('CURRENT', set.status?.replicas, 0), counted('READY', set.status?.readyReplicas, 0)];
  const template = isKind(set, 'VirtualMachinePool') ? set.spec?.virtualMachineTemplate?.spec : undefined;
  // Members that are stopped, or started by hand, are judged one by one.
  const runsAll =
    !template || template.running === true || /^(?:Always|RerunOnFailure)$/.test(template.runStrategy ?? '');
  const status = `${runsAll ? ready : made}/${wanted}`;
  if (isTrue(set, 'ReplicaFailure')) return failed(status);
  if (set.spec?.paused || (made === wanted && (!runsAll || ready >= wanted))) return done(status);
  return progressing(status, made === 0 ? ageOf(set) : undefined);
}

/** The volumes with a claim that a snapshot has left out. It succeeds all the same. */
export function disksLeftOut(taken: VmOperation, snapshot: Snapshot): string[] {
  const { indications = [], snapshotVolumes: { excludedVolumes = [] } = {} } = taken.status ?? {};
  const vm = snapshot.get('VirtualMachine', taken.metadata.namespace, taken.spec?.source?.name);
  const volumes = vm?.spec?.template?.spec?.volumes;
  if (volumes) return excludedVolumes.filter((name) => volumes.some((one) => one.name === name && claimNameOf(one)));
  return indications.includes('PartialSnapshot') ? excludedVolumes : [];
}

/** An old one is a fault only for whoever asks about it. */
function isEmptyBackup(taken: VmOperation, snapshot: Snapshot): boolean {
  const isAsked = snapshot.contents.cluster.question?.targets.some(({ kind }) => kind === taken.kind);
  const isNews = !snapshot.isFromCluster || isAsked === true || (ageOf(taken) ?? 0) < DAY;
  return isNews && !taken.status?.snapshotVolumes?.includedVolumes?.length && disksLeftOut(taken, snapshot).length > 0;
}

/** A snapshot, restore, clone or export of a VM, or a VolumeSnapshot. */
export function operationReadiness(operation: VmOperation, snapshot: Snapshot): Readiness {
  const { readyToUse, complete, error, phase = cellOf(operation, 'PHASE') } = operation.status ?? {};
  const cell = cellOf(operation, 'READYTOUSE') ?? cellOf(operation, 'COMPLETE');
  const isCloned = operation.kind === 'VirtualMachineClone' && phase === 'Succeeded';
  if (readyToUse || complete || isCloned || cell === 'true' || /^(?:Ready|Terminated)$/.test(phase ?? ''))
    return isEmptyBackup(operation, snapshot) ? failed(HOLDS_NO_DISK) : done(phase ?? 'Ready');
  // An export is skipped when its source has no disk to offer.
  if (phase === 'Failed' || phase === 'Skipped' || error?.message || isTrue(operation, 'Failure'))
    return failed(phase ?? 'Failed');
  if (!phase && !cell && !operation.status && !shows(operation, 'status')) return unknown();
  // Copying disks takes as long as it takes, but getting started does not.
  const hasBegun =
    phase?.endsWith('InProgress') === true || isTrue(operation, 'Progressing') || !shows(operation, 'status');
  return progressing(
    phase ?? 'InProgress',
    hasBegun || operation.kind === 'VolumeSnapshot' ? undefined : ageOf(operation),
  );
}
