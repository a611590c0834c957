// Instancetypes and preferences, by KubeVirt's pkg/instancetype.
import { formatBytes } from '../../../base/quantity.ts';
import { isTypoOf } from '../../../base/suggest.ts';
import type { Checker } from '../checker.ts';
import { Field } from '../field.ts';
import { guestMemoryOf } from './compute.ts';
import { type GuestSpec, named } from './guest.ts';

/** Every instancetype sets these. */
const ALWAYS_OWNED = [
  'cpu.sockets',
  'cpu.cores',
  'cpu.threads',
  'memory.guest',
  'resources.requests.cpu',
  'resources.requests.memory',
  'resources.limits.cpu',
  'resources.limits.memory',
];
/** The instancetype's field, and the template's that it then owns. */
const SOMETIMES_OWNED = Object.entries({
  'cpu.model': 'domain.cpu.model',
  'cpu.dedicatedCPUPlacement': 'domain.cpu.dedicatedCpuPlacement',
  'cpu.isolateEmulatorThread': 'domain.cpu.isolateEmulatorThread',
  'cpu.numa': 'domain.cpu.numa',
  'cpu.realtime': 'domain.cpu.realtime',
  'memory.hugepages': 'domain.memory.hugepages',
  'memory.maxGuest': 'domain.memory.maxGuest',
  ioThreadsPolicy: 'domain.ioThreadsPolicy',
  launchSecurity: 'domain.launchSecurity',
  gpus: 'domain.devices.gpus',
  hostDevices: 'domain.devices.hostDevices',
  nodeSelector: 'nodeSelector',
  schedulerName: 'schedulerName',
});

const TOPOLOGIES =
  'sockets cores threads spread any preferSockets preferCores preferThreads preferSpread preferAny'.split(' ');

/** KubeVirt installs these series of instancetypes itself, as in `u1.medium`. */
const COMMON = /^((?:u|o|cx|m|n|rt|gn|d)1)\.(.+)$/;
const SIZES = 'nano micro small medium 2xmedium large xlarge 2xlarge 4xlarge 8xlarge'.split(' ');

type Sizing = 'Instancetype' | 'Preference';

function isGiven({ value }: Field): boolean {
  return Array.isArray(value) ? value.length > 0 : Boolean(value);
}

/** Gives the spec of what it names, where that was seen. */
function checkMatcher(check: Checker, matcher: Field, what: Sizing, { volumes }: GuestSpec): Field | undefined {
  if (!matcher.isSet) return undefined;
  const kind = matcher.at('kind');
  const volume = matcher.at('inferFromVolume');
  const kinds = [`VirtualMachine${what}`, `VirtualMachineCluster${what}`];
  check.exactlyOne(matcher, ['name', 'inferFromVolume'], 'name');
  check.atMostOne(matcher, ['kind', 'inferFromVolume']);
  check.oneOf(matcher.at('inferFromVolumeFailurePolicy'), ['Reject', 'Ignore'], true);
  if (volume.text && !named(volumes, volume.text))
    check.refuse(volume, `inferFromVolume names ${volume.shown}, and there is no such volume.`);
  if (!kinds.some((one) => kind.text.toLowerCase().replace(/s$/, '') === one.toLowerCase()))
    check.at('instance').oneOf(kind, kinds);
  // A VM keeps the revision that it names, whatever the object has become.
  if (matcher.at('revisionName').text) return undefined;
  const isClusterWide = /cluster|^$/i.test(kind.text);
  const ref = {
    kind: kinds[Number(isClusterWide)] ?? '',
    namespace: isClusterWide ? undefined : check.object.metadata.namespace,
  };
  const object = check.setting.snapshot.find({ ...ref, name: matcher.at('name').text });
  return object && Field.of(object).at('spec');
}

function checkConflicts(check: Checker, vm: Field, { spec, domain }: GuestSpec, instancetype: Field | undefined): void {
  // Where virt-api does not find the instancetype, the conflict shows only at a start.
  const mayBeMissing = !instancetype && !COMMON.test(vm.at('instancetype.name').text);
  const isDormant = mayBeMissing && (vm.at('runStrategy').text === 'Halted' || vm.at('running').value === false);
  const owned = [
    ...ALWAYS_OWNED.map((path) => domain.at(path)),
    ...SOMETIMES_OWNED.flatMap(([own, path]) => (instancetype?.has(own) ? spec.at(path) : [])),
  ];
  for (const field of owned.filter(isGiven))
    check
      .at(instancetype ? 'vm' : 'instance')
      .refuse(field, `The VM sets ${field.label}, which conflicts with its instancetype.`, {
        id: 'instancetype-conflict',
        severity: isDormant ? 'warning' : 'error',
        explanation:
          'An instancetype owns CPU and memory. KubeVirt starts no VM that overrides it, even with the same value.',
        fix: 'Remove that from the template, or remove spec.instancetype',
        restsOnOthers: true,
      });
}

function checkRequirements(
  check: Checker,
  vm: Field,
  guest: GuestSpec,
  needs: Field,
  instancetype: Field | undefined,
): void {
  const { domain, architecture } = guest;
  const topology = ['sockets', 'cores', 'threads'].reduce(
    (product, key) => product * (domain.at(`cpu.${key}`).number || 1),
    1,
  );
  const requested = Math.ceil(
    Math.max(domain.at('resources.requests.cpu').amount, domain.at('resources.limits.cpu').amount),
  );
  const vcpus = instancetype?.at('cpu.guest').number ?? Math.max(topology, requested);
  const memory = (instancetype?.at('memory.guest') ?? guestMemoryOf(guest))?.amount ?? 0;
  const wanted = needs.at('architecture').text;
  const unmet = [
    vcpus < needs.at('cpu.guest').number && `${needs.at('cpu.guest').number} vCPUs, and the VM has ${vcpus}`,
    memory < needs.at('memory.guest').amount &&
      `${formatBytes(needs.at('memory.guest').amount)} of memory, and the VM has ${formatBytes(memory)}`,
    wanted && architecture && wanted !== architecture && `the architecture ${wanted}`,
  ];
  for (const text of unmet)
    if (text)
      check.refuse(vm.at('preference'), `The preference requires ${text}.`, {
        id: 'preference-needs-more-resources',
        restsOnOthers: true,
      });
}

function spreadOf(preference: Field): { across: string; ratio: number } | undefined {
  if (!/^(?:spread|preferSpread)$/.test(preference.at('cpu.preferredCPUTopology').text)) return undefined;
  const options = preference.at('cpu.spreadOptions');
  const old = preference.at('preferSpreadSocketToCoreRatio');
  const ratio = options.has('ratio') ? options.at('ratio').number : old.number || 2;
  return { across: options.at('across').text || 'SocketsCores', ratio };
}

function checkSpread(check: Checker, vm: Field, instancetype: Field, preference: Field): void {
  const { across, ratio = 1 } = spreadOf(preference) ?? {};
  const vcpus = instancetype.at('cpu.guest').number;
  const divisor = across === 'SocketsCoresThreads' ? ratio * 2 : ratio;
  if (vcpus % divisor > 0)
    check
      .since(3)
      .refuse(
        vm.at('preference'),
        `The preference spreads vCPUs in groups of ${divisor}, and the instancetype has ${vcpus}.`,
        { restsOnOthers: true },
      );
}

export function checkPreference(given: Checker, spec: Field): void {
  const check = given.since(4);
  const spread = spreadOf(spec);
  check.oneOf(spec.at('cpu.preferredCPUTopology'), TOPOLOGIES, true);
  if (spread)
    check.oneOf(spec.at('cpu.spreadOptions.across'), ['SocketsCores', 'CoresThreads', 'SocketsCoresThreads'], true);
  if (spread?.across === 'CoresThreads' && spread.ratio !== 2)
    check.refuse(spec.at('cpu.spreadOptions.ratio'), 'Across CoresThreads, the ratio can only be 2.');
}

function checkCommonName(check: Checker, name: Field): void {
  const [, series, size = ''] = COMMON.exec(name.text) ?? [];
  const meant = SIZES.includes(size) ? undefined : SIZES.find((one) => isTypoOf(size, one));
  if (meant && !check.setting.snapshot.isComplete('VirtualMachineClusterInstancetype'))
    check.warn(name, `${name.shown} is none of KubeVirt's own instancetypes. Did you mean ${series}.${meant}?`, {
      id: 'instancetype-not-found',
      isUnsure: true,
      explanation: 'Unless the cluster has one of that name, the VM would never start.',
    });
}

export function checkSizing(given: Checker, vm: Field, guest: GuestSpec): void {
  if (!guest.hasInstancetype && !guest.hasPreference) return;
  const check = given.at('vm');
  const instancetype = checkMatcher(check, vm.at('instancetype'), 'Instancetype', guest);
  const preference = checkMatcher(check, vm.at('preference'), 'Preference', guest);
  if (guest.hasInstancetype && vm.at('instancetype.inferFromVolumeFailurePolicy').text !== 'Ignore')
    checkConflicts(check, vm, guest, instancetype);
  if (!instancetype) checkCommonName(check, vm.at('instancetype.name'));
  if (instancetype && preference) checkSpread(check, vm, instancetype, preference);
  if (preference?.has('requirements') && (instancetype || !guest.hasInstancetype))
    checkRequirements(check, vm, guest, preference.at('requirements'), instancetype);
}

export function checkInstancetype(check: Checker, spec: Field): void {
  const percent = spec.at('memory.overcommitPercent');
  if (percent.number !== 0 && spec.has('memory.hugepages'))
    check.refuse(percent, 'overcommitPercent does not go with hugepages.');
}
