// Runs the checks that need nothing but the manifests.
import { once } from '../../base/collections.ts';
import { isClusterScoped } from '../../snapshot/kinds.ts';
import type { Resource } from '../../snapshot/objects/index.ts';
import { Checker } from './checker.ts';
import { checkClaim, checkDataVolumeDetails, checkDataVolumeOutline } from './checks/claims.ts';
import { checkCpu, checkMemory } from './checks/compute.ts';
import { checkDevices, checkReservedMetadata } from './checks/devices.ts';
import { checkDisks } from './checks/disks.ts';
import { checkFirmware } from './checks/firmware.ts';
import { type GuestCheck, type GuestSpec, guestSpecOf, vmSpecOf } from './checks/guest.ts';
import { checkKubeVirt } from './checks/kubevirt.ts';
import { checkDomain } from './checks/libvirt.ts';
import { checkInstancetypeUnit, checkMistakes } from './checks/mistakes.ts';
import { checkLabelsAndAnnotations, checkMetadata, hasName } from './checks/names.ts';
import { checkNetworks } from './checks/networks.ts';
import { checkOperation } from './checks/operations.ts';
import { checkPod } from './checks/pod.ts';
import { Backends, checkSelection, checkService } from './checks/services.ts';
import { checkInstancetype, checkPreference, checkSizing } from './checks/sizing.ts';
import { Neighbours } from './checks/together.ts';
import { checkTypes } from './checks/types.ts';
import { checkOwnSelector, checkPool, checkVm } from './checks/vms.ts';
import { checkVolumes } from './checks/volumes.ts';
import { Field } from './field.ts';
import { type Flaw, isRefusal } from './flaw.ts';
import type { Setting } from './setting.ts';

export interface Validation {
  flaws: Flaw[];
  /** The manifests of kinds that are checked. */
  checked: Resource[];
  /** Those of them with a wrong field, whose meaning was therefore not checked. */
  unread: Resource[];
}

export const GUEST_CHECKS: readonly GuestCheck[] = [
  checkDisks,
  checkVolumes,
  checkNetworks,
  checkMemory,
  checkCpu,
  checkFirmware,
  checkDevices,
  checkPod,
  checkDomain,
];

function checkGuestManifest(check: Checker, root: Field, guest: GuestSpec, neighbours: Neighbours): void {
  const { kind } = check.object;
  const vm = vmSpecOf(kind, root);
  if (root.at('spec.replicas').number < 0) check.refuse(root.at('spec.replicas'), 'replicas cannot be negative.');
  if (kind === 'VirtualMachinePool') checkPool(check, root.at('spec'));
  if (kind === 'VirtualMachineInstanceReplicaSet')
    checkOwnSelector(check, root.at('spec.selector'), guest.metadata.at('labels'));
  if (kind !== 'VirtualMachineInstance') checkLabelsAndAnnotations(check.at('instance'), guest.metadata);
  if (vm) checkVm(check, vm, guest);
  if (vm) checkSizing(check, vm, guest);
  checkReservedMetadata(check, guest);
  for (const checkPart of GUEST_CHECKS) checkPart(check, guest);
  checkMistakes(check, guest, vm);
  neighbours.checkGuest(check, guest, vm);
}

function checkMeaning(check: Checker, root: Field, neighbours: Neighbours, backends: () => Backends): void {
  const { kind } = check.object;
  const spec = root.at('spec');
  const guest = guestSpecOf(kind, root);
  if (guest) checkGuestManifest(check, root, guest, neighbours);
  else if (kind === 'PersistentVolumeClaim') checkClaim(check, spec);
  else if (kind === 'KubeVirt') checkKubeVirt(check, spec);
  else if (kind === 'DataVolume') {
    checkDataVolumeOutline(check.with({ id: 'datavolume-spec-invalid' }), spec);
    checkDataVolumeDetails(check.with({ id: 'datavolume-spec-invalid' }), spec);
  } else if (kind === 'Service') {
    checkService(check, root);
    checkSelection(check, spec, backends());
  } else if (kind.endsWith('Instancetype')) {
    checkInstancetype(check, spec);
    checkInstancetypeUnit(check, spec);
  } else if (kind.endsWith('Preference')) checkPreference(check, spec);
  else checkOperation(check, spec);
}

/** Of several flaws of one field, the gravest says enough. */
function onePerField(flaws: readonly Flaw[]): Flaw[] {
  const rank = ({ severity, outcome }: Flaw): number =>
    (severity === 'error' ? 0 : 2) + (outcome === 'refused' ? 0 : 1);
  const best = new Map<string, Flaw>();
  for (const flaw of flaws) {
    const other = best.get(flaw.path.join('\n'));
    if (!other || rank(flaw) < rank(other)) best.set(flaw.path.join('\n'), flaw);
  }
  return [...best.values()];
}

export function validate(manifests: readonly Resource[], setting: Setting): Validation {
  const validation: Validation = { flaws: [], checked: [], unread: [] };
  const existing = (): Resource[] =>
    ['VirtualMachine', 'Pod'].flatMap((kind) => setting.snapshot.all(kind)).filter(({ seen }) => !seen.written);
  const backends = once(() => new Backends(manifests, existing()));
  const neighbours = new Neighbours(manifests);
  for (const object of manifests) {
    const root = Field.of(object);
    const check = new Checker(object, setting, []);
    if (!checkTypes(check, root)) continue;
    validation.checked.push(object);
    const isUnread = check.flaws.some(isRefusal) || !hasName(check, root);
    checkMetadata(check.with({ check: 'fields' }), root.at('metadata'), !isClusterScoped(object.kind));
    // As in the API server: what a manifest means cannot be told while its fields are wrong.
    if (isUnread) validation.unread.push(object);
    else checkMeaning(check, root, neighbours, backends);
    neighbours.checkRepeat(check, root);
    if (check.flaws.length > 0) for (const flaw of onePerField(check.flaws)) validation.flaws.push(flaw);
  }
  return validation;
}
