import { HOUR } from '../../base/duration.ts';
import type { GuestVolume, Migration, VirtualMachine, VirtualMachineInstance } from '../../snapshot/objects/index.ts';
import { ageOf, elapsedSince, shows } from '../../snapshot/sighting.ts';
import type { Snapshot } from '../../snapshot/snapshot.ts';
import { conditionAge, conditionOf, isFalse, isTrue } from '../conditions.ts';
import { claimNameOf } from '../dependencies.ts';
import { deathsOf } from '../guests/deaths.ts';
import { isHalted } from '../guests/run-strategy.ts';
import { instanceOfMigration, migrationsOf } from '../owners.ts';
import { isNamedTarget } from '../targets.ts';
import { cellOf, done, failed, progressing, type Readiness, unknown } from './state.ts';

const VM_FAILURES = /^(?:Err|DataVolumeError|ImagePullBackOff|CrashLoopBackOff|Unknown)/;
/** How long a failed migration stays news. KubeVirt keeps the last five of each VM forever. */
const FAILED_MIGRATION_NEWS = HOUR;

/** Whether the controller should keep it running. Undefined where the spec was not seen, or leaves it to the user. */
export function isMeantToRun({ spec, status }: VirtualMachine): boolean | undefined {
  if (isHalted(spec)) return false;
  const isAskedToStart = status?.stateChangeRequests?.some(({ action }) => action === 'Start');
  return spec?.runStrategy === 'Always' || spec?.running || isAskedToStart || undefined;
}

function readyOf(guest: VirtualMachine | VirtualMachineInstance): string | undefined {
  return cellOf(guest, 'READY') ?? conditionOf(guest, 'Ready')?.status;
}

function pausedReadiness(guest: VirtualMachine | VirtualMachineInstance): Readiness {
  const reason = conditionOf(guest, 'Paused')?.reason;
  if (reason === undefined) return unknown('Paused');
  return reason === 'PausedIOError' ? failed('Paused') : done('Paused');
}

function stoppedReadiness(vm: VirtualMachine): Readiness {
  const isMeant = isMeantToRun(vm);
  if (isMeant === false) return done('Stopped');
  if (isTrue(vm, 'Failure')) return failed('Stopped');
  if (isMeant) return progressing('Stopped', conditionAge(vm, 'Ready'));
  // A table row cannot tell a VM that was stopped from one that the controller fails to start.
  return vm.spec?.runStrategy ? done('Stopped') : unknown('Stopped');
}

/** The condition stays after the edit has been taken back, so the volumes must still differ. */
function isVolumeChangeRefused(vm: VirtualMachine, instance?: VirtualMachineInstance): boolean {
  const isMoved = (wanted: GuestVolume): boolean | undefined =>
    instance?.spec?.volumes?.some((used) => used.name === wanted.name && claimNameOf(used) !== claimNameOf(wanted));
  return isFalse(vm, 'VolumesChange') && vm.spec?.template?.spec?.volumes?.some(isMoved) === true;
}

export const KEEPS_DYING = 'keeps dying';

function runningReadiness(vm: VirtualMachine, status: string, instance?: VirtualMachineInstance): Readiness {
  if (isMeantToRun(vm) === false) return progressing('Running, about to stop');
  if (vm.status?.stateChangeRequests?.length) return progressing('Running, about to restart');
  if (isTrue(vm, 'Failure') || isVolumeChangeRefused(vm, instance)) return failed('Running, but a change has failed');
  if (readyOf(vm) === 'False') return progressing(`${status}, not ready`, conditionAge(vm, 'Ready'));
  const plugged = instance && shows(instance, 'spec.volumes') ? instance.spec?.volumes : undefined;
  const isUnplugged = ({ name, dataVolume, persistentVolumeClaim }: GuestVolume): boolean =>
    Boolean((dataVolume ?? persistentVolumeClaim)?.hotpluggable) && plugged?.every((one) => one.name !== name) === true;
  // Before declarative hotplug, a volume that is only written into the template waits for a restart.
  const isPlugging = !isTrue(vm, 'RestartRequired') && vm.spec?.template?.spec?.volumes?.some(isUnplugged);
  return isPlugging || vm.status?.volumeRequests?.length ? progressing('Running, plugging a volume') : done(status);
}

/** A running VM that awaits a restart is done, although its observedGeneration stays behind. */
export function vmReadiness(vm: VirtualMachine, snapshot: Snapshot): Readiness {
  const own = presentReadiness(vm, snapshot);
  const isAtRest = isMeantToRun(vm) === false || (own.status === 'Stopped' && own.state === 'done');
  return own.state !== 'failed' && !isAtRest && deathsOf(snapshot, vm)?.isLoop ? failed(KEEPS_DYING) : own;
}

function presentReadiness(vm: VirtualMachine, snapshot: Snapshot): Readiness {
  const { namespace, name } = vm.metadata;
  const status =
    vm.status?.printableStatus ?? cellOf(vm, 'STATUS') ?? (vm.status?.ready || isTrue(vm, 'Ready') ? 'Running' : '');
  if (status === '') {
    if (!shows(vm, 'status') && !vm.seen.cells) return unknown();
    return isMeantToRun(vm) === false && vm.status ? done('Stopped') : progressing('no status', ageOf(vm));
  }
  if (VM_FAILURES.test(status)) return failed(status);
  if (status === 'Stopped') return stoppedReadiness(vm);
  const instance = snapshot.get('VirtualMachineInstance', namespace, name);
  if (status === 'Paused') return pausedReadiness(instance && !conditionOf(vm, 'Paused') ? instance : vm);
  if (status === 'Running' || status === 'Migrating') return runningReadiness(vm, status, instance);
  if (status === 'Provisioning' && isMeantToRun(vm) === false) return done(status);
  // Filling a disk and shutting a guest down take as long as they take.
  return progressing(status, status === 'Starting' ? conditionAge(vm, 'Ready') : undefined);
}

function runningInstanceReadiness(instance: VirtualMachineInstance): Readiness {
  if (isTrue(instance, 'Paused') || cellOf(instance, 'PAUSED') === 'True') return pausedReadiness(instance);
  if (readyOf(instance) === 'False') return progressing('Running, not ready', conditionAge(instance, 'Ready'));
  if (instance.status?.evacuationNodeName) return progressing('Running, being evicted');
  const volume = instance.status?.volumeStatus?.find(({ hotplugVolume, phase }) => hotplugVolume && phase !== 'Ready');
  return volume ? progressing(`Running, but volume ${volume.name} is ${volume.phase ?? 'Pending'}`) : done('Running');
}

export function instanceReadiness(instance: VirtualMachineInstance): Readiness {
  const phase = instance.status?.phase ?? cellOf(instance, 'PHASE') ?? '';
  if (phase === 'Succeeded') return done(phase);
  if (phase === 'Failed' || phase === 'Unknown') return failed(phase);
  if (phase === 'Running') return runningInstanceReadiness(instance);
  if (phase === '' && !shows(instance, 'status') && !instance.seen.cells) return unknown();
  if (isTrue(instance, 'Provisioning') || isFalse(instance, 'DataVolumesReady')) return progressing(phase);
  const since = instance.status?.phaseTransitionTimestamps?.at(-1)?.phaseTransitionTimestamp;
  return progressing(phase || 'no status', elapsedSince(instance, since) ?? ageOf(instance));
}

function isHistory(migration: Migration, snapshot: Snapshot): boolean {
  const instance = instanceOfMigration(migration);
  const age = ageOf(migration);
  if (snapshot.isAbsent(instance)) return true;
  if (migrationsOf(snapshot, instance).some((other) => (ageOf(other) ?? Infinity) < (age ?? 0))) return true;
  // Someone who pastes one old migration is asking about it.
  const isFromFullList = migration.seen.form === 'whole' && snapshot.isComplete('Pod', instance.namespace);
  const sinceEnd = elapsedSince(migration, migration.status?.migrationState?.endTimestamp) ?? age ?? 0;
  return isFromFullList && sinceEnd > FAILED_MIGRATION_NEWS;
}

/** The table has no age, so a Failed row beside a running guest or a later try may be months old. */
function mayBeHistory(migration: Migration, snapshot: Snapshot): boolean {
  if (migration.seen.form !== 'table' || ageOf(migration) !== undefined) return false;
  const ref = instanceOfMigration(migration);
  const instance = snapshot.get('VirtualMachineInstance', ref.namespace, ref.name);
  const vm = snapshot.get('VirtualMachine', ref.namespace, ref.name);
  const guest = instance ? instanceReadiness(instance) : vm && vmReadiness(vm, snapshot);
  return guest?.state === 'done' || migrationsOf(snapshot, ref).some(({ status }) => status?.phase === 'Succeeded');
}

function failedMigrationReadiness(migration: Migration, snapshot: Snapshot): Readiness {
  if (isNamedTarget(snapshot, migration)) return failed('Failed');
  if (isHistory(migration, snapshot)) return done('Failed');
  return mayBeHistory(migration, snapshot) ? unknown('Failed') : failed('Failed');
}

export function migrationReadiness(migration: Migration, snapshot: Snapshot): Readiness {
  const phase = migration.status?.phase ?? cellOf(migration, 'PHASE') ?? '';
  if (phase === 'Succeeded') return done(phase);
  if (phase === 'Failed') return failedMigrationReadiness(migration, snapshot);
  if (phase === '' && !shows(migration, 'status')) return unknown();
  return progressing(phase || 'no status', phase === 'Running' || phase === 'Pending' ? undefined : ageOf(migration));
}
