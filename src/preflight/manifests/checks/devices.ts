// The other devices, by KubeVirt's vmi-create-admitter.go and pkg/dra/admitter.
import type { Checker } from '../checker.ts';
import type { Field } from '../field.ts';
import { type GuestCheck, type GuestSpec, named } from './guest.ts';
import { checkDnsLabel, checkSubdomain } from './names.ts';

const RESERVED_LABELS = new Set(
  ['created-by', 'migrationJobUID', 'nodeName', 'migrationTargetNodeName', 'schedulable', 'install-strategy'].map(
    (name) => `kubevirt.io/${name}`,
  ),
);
const GATED_ANNOTATIONS = Object.entries({
  'kubevirt.io/ignitiondata': 'ExperimentalIgnitionSupport',
  'hooks.kubevirt.io/hookSidecars': 'Sidecar',
});

function persistentStateOf({ domain, devices }: GuestSpec): Field | undefined {
  const efi = domain.at('firmware.bootloader.efi.persistent');
  if (efi.isTrue) return efi;
  return devices.at('tpm').isEnabled && devices.at('tpm.persistent').isTrue ? devices.at('tpm.persistent') : undefined;
}

function isClaimed(device: Field): boolean {
  return device.has('claimName') || device.has('requestName');
}

function checkClaims(check: Checker, { spec, devices, networks }: GuestSpec): void {
  const claims = spec.at('resourceClaims').items;
  const users = devices
    .at('gpus')
    .items.concat(
      devices.at('hostDevices').items,
      networks.map((network) => network.child('resourceClaim')),
    )
    .filter(isClaimed);
  if (claims.length + users.length === 0) return;
  for (const claim of claims) {
    checkDnsLabel(check.since(9), claim.child('name'));
    check.since(9).exactlyOne(claim, ['resourceClaimName', 'resourceClaimTemplateName'], 'claim to use');
    for (const name of claim.entries) if (name.key !== 'name' && name.isSet) checkSubdomain(check.since(9), name);
  }
  const pairs = new Set<string>();
  for (const user of users) {
    const claim = user.at('claimName');
    const request = user.at('requestName');
    check.needs(claim);
    check.needs(request);
    if (claim.text && !named(claims, claim.text)) check.refuse(claim, `resourceClaims has no claim ${claim.shown}.`);
    if (pairs.has(`${claim.text}/${request.text}`))
      check.refuse(request, 'Two devices use the same request of the same claim.');
    pairs.add(`${claim.text}/${request.text}`);
  }
}

function checkPassthrough(check: Checker, guest: GuestSpec): void {
  const gpus = guest.devices.at('gpus');
  const hostDevices = guest.devices.at('hostDevices');
  if (gpus.items.length > 0) check.since(0, 3).needsGate(gpus, 'GPU');
  if (hostDevices.items.length > 0) check.needsGate(hostDevices, 'HostDevices');
  for (const [list, gate] of [
    [gpus, 'GPUsWithDRA'],
    [hostDevices, 'HostDevicesWithDRA'],
  ] as const) {
    for (const device of list.items) check.since(6).exactlyOne(device, ['deviceName', 'claimName'], 'device');
    if (list.items.some(isClaimed)) check.needsGate(list, gate);
  }
  if (gpus.items.some(isClaimed) && !gpus.items.every(isClaimed))
    check.refuse(gpus, 'Either all gpus come from resourceClaims, or none.');
  const [, second] = gpus.items
    .map((gpu) => gpu.at('virtualGPUOptions.display'))
    .filter((display) => display.isEnabled && (!display.has('ramFB') || display.at('ramFB.enabled').isTrue));
  if (second) check.since(3).refuse(second, 'Only one GPU can have a display with ramFB, which is on by default.');
}

export const checkDevices: GuestCheck = (check, guest) => {
  const { devices, architecture } = guest;
  for (const input of devices.at('inputs').items) {
    check.oneOf(input.child('bus'), ['virtio', 'usb']);
    check.oneOf(input.child('type'), ['tablet']);
  }
  if (devices.has('sound')) {
    check.oneOf(devices.at('sound.model'), ['ich9', 'ac97']);
    check.needs(devices.at('sound.name'));
  }
  if (devices.has('video')) {
    check.since(6, 8).needsGate(devices.at('video'), 'VideoConfig');
    if (devices.at('autoattachGraphicsDevice').value === false)
      check.refuse(devices.at('video'), 'video does not go with `autoattachGraphicsDevice: false`.');
  }
  for (const device of devices.at('panicDevices').items) {
    check.since(6, 8).needsGate(device, 'PanicDevices');
    check.oneOf(device.child('model'), ['hyperv', 'isa', 'pvpanic'], true);
    if (architecture === 's390x') check.refuse(device, 'An s390x VM cannot have panicDevices.');
  }
  if (devices.at('autoattachVSOCK').isTrue) check.needsGate(devices.at('autoattachVSOCK'), 'VSOCK');
  if (devices.has('downwardMetrics')) check.needsGate(devices.at('downwardMetrics'), 'DownwardMetrics');
  const state = persistentStateOf(guest);
  if (state) check.since(0, 5).needsGate(state, 'VMPersistentState');
  if (devices.has('gpus') || devices.has('hostDevices')) checkPassthrough(check, guest);
  checkClaims(check, guest);
};

export const checkReservedMetadata: GuestCheck = (given, { metadata }) => {
  // A replica set's template is not checked, and KubeVirt itself may set any label on the instances.
  const isReplicaSet = given.object.kind === 'VirtualMachineInstanceReplicaSet';
  const check = isReplicaSet ? given.at('instance') : given;
  for (const label of isReplicaSet ? [] : metadata.at('labels').entries)
    if (RESERVED_LABELS.has(String(label.key)))
      check.refuse(label, `Only KubeVirt may set the label ${label.key}.`, { fix: 'Remove it' });
  if (!metadata.has('annotations')) return;
  for (const [key, gate] of GATED_ANNOTATIONS) {
    const annotation = metadata.at('annotations').child(key);
    if (annotation.text) check.needsGate(annotation, gate);
  }
};
