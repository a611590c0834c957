// KubeVirt's pkg/storage/admitters/disks.go, and how vmi-create-admitter.go pairs disks with volumes.
import { didYouMean } from '../../../base/suggest.ts';
import type { Checker } from '../checker.ts';
import type { Field } from '../field.ts';
import {
  checkPciAddress,
  claimNameIn,
  type GuestCheck,
  type GuestSpec,
  named,
  nameOf,
  targetOf,
  TARGETS,
} from './guest.ts';
import { checkDnsLabel } from './names.ts';

const SECTOR = 512;
const LARGEST_BLOCK = 2 * 1024 ** 2;

function checkBlockSize(check: Checker, size: Field): void {
  const logical = size.at('custom.logical');
  const physical = size.at('custom.physical');
  const discard = size.at('custom.discardGranularity');
  if (size.at('matchVolume').isEnabled)
    return check.refuse(size, 'blockSize sets custom and matchVolume, which exclude each other.');
  if (logical.number > physical.number)
    return check.refuse(logical, 'The logical block size is larger than the physical one.');
  if (discard.number % (logical.number || 1) !== 0)
    check.refuse(discard, 'discardGranularity must be a multiple of the logical block size.');
  for (const { number, key } of [logical, physical])
    if (number < SECTOR || number > LARGEST_BLOCK || !Number.isInteger(Math.log2(number)))
      check.refuse(
        size.at(`custom.${key}`),
        `The ${key} block size must be a power of 2, from ${SECTOR} to ${LARGEST_BLOCK}.`,
      );
}

/** A disk that names no bus gets one only when the instance is made: SATA on amd64, unless a preference has another. */
function checkBus(given: Checker, disk: Field, { architecture, hasPreference }: GuestSpec, volume?: Field): void {
  const target = targetOf(disk);
  const field = target.child('bus');
  if (field.text === 'ide')
    return given.refuse(field, 'KubeVirt has no IDE bus.', { fix: 'Use sata, or virtio if the guest has its drivers' });
  given.oneOf(field, ['virtio', 'scsi', 'sata', 'usb']);
  const bus = field.text || (/^(?:amd64)?$/.test(architecture) && !hasPreference ? 'sata' : '');
  const check = field.text ? given : given.at('instance');
  if (bus === 'virtio' && target.key === 'cdrom')
    check.refuse(field, 'A cdrom cannot be on the virtio bus.', { fix: 'Use sata or scsi' });
  if (bus === '' || bus === 'virtio') return;
  const on = `the ${bus} bus${field.text ? '' : ', which is the default'}`;
  if (bus === 'sata' && disk.at('disk.readonly').isTrue)
    check.refuse(disk.at('disk.readonly'), `A disk cannot be readonly on ${on}.`, { fix: 'Use virtio or scsi' });
  if (bus === 'sata' && disk.has('blockSize.custom') && disk.at('blockSize.custom.logical').number !== SECTOR)
    check.since(7).refuse(disk.at('blockSize.custom.logical'), `The logical block size must be ${SECTOR} on ${on}.`);
  if (disk.at('dedicatedIOThread').isTrue)
    check
      .since(bus === 'sata' ? 0 : 2)
      .refuse(disk.at('dedicatedIOThread'), `dedicatedIOThread needs the virtio bus, and the disk is on ${on}.`);
  if (volume?.has('downwardMetrics'))
    check.refuse(field, `A downwardMetrics volume needs the virtio bus, and is on ${on}.`);
}

function checkDisk(check: Checker, disk: Field, guest: GuestSpec): void {
  const name = disk.child('name');
  const volume = named(guest.volumes, name.text);
  checkDnsLabel(check, name);
  if (!volume && disk.has('cdrom') && check.setting.minor >= 6)
    check.needsGate(disk.at('cdrom'), 'DeclarativeHotplugVolumes');
  else if (!volume) {
    const spare = guest.volumes.map(nameOf).filter((one) => !named(guest.disks, one));
    const hint = spare.length === 1 ? ` Did you mean ${spare[0]}?` : didYouMean(name.text, spare);
    check.refuse(name, `The disk ${name.shown} has no volume of that name.${hint}`, {
      fix: 'Give the disk and its volume the same name, or add the volume',
    });
  }
  check.atMostOne(disk, TARGETS);
  checkBus(check, disk, guest, volume);
  if (disk.has('lun') && volume && !volume.has('persistentVolumeClaim') && !volume.has('dataVolume'))
    check.refuse(disk.at('lun'), 'A lun needs a persistentVolumeClaim or dataVolume as its volume.');
  const address = disk.at('disk.pciAddress');
  const bus = disk.at('disk.bus').text;
  checkPciAddress(check, address);
  if (address.text && bus !== 'virtio' && (bus || !guest.hasPreference))
    check.refuse(address, 'A disk can have a pciAddress only with `bus: virtio`.');
  const serial = disk.child('serial');
  if (!/^[\w.+-]{0,256}$/.test(serial.text))
    check.refuse(serial, 'A serial may have up to 256 letters, digits and the signs _ . + -');
  check.oneOf(disk.child('cache'), ['none', 'writethrough', 'writeback']);
  check.oneOf(disk.child('io'), ['native', 'threads']);
  check.oneOf(disk.child('errorPolicy'), ['stop', 'ignore', 'report', 'enospace'], true);
  if (disk.has('blockSize.custom')) checkBlockSize(check, disk.at('blockSize'));
  if (
    disk.at('lun.reservation').isTrue &&
    !check.setting.configuration?.at('persistentReservationConfiguration.enabled').isTrue
  )
    check.needsGate(disk.at('lun.reservation'), 'PersistentReservation');
}

function checkFilesystem(check: Checker, filesystem: Field, { volumes }: GuestSpec): void {
  const volume = named(volumes, nameOf(filesystem));
  const old = 'ExperimentalVirtiofsSupport';
  if (!volume) return;
  check.since(0, 1).needsGate(filesystem, old);
  if (claimNameIn(volume)) {
    check.since(2, 4).needsGate(filesystem, old);
    check.since(5, 7).needsGate(filesystem, 'EnableVirtioFsStorageVolumes', old);
    check.since(8).needsGate(filesystem, 'EnableVirtioFsStorageVolumes');
  } else check.since(5, 7).needsGate(filesystem, 'EnableVirtioFsConfigVolumes', old);
}

export const checkDisks: GuestCheck = (check, guest) => {
  const { disks, volumes, interfaces, devices } = guest;
  const filesystems = devices.at('filesystems').items;
  check.distinctNames(disks, 'disks');
  for (const disk of disks) checkDisk(check, disk, guest);
  for (const filesystem of filesystems) checkFilesystem(check, filesystem, guest);
  for (const volume of volumes) {
    const disk = named(disks, nameOf(volume));
    const filesystem = named(filesystems, nameOf(volume));
    // A volume with neither is given a disk of its name.
    if (!disk && !filesystem) checkDnsLabel(check.at('vm'), volume.child('name'));
    if (volume.has('downwardMetrics') && !filesystem && !disk?.has('disk') && !guest.hasPreference)
      check
        .at(disk ? 'template' : 'vm')
        .refuse(volume, 'A downwardMetrics volume needs a disk of its name, with `disk: {bus: virtio}`.');
    if (volume.has('containerPath') && (disk || !filesystem))
      check.at('instance').refuse(volume, 'A containerPath volume needs a filesystem of its name, and no disk.');
  }
  const orders = [...disks, ...interfaces].map((device) => device.child('bootOrder')).filter(({ isSet }) => isSet);
  for (const order of orders) if (order.number < 1) check.refuse(order, 'bootOrder counts from 1.');
  check.distinct(orders, 'devices have the bootOrder');
};
