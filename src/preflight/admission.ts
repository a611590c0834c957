// What virt-api would refuse in a VM, in its words: vmi-create-admitter.go and pkg/instancetype.
import { fieldAt } from '../base/json.ts';
import { isAtLeast } from '../base/version.ts';
import { isGateOn } from '../model/feature-gates.ts';
import { type Guest, templateOf } from '../model/guests/planned.ts';
import { installationOf } from '../model/installation.ts';
import { instanceSpecOf } from '../model/placement/index.ts';
import { type InstanceSpec, isKind, type Labels, type VirtualMachine } from '../snapshot/objects/index.ts';
import type { Ref } from '../snapshot/ref.ts';
import { shows } from '../snapshot/sighting.ts';
import type { Snapshot } from '../snapshot/snapshot.ts';

const MOST_USER_DATA = 2048;
const OWNED_BY_INSTANCETYPE = [
  'cpu.sockets',
  'cpu.cores',
  'cpu.threads',
  'memory.guest',
  'resources.requests.cpu',
  'resources.requests.memory',
  'resources.limits.cpu',
  'resources.limits.memory',
];

interface Gated {
  gate: string;
  /** The first release that needs no gate for it. */
  until?: string;
  isUsed(spec: InstanceSpec, annotations: Labels): unknown;
}

const GATED: readonly Gated[] = [
  { gate: 'HostDevices', isUsed: ({ domain }) => domain?.devices?.hostDevices?.length },
  { gate: 'GPU', until: 'v1.4.0', isUsed: ({ domain }) => domain?.devices?.gpus?.length },
  { gate: 'HostDisk', isUsed: ({ volumes }) => volumes?.some(({ hostDisk }) => hostDisk) },
  { gate: 'DownwardMetrics', isUsed: ({ volumes }) => volumes?.some((volume) => 'downwardMetrics' in volume) },
  { gate: 'VSOCK', isUsed: ({ domain }) => domain?.devices?.autoattachVSOCK },
  { gate: 'Sidecar', isUsed: (_, annotations) => annotations['hooks.kubevirt.io/hookSidecars'] },
  {
    gate: 'VMPersistentState',
    until: 'v1.6.0',
    isUsed: ({ domain }) => domain?.devices?.tpm?.persistent || domain?.firmware?.bootloader?.efi?.persistent,
  },
];

function closedGates(snapshot: Snapshot, guest: Guest): string[] {
  const { object, version } = installationOf(snapshot);
  if (!object || !shows(object, 'spec')) return [];
  const { spec, annotations } = templateOf(guest);
  return GATED.filter(({ gate, until }) => !isGateOn(snapshot, gate) && (!until || isAtLeast(version, until) === false))
    .filter((gated) => gated.isUsed(spec, annotations))
    .map(({ gate }) => `${gate} feature gate is not enabled`);
}

/** The instancetype and preference that a VM names. */
export function sizingRefsOf({ metadata, spec }: VirtualMachine): Ref[] {
  return (['Instancetype', 'Preference'] as const).flatMap((what) => {
    const { name, kind = 'Cluster' } = (what === 'Instancetype' ? spec?.instancetype : spec?.preference) ?? {};
    if (!name) return [];
    return /cluster/i.test(kind)
      ? [{ kind: `VirtualMachineCluster${what}`, name }]
      : [{ kind: `VirtualMachine${what}`, namespace: metadata.namespace, name }];
  });
}

function sizingFaults(snapshot: Snapshot, vm: VirtualMachine): string[] {
  const missing = sizingRefsOf(vm).filter((ref) => snapshot.isAbsent(ref));
  const doubled = OWNED_BY_INSTANCETYPE.filter(
    (path) => vm.spec?.instancetype?.name && fieldAt(vm.spec.template?.spec?.domain, path),
  );
  return [
    ...missing.map(({ kind, name }) => `${kind.toLowerCase()}s.instancetype.kubevirt.io "${name}" not found`),
    ...doubled
      .slice(0, 1)
      .map((path) => `VM field(s) spec.template.spec.domain.${path} conflicts with selected instance type`),
  ];
}

function specFaults(snapshot: Snapshot, guest: Guest): string[] {
  const { domain, volumes = [] } = instanceSpecOf(guest, snapshot);
  const efi = domain?.firmware?.bootloader?.efi;
  const smm = domain?.features?.smm;
  const mayGetSmm = isKind(guest, 'VirtualMachine') && guest.spec?.preference;
  const lacksSmm = efi && efi.secureBoot !== false && (!smm || smm.enabled === false) && !mayGetSmm;
  const userData = volumes.map(
    ({ cloudInitNoCloud, cloudInitConfigDrive }) => (cloudInitNoCloud ?? cloudInitConfigDrive)?.userData ?? '',
  );
  const isTooLong = userData.some((text) => new TextEncoder().encode(text).length > MOST_USER_DATA);
  return [
    ...(lacksSmm ? ['SecureBoot requires SMM, which is currently disabled'] : []),
    ...(isTooLong ? [`userdata exceeds ${MOST_USER_DATA} byte limit`] : []),
  ];
}

export function admissionFaults(snapshot: Snapshot, guest: Guest): string[] {
  const sizing = isKind(guest, 'VirtualMachine') ? sizingFaults(snapshot, guest) : [];
  return [...closedGates(snapshot, guest), ...sizing, ...specFaults(snapshot, guest)];
}
