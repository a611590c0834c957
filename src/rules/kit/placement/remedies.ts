import { fieldAt, type Json } from '../../../base/json.ts';
import type { Action, MergePatch } from '../../../model/changes/actions.ts';
import { ancestorOf } from '../../../model/graph.ts';
import { setOf } from '../../../model/guests/sets.ts';
import { installationOf, workloadRef } from '../../../model/installation.ts';
import { instancetypeOf } from '../../../model/placement/launcher.ts';
import type { Node } from '../../../snapshot/objects/index.ts';
import { type Ref, UNNAMED } from '../../../snapshot/ref.ts';
import { shows } from '../../../snapshot/sighting.ts';
import type { Snapshot } from '../../../snapshot/snapshot.ts';
import {
  configureKubeVirt,
  describe,
  edit,
  editKubeVirt,
  inNamespace,
  kubectl,
  noted,
  type Settings,
  type Step,
} from '../index.ts';
import type { Blocked } from './blocked.ts';

/** The VM to edit and restart. A VMI is taken to have one, unless it is seen to have no owner. */
export function vmOf(snapshot: Snapshot, guest: Ref | undefined): Ref | undefined {
  const vm = guest && { ...guest, kind: 'VirtualMachine' };
  const instance = guest?.kind === 'VirtualMachineInstance' ? snapshot.find(guest) : undefined;
  const isAlone = instance !== undefined && shows(instance, 'metadata.ownerReferences');
  if (vm && setOf(snapshot, vm)) return vm;
  return vm && vm.name !== UNNAMED && !isAlone && !snapshot.isAbsent(vm) ? vm : undefined;
}

/** A launcher pod is made once, so no edit reaches it until the VM restarts. */
export function restartGuest(snapshot: Snapshot, guest: Ref | undefined): Action[] {
  const vm = vmOf(snapshot, guest);
  return vm ? [{ type: 'restart', target: vm }] : [];
}

const SET_BY_INSTANCETYPE = { model: 'model', dedicatedCpuPlacement: 'dedicatedCPUPlacement' } as const;

/** The name of the VM's instancetype, if that may set a CPU field that the change sets. */
function overridingInstancetype(snapshot: Snapshot, { namespace, name }: Ref, change: Json): string | undefined {
  const vm = snapshot.get('VirtualMachine', namespace, name);
  const cpu = vm && instancetypeOf(vm, snapshot)?.spec?.cpu;
  const isOverridden = Object.entries(SET_BY_INSTANCETYPE).some(
    ([field, own]) => fieldAt(change, `domain.cpu.${field}`) !== undefined && (!cpu || cpu[own] !== undefined),
  );
  return isOverridden ? vm?.spec?.instancetype?.name : undefined;
}

/** Merges into the VM's template and restarts it. With no VM to patch, shows what to put in the manifest. */
export function changeGuest(snapshot: Snapshot, guest: Ref | undefined, spec: MergePatch): Action[] {
  const target = vmOf(snapshot, guest);
  if (!target)
    return [noted({ type: 'manifest', document: spec }, 'in the spec of the VM template or VMI, then restart it')];
  const instancetype = overridingInstancetype(snapshot, target, spec);
  if (instancetype)
    return [
      noted(edit(target), `its instancetype ${instancetype} decides this, so name another one`),
      { type: 'restart', target },
    ];
  return [
    { type: 'merge-patch', target, patch: { spec: { template: { spec } } } },
    { type: 'restart', target },
  ];
}

export function deleteInstallJob(snapshot: Snapshot): Action {
  const { namespace } = installationOf(snapshot).ref;
  return noted(
    { type: 'delete-selected', kind: 'Job', namespace, selector: 'kubevirt.io/install-strategy' },
    'it is never replaced by itself',
  );
}

export function setNodePlacement(snapshot: Snapshot, part: 'infra' | 'workloads', nodePlacement: Settings): Action {
  const spec = { [part]: { nodePlacement } };
  return configureKubeVirt(snapshot, spec, spec);
}

/** The HyperConverged CR has the placement under the same path. */
export function editPlacement(snapshot: Snapshot, path: string): Action {
  return editKubeVirt(snapshot, path, path);
}

/** Opens whatever the pod's spec is made from at this field, and has the pod made again. */
export function editOrigin({ snapshot, role, guest, subject }: Blocked, field: string): Action[] {
  if (role === 'launcher') {
    const vm = vmOf(snapshot, guest);
    return vm ? [noted(edit(vm), `spec.template.spec.${field}`), ...restartGuest(snapshot, guest)] : [];
  }
  if (role === 'handler') return [editPlacement(snapshot, `spec.workloads.nodePlacement.${field}`)];
  if (role === 'infra' || role === 'install-job') {
    return [
      editPlacement(snapshot, `spec.infra.nodePlacement.${field}`),
      ...(role === 'install-job' ? [deleteInstallJob(snapshot)] : []),
    ];
  }
  const owner = ['Deployment', 'StatefulSet', 'DaemonSet']
    .map((kind) => ancestorOf(snapshot, subject, kind))
    .find(Boolean);
  return owner ? [noted(edit(owner), `spec.template.spec.${field}`)] : [];
}

/** Prints one field of the pod. */
export function showPodField({ subject }: Blocked, path: string): Action {
  const name = subject?.kind === 'Pod' && subject.name !== UNNAMED ? subject.name : 'POD';
  return kubectl`${inNamespace(subject)} get pod ${name} -o ${`jsonpath={${path}}`}`;
}

export function showNodeLabels(keys: readonly string[]): Action {
  return keys.length > 0 ? kubectl`get nodes -L ${keys.slice(0, 4).join(',')}` : kubectl`get nodes --show-labels`;
}

export function showAllocatable(resources: readonly string[]): Action {
  const columns = resources.map(
    (resource) =>
      `${resource.replace(/^.*\//, '').toUpperCase()}:.status.allocatable.${resource.replaceAll('.', '\\.')}`,
  );
  return kubectl`get nodes -o ${`custom-columns=${['NAME:.metadata.name', ...columns].join(',')}`}`;
}

export function describeNodes(nodes: readonly Node[]): Action[] {
  if (nodes.length === 0) return [kubectl`get nodes`, kubectl`describe node NODE`];
  return nodes.slice(0, 3).map(({ metadata }) => describe({ kind: 'Node', name: metadata.name }));
}

export function lookAtHandler(snapshot: Snapshot): Step {
  const handler = workloadRef(snapshot, 'virt-handler');
  return {
    title: 'See where virt-handler runs, and what it says',
    actions: [
      kubectl`${inNamespace(handler)} get pods -l kubevirt.io=virt-handler -o wide`,
      kubectl`${inNamespace(handler)} logs -l kubevirt.io=virt-handler --tail 50 --prefix`,
    ],
  };
}
