// What virt-api lets through, and virt-launcher or libvirt then refuses when it defines the guest.
import { isAddress } from '../../../base/cidr.ts';
import { didYouMean } from '../../../base/suggest.ts';
import { eitherOf } from '../../../base/words.ts';
import type { Checker } from '../checker.ts';
import type { Field } from '../field.ts';
import { type GuestCheck, type GuestSpec, PCI_ADDRESS } from './guest.ts';

const LEAST_SPINLOCKS = 4095;
const WATCHDOG_ACTIONS = ['poweroff', 'reset', 'shutdown', 'pause', 'none', 'dump', 'inject-nmi'];
const TICK_POLICIES = ['delay', 'catchup', 'merge', 'discard'];

function checkAddresses(check: Checker, { disks, interfaces }: GuestSpec): void {
  const addresses = disks
    .map((disk) => disk.at('disk.pciAddress'))
    .concat(interfaces.map((nic) => nic.child('pciAddress')));
  const taken = new Set<string>();
  const detail = { id: 'pci-address-invalid', fix: 'Correct or remove pciAddress' } as const;
  for (const address of addresses) {
    if (!address.isSet || !PCI_ADDRESS.test(address.text)) continue;
    const text = address.text.toLowerCase();
    const isOutOfRange = !text.startsWith('0000') || Number.parseInt(text.slice(8, 10), 16) > 0x1f;
    if (taken.has(text)) check.stall(address, `Two devices have the PCI address ${text}.`, detail);
    else if (isOutOfRange)
      check.stall(
        address,
        `The PCI address ${text} is out of range: its domain must be 0000, and its slot at most 1f.`,
        detail,
      );
    taken.add(text);
  }
  for (const mac of interfaces.map((nic) => nic.child('macAddress')))
    if (/^[\da-f][13579bdf][:-]/i.test(mac.text))
      check.stall(mac, `${mac.shown} is a multicast address, which no interface can have.`, {
        id: 'mac-address-unusable',
        fix: 'Start it with an even byte, such as 02',
      });
}

function checkCaches(check: Checker, disk: Field): void {
  const cache = disk.child('cache');
  if (!/^write(?:back|through)$/.test(cache.text)) return;
  const other = disk.at('shareable').isTrue ? 'shareable: true' : disk.at('io').text === 'native' && 'io: native';
  if (other) check.stall(cache, `A disk with \`${other}\` needs \`cache: none\`.`, { fix: 'Set `cache: none`' });
}

function checkWord(check: Checker, field: Field, known: readonly string[]): void {
  if (field.text && !known.includes(field.text))
    check.stall(field, `${field.label} cannot be ${field.shown}.${didYouMean(field.text, known)}`, {
      fix: `Use ${eitherOf(known.slice(0, 3))}`,
    });
}

function checkRange(check: Checker, range: Field): void {
  if (!range.text) return;
  const [address = '', bits = ''] = range.text.split('/');
  if (!(isAddress(address) && /^\d{1,3}$/.test(bits)))
    check.stall(range, `${range.label} is ${range.shown}, which is not a CIDR.`, {
      explanation: "KubeVirt accepts it, and then fails to set up the VM's network.",
      fix: 'Write an address and a prefix length, as in 10.0.2.0/24',
    });
}

export const checkDomain: GuestCheck = (given, guest) => {
  const { domain, devices, disks, interfaces, networks } = guest;
  const explanation = 'KubeVirt accepts it, and then fails to define the guest.';
  const check = given.with({ id: 'libvirt-error', explanation });
  const uuid = domain.at('firmware.uuid');
  const spinlocks = domain.at('features.hyperv.spinlocks');
  checkAddresses(check, guest);
  for (const disk of disks) checkCaches(check, disk);
  if (uuid.text && !/^[\da-f]{32}$/i.test(uuid.text.replace(/[\s-]/g, '')))
    check.stall(uuid, `firmware.uuid is ${uuid.shown}, which is not a UUID.`, { fix: 'Write one from `uuidgen`' });
  const retries = spinlocks.child('spinlocks');
  if (spinlocks.isEnabled && retries.isSet && retries.number < LEAST_SPINLOCKS)
    check.stall(retries, `hyperv.spinlocks must be at least ${LEAST_SPINLOCKS}.`, { fix: 'Use 8191' });
  checkWord(check, devices.at('watchdog.i6300esb.action'), WATCHDOG_ACTIONS);
  for (const timer of domain.at('clock.timer').entries) checkWord(check, timer.child('tickPolicy'), TICK_POLICIES);
  if (interfaces.some((nic) => nic.has('masquerade')))
    for (const network of networks) checkRange(check, network.at('pod.vmNetworkCIDR'));
};
