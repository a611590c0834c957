import { lookUp } from '../base/collections.ts';
import type { Ref } from '../snapshot/ref.ts';
import type { Snapshot } from '../snapshot/snapshot.ts';

const KUBEVIRT_WORKLOADS = [
  'virt-operator',
  'virt-api',
  'virt-controller',
  'virt-handler',
  'virt-exportproxy',
  'virt-synchronization-controller',
  'virt-template-apiserver',
  'virt-template-controller',
] as const;
const CDI_WORKLOADS = ['cdi-operator', 'cdi-apiserver', 'cdi-deployment', 'cdi-uploadproxy'] as const;

export type Component =
  | (typeof KUBEVIRT_WORKLOADS)[number]
  | (typeof CDI_WORKLOADS)[number]
  | 'install-job'
  | 'virt-launcher'
  | 'hotplug-pod'
  | 'cdi-importer'
  | 'cdi-upload-server'
  | 'cdi-clone-source';

const WORKLOAD_KINDS = new Set(['Pod', 'ReplicaSet', 'Deployment', 'DaemonSet', 'Job']);
const WORKLOAD_NAME = new RegExp(`^(${[...KUBEVIRT_WORKLOADS, ...CDI_WORKLOADS].join('|')})(?:-|$)`);
const OTHER_NAMES: [RegExp, Component][] = [
  [/^virt-launcher-/, 'virt-launcher'],
  // The second form is that of releases up to v0.36, and of names that a paste has shortened.
  [/^kubevirt-[0-9a-f]{40}-job|^(?:kubevirt|virt-install-strategy)\S{0,60}-job-?[a-z0-9]{5}/, 'install-job'],
  [/^hp-volume-/, 'hotplug-pod'],
  [/^importer-/, 'cdi-importer'],
  [/^cdi-upload-/, 'cdi-upload-server'],
  [/^[0-9a-f-]{36}-source-pod$/, 'cdi-clone-source'],
];

/** Which part of KubeVirt or CDI a pod or workload is. Goes by the name, which is all that a table row shows. */
export function componentOf(ref: Ref | undefined): Component | undefined {
  if (!ref || !WORKLOAD_KINDS.has(ref.kind)) return undefined;
  // In v1.9 the job's name begins as the operator's does.
  if (ref.name.startsWith('virt-operator-install-strategy-')) return 'install-job';
  const workload = WORKLOAD_NAME.exec(ref.name)?.[1] as Component | undefined;
  return workload ?? OTHER_NAMES.find(([pattern]) => pattern.test(ref.name))?.[1];
}

/** Whether it belongs to the installation, as opposed to one VM or disk. */
export function isKubeVirtComponent(component: Component | undefined): boolean {
  return component === 'install-job' || KUBEVIRT_WORKLOADS.some((name) => name === component);
}

export function isCdiComponent(component: Component | undefined): boolean {
  return CDI_WORKLOADS.some((name) => name === component);
}

const MANAGED_KINDS: Partial<Record<string, 'KubeVirt' | 'CDI'>> = {
  'virt-operator': 'KubeVirt',
  'cdi-operator': 'CDI',
};

/**
 * The installation that a pod or workload is a part of. An operator labels all that it deploys, so a component of a
 * later release is found too. Names serve for the operators themselves, and where labels were not seen.
 */
export function platformOf(snapshot: Snapshot, ref: Ref): 'KubeVirt' | 'CDI' | undefined {
  const component = componentOf(ref);
  if (isKubeVirtComponent(component)) return 'KubeVirt';
  if (isCdiComponent(component)) return 'CDI';
  if (component || !WORKLOAD_KINDS.has(ref.kind)) return undefined;
  const manager = snapshot.find(ref)?.metadata.labels?.['app.kubernetes.io/managed-by'] ?? '';
  return lookUp(MANAGED_KINDS, manager);
}

export function isPlatformPart(snapshot: Snapshot, ref: Ref): boolean {
  return platformOf(snapshot, ref) !== undefined;
}

/** One of these works for the VMs and disks of every namespace, and logs about them all. */
export function isSharedController(ref: Ref | undefined): boolean {
  return /^(?:virt-(?:controller|handler|api)|cdi-(?:deployment|apiserver))$/.test(componentOf(ref) ?? '');
}

/** The CRs that stand for an installation. */
export const OPERATOR_KINDS: readonly string[] = ['KubeVirt', 'HyperConverged', 'CDI'];

export function isOperatorKind(kind: string): boolean {
  return OPERATOR_KINDS.includes(kind);
}

export function isGuestKind(kind: string): boolean {
  return kind === 'VirtualMachine' || kind === 'VirtualMachineInstance';
}

/** A guest, or something done to one: a pool, migration, snapshot, restore, clone or export. */
export function isVmKind(kind: string): boolean {
  return kind.startsWith('VirtualMachine');
}

export const VIRTUALIZATION_KINDS: readonly string[] = [
  'KubeVirt',
  'CDI',
  'HyperConverged',
  'VirtualMachine',
  'VirtualMachineInstance',
  'VirtualMachineInstanceMigration',
  'VirtualMachinePool',
  'VirtualMachineInstanceReplicaSet',
  'VirtualMachineClone',
  'VirtualMachineSnapshot',
  'VirtualMachineRestore',
  'VirtualMachineExport',
  'DataVolume',
];

export function isVirtualization(snapshot: Snapshot, ref: Ref): boolean {
  return VIRTUALIZATION_KINDS.includes(ref.kind) || isPlatformPart(snapshot, ref);
}
