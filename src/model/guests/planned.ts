// What the manifests of a plan would do to the VMs that exist.
import { fieldAt, isRecord, tryParseJson } from '../../base/json.ts';
import { holdsMark } from '../../redact/mark.ts';
import {
  type InstanceSpec,
  isKind,
  type Labels,
  type VirtualMachine,
  type VirtualMachineInstance,
  type VirtualMachineSpec,
} from '../../snapshot/objects/index.ts';
import { perSnapshot, type Snapshot } from '../../snapshot/snapshot.ts';
import { isGuestKind } from '../components.ts';
import { installationOf } from '../installation.ts';
import { isHalted } from './run-strategy.ts';
import { diffVmSpecs, rolloutOf, shortPath, specAtStart, type VmChange } from './spec-changes.ts';

export type Guest = VirtualMachine | VirtualMachineInstance;

export interface VmEdit {
  live: VirtualMachine;
  written: VirtualMachine;
  /** Against the spec that the guest was started with. */
  changes: VmChange[];
}

/** What admission, virt-controller and kubemacpool write into a VM. A manifest that leaves it out changes nothing. */
const FILLED_IN =
  /^(?:architecture$|domain\.machine\b|domain\.firmware(?:\.uuid|\.serial)?$|domain\.devices\.interfaces\[[^\]]*\]\.macAddress$|template\.metadata\.annotations\.kubevirt\.io\/)/;

export function templateOf(guest: Guest): { spec: InstanceSpec; annotations: Labels } {
  const { spec, metadata } = isKind(guest, 'VirtualMachine')
    ? (guest.spec?.template ?? {})
    : (guest as VirtualMachineInstance);
  return { spec: spec ?? {}, annotations: metadata?.annotations ?? {} };
}

export function isRunning(guest: Guest): boolean {
  const state = isKind(guest, 'VirtualMachine') ? guest.status?.printableStatus : guest.status?.phase;
  return /^(?:Running|Paused|Migrating)$/.test(state ?? '');
}

/** The manifest that kubectl last applied, which it keeps in an annotation. */
export function lastAppliedOf({ metadata }: { metadata: { annotations?: Labels } }): unknown {
  return tryParseJson(metadata.annotations?.['kubectl.kubernetes.io/last-applied-configuration'] ?? '');
}

/** Whether a bundle has left out some of its values, which then cannot be compared. */
export function isRedacted({ spec }: VirtualMachine): boolean {
  return holdsMark(JSON.stringify(spec ?? {}));
}

/** Takes a redacted value to be the same as the manifest's. */
export function unredacted(value: unknown, written: unknown): unknown {
  if (typeof value === 'string') return holdsMark(value) ? (written ?? value) : value;
  const partOf = (key: string | number): unknown =>
    isRecord(written) || Array.isArray(written) ? Reflect.get(written, key) : undefined;
  if (Array.isArray(value)) return value.map((item, index) => unredacted(item, partOf(index)));
  if (!isRecord(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, child]) => [key, unredacted(child, partOf(key))]));
}

function changesFrom(
  snapshot: Snapshot,
  spec: VirtualMachineSpec,
  live: VirtualMachine,
  written: VirtualMachine,
): VmChange[] {
  const diff = (before: VirtualMachineSpec): VmChange[] =>
    diffVmSpecs(before, written.spec ?? {}, rolloutOf(installationOf(snapshot).object));
  const applied = fieldAt(lastAppliedOf(live), 'spec');
  const owned = isRecord(applied) ? diff(applied).map(({ path }) => path) : undefined;
  // An apply removes only the fields that an earlier one set, and the items of the lists that it replaces.
  const isRemoved = ({ path }: VmChange): boolean => !owned || path.includes('[') || owned.includes(path);
  return diff(unredacted(spec, written.spec) as VirtualMachineSpec).filter(
    (change) => change.after !== undefined || (!FILLED_IN.test(shortPath(change)) && isRemoved(change)),
  );
}

/** How the manifest differs from the VM in the cluster, in what reaches the guest. */
export function changesTo(snapshot: Snapshot, live: VirtualMachine, written: VirtualMachine): VmChange[] {
  return changesFrom(snapshot, live.spec ?? {}, live, written);
}

/** Undefined unless the manifest edits a running VM into something that it was not started as. */
function editOf(snapshot: Snapshot, written: VirtualMachine): VmEdit | undefined {
  const { namespace, name } = written.metadata;
  const live = snapshot.get('VirtualMachine', namespace, name);
  if (
    !live?.spec?.template ||
    !isRunning(live) ||
    isHalted(written.spec) ||
    changesTo(snapshot, live, written).length === 0
  )
    return undefined;
  const changes = changesFrom(snapshot, specAtStart(snapshot, live) ?? live.spec, live, written);
  return changes.length > 0 ? { live, written, changes } : undefined;
}

/** With the guests as they are before the plan. */
export const presentOf = perSnapshot((snapshot) => snapshot.edited(snapshot.contents.plan?.replaced ?? []));

export const plannedEditsOf = perSnapshot((snapshot): VmEdit[] => {
  const { action, manifests = [] } = snapshot.contents.plan ?? {};
  if (action !== 'apply') return [];
  const present = presentOf(snapshot);
  return manifests.flatMap((object) => (isKind(object, 'VirtualMachine') ? (editOf(present, object) ?? []) : []));
});

/** The guests that a plan bears on: those that it applies, or else all. */
export function plannedGuestsOf(snapshot: Snapshot): Guest[] {
  const { action, manifests = [] } = snapshot.contents.plan ?? {};
  if (action === 'apply') return manifests.filter((object) => isGuestKind(object.kind));
  const loners = snapshot
    .all('VirtualMachineInstance')
    .filter(({ metadata }) => !snapshot.get('VirtualMachine', metadata.namespace, metadata.name));
  return action === 'upgrade' ? [...snapshot.all('VirtualMachine'), ...loners] : [];
}
