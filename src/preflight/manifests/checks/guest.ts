import { lookUp } from '../../../base/collections.ts';
import type { Checker } from '../checker.ts';
import type { Field } from '../field.ts';

/** The spec of an instance, alone or as a template, with the parts that most checks read. */
export interface GuestSpec {
  spec: Field;
  metadata: Field;
  domain: Field;
  devices: Field;
  volumes: Field[];
  disks: Field[];
  interfaces: Field[];
  networks: Field[];
  /** Empty where it is left to the cluster. */
  architecture: string;
  /** These fill in what the template leaves out, so that little can be concluded from a missing field. */
  hasInstancetype: boolean;
  hasPreference: boolean;
}

export type GuestCheck = (check: Checker, guest: GuestSpec) => void;

const VM_SPEC_PATHS: Readonly<Record<string, string>> = {
  VirtualMachine: 'spec',
  VirtualMachinePool: 'spec.virtualMachineTemplate.spec',
};

export function vmSpecOf(kind: string, root: Field): Field | undefined {
  const path = lookUp(VM_SPEC_PATHS, kind);
  return path === undefined ? undefined : root.at(path);
}

export function guestSpecOf(kind: string, root: Field): GuestSpec | undefined {
  const vm = vmSpecOf(kind, root);
  const maker = kind === 'VirtualMachineInstanceReplicaSet' ? root.at('spec') : vm;
  const template = kind === 'VirtualMachineInstance' ? root : maker?.at('template');
  if (!template) return undefined;
  const spec = template.at('spec');
  const domain = spec.at('domain');
  const devices = spec.at('domain.devices');
  return {
    spec,
    metadata: template.at('metadata'),
    domain,
    devices,
    volumes: spec.at('volumes').items,
    disks: devices.at('disks').items,
    interfaces: devices.at('interfaces').items,
    networks: spec.at('networks').items,
    architecture: spec.at('architecture').text,
    hasInstancetype: vm?.has('instancetype') === true,
    hasPreference: vm?.has('preference') === true,
  };
}

export function nameOf(item: Field): string {
  return item.child('name').text;
}

export function named(items: readonly Field[], name: string): Field | undefined {
  return items.find((item) => nameOf(item) === name);
}

export const TARGETS = ['disk', 'lun', 'cdrom'];

/** The `disk`, `lun` or `cdrom` of a disk. With none, it is a `disk`. */
export function targetOf(disk: Field): Field {
  return disk.child(TARGETS.find((key) => disk.has(key)) ?? 'disk');
}

export function claimNameIn(volume: Field): string {
  return volume.at('persistentVolumeClaim.claimName').text || volume.at('dataVolume.name').text;
}

export const PCI_ADDRESS = /^[\da-f]{4}:[\da-f]{2}:[\da-f]{2}\.[0-7]$/i;

export function checkPciAddress(check: Checker, address: Field): void {
  if (address.text && !PCI_ADDRESS.test(address.text))
    check.refuse(address, `${address.shown} is not a PCI address.`, { fix: 'Write it like 0000:81:00.1' });
}

export function checkFilePath(check: Checker, path: Field): void {
  if (!path.text) return;
  const steps = path.text.replace(/\/$/, '').split('/');
  if (steps[0] !== '' || steps.length < 2 || steps.slice(1).some((step) => /^\.{0,2}$/.test(step)))
    check.refuse(
      path,
      `${path.label} is ${path.shown}, and must be the absolute path of a file, with no . or .. in it.`,
    );
}
