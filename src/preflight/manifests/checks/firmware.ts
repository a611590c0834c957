// Machine, firmware and architecture, by KubeVirt's vmi-create-admitter.go and pkg/virt-api/webhooks.
import { matchesWildcard } from '../../../base/wildcard.ts';
import { eitherOf } from '../../../base/words.ts';
import { type Checker, GIVE_THE_CR } from '../checker.ts';
import type { Field } from '../field.ts';
import { checkFilePath, type GuestCheck, type GuestSpec, named, targetOf } from './guest.ts';

const MACHINES: Readonly<Record<string, string[]>> = {
  amd64: ['q35*', 'pc-q35*'],
  arm64: ['virt*'],
  s390x: ['s390-ccw-virtio*'],
};
/** Those that QEMU has, and so a cluster may allow. */
const REAL_MACHINE = /^(?:pc$|pc-i440fx|virt(?:-|$)|s390-ccw-virtio|pseries|microvm$|isapc$)/;
const VIDEO: Readonly<Record<string, string[]>> = {
  amd64: ['vga', 'cirrus', 'virtio', 'ramfb', 'bochs'],
  arm64: ['virtio', 'ramfb'],
  s390x: ['virtio'],
};
/** What is left unset is turned on. */
const HYPERV_NEEDS = { evmcs: 'vapic', ipi: 'vpindex', tlbflush: 'vpindex', synictimer: 'synic', synic: 'vpindex' };

function knownArchitecture({ architecture }: GuestSpec): string {
  return Object.hasOwn(MACHINES, architecture) ? architecture : 'amd64';
}

function checkMachine(check: Checker, guest: GuestSpec): void {
  const type = guest.domain.at('machine.type');
  if (!type.text || guest.architecture === 'ppc64le') return;
  const architecture = knownArchitecture(guest);
  const { configuration } = check.setting;
  const lists = ['emulatedMachines', `architectureConfiguration.${architecture}.emulatedMachines`].map((path) =>
    configuration?.at(path),
  );
  const allowed = lists.find((list) => list?.isSet)?.items.map(({ text }) => text) ?? MACHINES[architecture] ?? [];
  if (allowed.some((pattern) => matchesWildcard(pattern, type.text))) return;
  const nodes = check.setting.snapshot.all('Node');
  const mayBeNative =
    !guest.architecture &&
    /^(?:virt(?:-|$)|s390-ccw-virtio)/.test(type.text) &&
    !nodes.some(({ metadata }) => metadata.labels?.['kubernetes.io/arch'] === 'amd64');
  const isUnsure = (!configuration && REAL_MACHINE.test(type.text)) || mayBeNative;
  check.refuse(
    type,
    `The machine type ${type.shown} is not allowed on ${architecture}${configuration ? '' : ' by default'}.`,
    {
      fix: `Use ${eitherOf(allowed)}, or add it to emulatedMachines in the KubeVirt CR`,
      restsOnOthers: true,
      ...(isUnsure && {
        isUnsure,
        severity: 'warning',
        explanation: mayBeNative ? 'To have this settled, set `architecture`.' : GIVE_THE_CR,
      }),
    },
  );
}

function checkKernelBoot(check: Checker, boot: Field): void {
  const container = boot.at('container');
  if (!container.isSet) {
    if (boot.at('kernelArgs').text)
      check.refuse(boot.at('kernelArgs'), 'kernelArgs needs a container that holds the kernel.');
    return;
  }
  const paths = [container.at('kernelPath'), container.at('initrdPath')];
  check.needs(container.at('image'));
  if (paths.every(({ text }) => !text))
    check.refuse(container, 'kernelBoot.container needs a kernelPath or an initrdPath.');
  for (const path of paths) checkFilePath(check, path);
}

function checkAcpi(check: Checker, acpi: Field, volumes: readonly Field[]): void {
  const references = acpi.entries.filter(({ text }) => text);
  if (references.length === 0) check.since(6).refuse(acpi, 'firmware.acpi needs slicNameRef or msdmNameRef.');
  for (const reference of references)
    if (!named(volumes, reference.text)?.has('secret'))
      check.since(5).refuse(reference, `${reference.label} must name a secret volume, and ${reference.shown} is none.`);
}

function hasSecureBoot({ domain }: GuestSpec): boolean {
  const efi = domain.at('firmware.bootloader.efi');
  return efi.isSet && efi.child('secureBoot').value !== false;
}

function checkSecureBoot(check: Checker, guest: GuestSpec): void {
  const { domain, architecture, hasPreference } = guest;
  const efi = domain.at('firmware.bootloader.efi');
  const smm = domain.at('features.smm');
  // An arm64 instance gets `secureBoot: false` first. A VM does not.
  const isOffByDefault =
    architecture === 'arm64' && !efi.has('secureBoot') && check.object.kind === 'VirtualMachineInstance';
  if (
    !hasSecureBoot(guest) ||
    isOffByDefault ||
    smm.isEnabled ||
    (hasPreference && !smm.isSet) ||
    domain.has('launchSecurity.tdx')
  )
    return;
  check.refuse(efi, 'The VM has EFI Secure Boot on, which needs the SMM feature, and that is off.', {
    id: 'secure-boot-needs-smm',
    fix: 'Add `smm: {enabled: true}` under domain.features, or set `secureBoot: false`, which is true by default',
  });
}

function checkLaunchSecurity(check: Checker, guest: GuestSpec): void {
  const { spec, domain, architecture, interfaces, hasPreference } = guest;
  const security = domain.at('launchSecurity');
  if (architecture === 'arm64') check.since(7).refuse(security, 'launchSecurity does not work on arm64.');
  if (knownArchitecture(guest) !== 'amd64') return;
  check.since(7).exactlyOne(security, ['sev', 'snp', 'tdx'], 'type');
  const type = security.entries.find(({ isSet }) => isSet);
  if (!type) return;
  const efi = domain.at('firmware.bootloader.efi');
  check.needsGate(type, type.key === 'tdx' ? 'WorkloadEncryptionTDX' : 'WorkloadEncryptionSEV');
  const problems = [
    !efi.isSet && !hasPreference && 'needs EFI firmware',
    type.key === 'tdx'
      ? domain.at('features.smm').isEnabled && 'does not work with SMM'
      : hasSecureBoot(guest) && 'needs `secureBoot: false`',
    type.key !== 'sev' && efi.at('persistent').isTrue && 'does not work with persistent EFI',
    type.has('attestation') &&
      spec.at('startStrategy').text !== 'Paused' &&
      'needs `startStrategy: Paused` for attestation',
    interfaces.some((nic) => nic.has('bootOrder')) && 'does not work with an interface that has a bootOrder',
  ];
  for (const problem of problems) if (problem) check.refuse(type, `${type.label} ${problem}.`);
}

function checkArm(check: Checker, { domain, devices, disks }: GuestSpec): void {
  for (const field of [domain.at('firmware.bootloader.bios'), devices.at('watchdog'), devices.at('sound')])
    if (field.isSet) check.refuse(field, `An arm64 VM cannot have ${field.label}.`);
  const model = domain.at('cpu.model');
  const secureBoot = domain.at('firmware.bootloader.efi.secureBoot');
  if (model.text && model.text !== 'host-passthrough')
    check
      .since(model.text === 'host-model' ? 0 : 6)
      .refuse(model, 'On arm64, the CPU model can only be host-passthrough.');
  if (secureBoot.isTrue) check.since(0, 7).refuse(secureBoot, 'Secure Boot does not work on arm64 before v1.8.');
  for (const bus of disks.map((disk) => targetOf(disk).child('bus')))
    if (/^(?:sata|usb)$/.test(bus.text))
      check.refuse(bus, `On arm64, a disk cannot be on the ${bus.text} bus.`, { fix: 'Use virtio or scsi' });
}

function checkArchitecture(check: Checker, guest: GuestSpec): void {
  const { spec, devices, architecture } = guest;
  check.since(5).oneOf(spec.at('architecture'), Object.keys(MACHINES));
  if (architecture === 'arm64') checkArm(check, guest);
  if (devices.has('video')) check.needs(devices.at('video.type'));
  if (devices.has('video')) check.oneOf(devices.at('video.type'), VIDEO[knownArchitecture(guest)] ?? [], true);
  const foreign = devices.at(architecture === 's390x' ? 'watchdog.i6300esb' : 'watchdog.diag288');
  if (foreign.isSet && architecture !== 'arm64')
    check.since(5).refuse(foreign, `The watchdog ${foreign.key} does not work on ${knownArchitecture(guest)}.`);
}

function checkHyperV(check: Checker, features: Field): void {
  check.since(3).atMostOne(features, ['hyperv', 'hypervPassthrough']);
  const hyperv = features.at('hyperv');
  for (const [key, needed] of Object.entries(HYPERV_NEEDS))
    if (hyperv.child(key).isEnabled && hyperv.child(needed).child('enabled').value === false)
      check.refuse(hyperv.child(needed), `hyperv.${key} needs ${needed}, which is turned off.`);
}

export const checkFirmware: GuestCheck = (check, guest) => {
  const { domain, volumes } = guest;
  const firmware = domain.at('firmware');
  checkMachine(check, guest);
  checkArchitecture(check.at('instance'), guest);
  if (domain.has('features.hyperv')) checkHyperV(check.at('instance'), domain.at('features'));
  if (domain.has('launchSecurity')) checkLaunchSecurity(check, guest);
  if (domain.has('rebootPolicy')) check.needsGate(domain.at('rebootPolicy'), 'RebootPolicy');
  if (!firmware.isSet) return;
  check.atMostOne(firmware.at('bootloader'), ['bios', 'efi']);
  checkSecureBoot(check, guest);
  checkKernelBoot(check, firmware.at('kernelBoot'));
  if (firmware.has('acpi')) checkAcpi(check, firmware.at('acpi'), volumes);
};
