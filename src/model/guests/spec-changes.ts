// Follows syncRestartRequired in KubeVirt's pkg/virt-controller/watch/vm/vm.go, v1.2 to v1.9.
import { allOf, type Answer } from '../../base/answers.ts';
import { fieldAt, isRecord } from '../../base/json.ts';
import { parseQuantity } from '../../base/quantity.ts';
import { isAtLeast } from '../../base/version.ts';
import { comparableSpecs } from '../../redact/kept/guests.ts';
import type { GuestVolume, KubeVirt, VirtualMachine, VirtualMachineSpec } from '../../snapshot/objects/index.ts';
import type { Snapshot } from '../../snapshot/snapshot.ts';
import { diffFields, type FieldChange } from './field-diff.ts';

export interface VmChange extends FieldChange {
  /** When the running guest gets it. `unknown` where that depends on a version or setting that was not seen. */
  applies: 'live' | 'restart' | 'unknown';
}

/** What decides whether an edit reaches a running VM. Either part is unset when not seen. */
export interface Rollout {
  version?: string;
  liveUpdate?: boolean;
}

interface Edit extends Rollout {
  before: VirtualMachineSpec;
  after: VirtualMachineSpec;
}

const INSTANCE_SPEC = 'spec.template.spec.';

export function rolloutOf(kubevirt: KubeVirt | undefined): Rollout {
  const version = kubevirt?.status?.observedKubeVirtVersion ?? kubevirt?.status?.targetKubeVirtVersion;
  if (isAtLeast(version, '1.2') === false) return { version, liveUpdate: false };
  if (!kubevirt?.spec) return { version };
  const { vmRolloutStrategy, developerConfiguration } = kubevirt.spec.configuration ?? {};
  const chosen = vmRolloutStrategy ? vmRolloutStrategy === 'LiveUpdate' : isAtLeast(version, '1.6');
  const gateOpen = developerConfiguration?.featureGates?.includes('VMLiveUpdateFeatures') || isAtLeast(version, '1.5');
  return { version, liveUpdate: allOf([chosen, gateOpen]) };
}

function volumeNamed(spec: VirtualMachineSpec, name: string): GuestVolume | undefined {
  return spec.template?.spec?.volumes?.find((volume) => volume.name === name);
}

function isVolumeLive(name: string, edit: Edit): Answer {
  const [old, now] = [volumeNamed(edit.before, name), volumeNamed(edit.after, name)];
  const claim = (now ?? old)?.dataVolume ?? (now ?? old)?.persistentVolumeClaim;
  const migrates = Boolean(old && now && claim) && edit.after.updateVolumesStrategy === 'Migration';
  if (!claim?.hotpluggable && !migrates) return false;
  if (migrates) return edit.liveUpdate;
  return edit.liveUpdate || isAtLeast(edit.version, '1.6.3');
}

function isNetworkLive(field: string, change: FieldChange, { version }: Edit): Answer {
  const isPlugged = field.endsWith(']') && change.before === undefined;
  if (isPlugged || field.endsWith('].state')) return isAtLeast(version, '1.6');
  // From v1.8 this can be applied by a migration, if the VM can migrate.
  return field.endsWith('.multus.networkName') && allOf([isAtLeast(version, '1.8'), undefined]);
}

function hasGrown(path: string, { before, after }: Edit): boolean {
  const [old, now] = [before, after].map((spec) => parseQuantity(fieldAt({ spec }, path) as string | undefined));
  return old !== undefined && now !== undefined && now > old;
}

function isLive(change: FieldChange, edit: Edit): Answer {
  // What another instancetype changes is in objects of its own.
  if (/^spec\.(?:instancetype|preference)/.test(change.path)) return allOf([edit.liveUpdate, undefined]);
  if (!change.path.startsWith(INSTANCE_SPEC)) return false;
  const field = change.path.slice(INSTANCE_SPEC.length);
  const volume = /^(?:volumes|domain\.devices\.disks)\[([^\]]*)\]/.exec(field)?.[1];
  if (volume !== undefined) return isVolumeLive(volume, edit);
  if (/^(?:networks|domain\.devices\.interfaces)\[/.test(field)) return isNetworkLive(field, change, edit);
  if (/^domain\.(?:cpu\.sockets|memory\.guest)$/.test(field))
    return allOf([edit.liveUpdate, hasGrown(change.path, edit)]);
  if (/^(?:nodeSelector|affinity)\b/.test(field)) return edit.liveUpdate;
  return field.startsWith('tolerations') && allOf([edit.liveUpdate, isAtLeast(edit.version, '1.4')]);
}

/** The parts of a spec that a running guest is built from, without what the controller fills in. */
function guestParts({ template, instancetype, preference }: VirtualMachineSpec): object {
  return { template, instancetype: instancetype?.name, preference: preference?.name };
}

/** Every difference that matters to a running guest. It gives only the values that a bundle would keep. */
export function diffVmSpecs(before: VirtualMachineSpec, after: VirtualMachineSpec, rollout: Rollout): VmChange[] {
  const [old, now] = comparableSpecs(before, after);
  return diffFields('spec', guestParts(old), guestParts(now)).map((change) => {
    const live = isLive(change, { ...rollout, before, after });
    if (live === undefined) return { ...change, applies: 'unknown' };
    return { ...change, applies: live ? 'live' : 'restart' };
  });
}

/** The spec that the running guest was started from, which KubeVirt keeps in a ControllerRevision. */
export function specAtStart(snapshot: Snapshot, vm: VirtualMachine): VirtualMachineSpec | undefined {
  const { namespace, name } = vm.metadata;
  const revisionName = snapshot.get('VirtualMachineInstance', namespace, name)?.status?.virtualMachineRevisionName;
  const spec = fieldAt(snapshot.get('ControllerRevision', namespace, revisionName)?.data, 'spec');
  return isRecord(spec) && isRecord(spec.template) ? spec : undefined;
}

/** What was edited since the guest started. Undefined when either spec was not seen in full. */
export function changesSinceStart(snapshot: Snapshot, vm: VirtualMachine): VmChange[] | undefined {
  const started = specAtStart(snapshot, vm);
  if (!started || !vm.spec || vm.seen.form !== 'whole') return undefined;
  return diffVmSpecs(started, vm.spec, rolloutOf(snapshot.all('KubeVirt')[0]));
}

/** The controller has seen the latest edit, and the running guest is from an earlier one. Only a restart or a revert ends that. */
export function runsOlderGeneration({ metadata, status }: VirtualMachine): boolean {
  const { observedGeneration, desiredGeneration, printableStatus, created } = status ?? {};
  if (observedGeneration === undefined || desiredGeneration === undefined) return false;
  const isRunning = printableStatus ? ['Running', 'Paused', 'Migrating'].includes(printableStatus) : created !== false;
  return isRunning && observedGeneration < desiredGeneration && desiredGeneration >= (metadata.generation ?? 0);
}

/** `domain.cpu.cores` for a field of the guest, and the path under `spec` for anything else. */
export function shortPath({ path }: FieldChange): string {
  return path.replace(/^spec\.(?:template\.spec\.)?/, '');
}
