import { capitalize, sentences } from '../../base/words.ts';
import type { Action } from '../../model/changes/actions.ts';
import { distributionOf } from '../../model/distribution.ts';
import { guestOf } from '../../model/graph.ts';
import { kvmFault } from '../../model/hosts/linux.ts';
import { installationOf } from '../../model/installation.ts';
import { allocatableOf, DEVICE_PREFIX, KVM_DEVICE, nestingSupportOf } from '../../model/placement/index.ts';
import { EMULATED } from '../../model/placement/unplaced.ts';
import type { Node } from '../../snapshot/objects/index.ts';
import { type Ref, refOf, UNNAMED } from '../../snapshot/ref.ts';
import { perSnapshot, type Snapshot } from '../../snapshot/snapshot.ts';
import { isEmulated } from '../kit/emulation.ts';
import {
  cite,
  configureKubeVirt,
  defineRule,
  type Diagnosis,
  fieldEvidence,
  type Fix,
  noted,
  sh,
  type Words,
  followedBy,
} from '../kit/index.ts';
import { RESTART_CAUTION } from '../kit/site.ts';
import { blockedBy, diagnosisOf, faultyHosts, namesOf, trialOfRestart } from '../kit/placement/blocked.ts';
import { restartGuest, showAllocatable } from '../kit/placement/remedies.ts';

const ON_A_LAPTOP =
  'The nodes share the kernel of the machine that runs them, so that machine needs /dev/kvm; the VM behind Docker Desktop or Podman often has none.';
const ADVICE: Partial<Record<string, string>> = {
  AKS: 'On AKS, use a size with nested virtualization, such as Standard_D4s_v5; Trusted Launch can switch it off.',
  EKS: 'On EKS, use .metal instances, or a type that was launched with the NestedVirtualization CPU option.',
  GKE: 'On GKE, make an Intel node pool with --enable-nested-virtualization; E2 and most AMD types have none.',
  kind: ON_A_LAPTOP,
  minikube: ON_A_LAPTOP,
};

/** A launcher that has asked for KVM. A bare message does not show whose it is. */
interface Waiting {
  guest: Ref | undefined;
}

const hasKvmAnywhere = perSnapshot((snapshot) => snapshot.all('Node').some((node) => allocatableOf(node, KVM_DEVICE)));

function platformAdvice(snapshot: Snapshot, nodes: readonly Node[]): string {
  const support = nodes[0] && nestingSupportOf(nodes[0]);
  const general =
    ADVICE[distributionOf(snapshot) ?? ''] ??
    'On bare metal, VT-x or AMD-V is off in the BIOS; in a VM, the hypervisor does not pass it on.';
  if (!support) return general;
  const verdicts = {
    none: 'has no nested virtualization',
    optional: 'has nested virtualization only if the machine is made with it',
    default: 'should have nested virtualization, so look at the security type (Trusted Launch) and the kvm modules',
  };
  return sentences(
    `The ${support.cloud} type ${support.instanceType} ${verdicts[support.nesting]}.`,
    support.nesting !== 'default' && ADVICE[distributionOf(snapshot) ?? ''],
  );
}

/** What a waiting launcher needs before a new setting reaches it. */
function restartOf(snapshot: Snapshot, guest: Ref | undefined): { task: string; actions: Action[] } {
  const actions = restartGuest(snapshot, guest);
  const hasNoVm = actions.length === 0 && guest?.kind === 'VirtualMachineInstance' && guest.name !== UNNAMED;
  return { task: hasNoVm ? 'recreate the VMI' : 'restart the VM', actions };
}

/** Without `waiting`, the input shows only nodes, so there is nothing to restart. */
function emulate(snapshot: Snapshot, waiting: Waiting | undefined): Fix {
  const title = 'For tests only: emulate the CPU in software, which is many times slower';
  const setting = configureKubeVirt(snapshot, EMULATED);
  if (!waiting) {
    const caution = 'every VM that starts on a node without KVM runs many times slower';
    return { title, risk: 'disruptive', caution, actions: [setting] };
  }
  const { task, actions } = restartOf(snapshot, waiting.guest);
  return {
    ...followedBy(title, `, and ${task}`),
    risk: 'disruptive',
    caution: RESTART_CAUTION,
    trial: trialOfRestart(waiting.guest),
    actions: [setting, ...actions],
  };
}

function madeBeforeEmulation(snapshot: Snapshot, { guest }: Waiting): Words {
  const { task, actions } = restartOf(snapshot, guest);
  const risk = actions.length > 0 ? 'disruptive' : 'manual';
  return {
    title: 'The VM still asks for KVM, which no node offers, because its pod was made before useEmulation was set.',
    explanation: 'virt-controller creates a launcher pod once, and later settings do not change it.',
    fixes: [{ title: capitalize(task), risk, caution: RESTART_CAUTION, actions, trial: trialOfRestart(guest) }],
  };
}

function wordsFor(snapshot: Snapshot, nodes: readonly Node[], waiting?: Waiting): Words {
  if (waiting && isEmulated(snapshot)) return madeBeforeEmulation(snapshot, waiting);
  const check = [
    noted(sh`ls -l /dev/kvm`, 'on the node'),
    noted(sh`sudo modprobe kvm_intel || sudo modprobe kvm_amd`, 'dmesg says why if both fail'),
  ];
  const isElsewhere = nodes.length > 0 && hasKvmAnywhere(snapshot);
  return {
    title: isElsewhere
      ? `The only nodes that the VM may use have no working /dev/kvm: ${namesOf(nodes)}.`
      : 'No node that could run VMs has a working /dev/kvm.',
    explanation: sentences(
      `virt-handler offers ${KVM_DEVICE} only where the device exists, and KubeVirt installs without it.`,
      platformAdvice(snapshot, nodes),
    ),
    fixes: [
      { title: 'Turn on hardware or nested virtualization for the nodes', risk: 'manual', actions: check },
      ...(isElsewhere ? [] : [emulate(snapshot, waiting)]),
    ],
    next: nodes.length > 0 ? [] : [{ title: 'See which nodes offer KVM', actions: [showAllocatable([KVM_DEVICE])] }],
  };
}

/** Before any VM has asked. A node that offers tun shows that virt-handler's device plugins work. */
function nodesWithoutKvm(snapshot: Snapshot): Diagnosis[] {
  const nodes = snapshot.all('Node').filter((node) => allocatableOf(node, `${DEVICE_PREFIX}tun`));
  const [first] = nodes;
  if (!first || isEmulated(snapshot) || nodes.some((node) => allocatableOf(node, KVM_DEVICE) !== 0)) return [];
  // If the CR was not seen, emulation may be on, but then few people would paste this node.
  const isAdvice = installationOf(snapshot).object?.seen.form === 'whole';
  const evidence = [fieldEvidence(first, `status.allocatable[${KVM_DEVICE}]`, `${KVM_DEVICE}: 0`)];
  const standing = isAdvice
    ? ({ confidence: 'confirmed', severity: 'warning' } as const)
    : ({ confidence: 'possible' } as const);
  return [{ ...wordsFor(snapshot, nodes), ...standing, subject: refOf(first), evidence }];
}

/** A line picked from one node's status, as by grep, does not show that a VM needs this node. */
function lineWithoutKvm(snapshot: Snapshot): Diagnosis | undefined {
  const isKnown = snapshot.all('Node').some((node) => allocatableOf(node, KVM_DEVICE) !== undefined);
  if (isEmulated(snapshot) || isKnown) return undefined;
  return {
    ...wordsFor(snapshot, []),
    confidence: 'possible',
    severity: 'warning',
    role: 'remark',
    title: 'The node offers no KVM device, so VMs can run on it only with emulation.',
  };
}

export default defineRule({
  id: 'kvm-unavailable',
  summary: 'No node has /dev/kvm',
  tags: ['placement'],
  manual: {
    see: 'A VM is ErrorUnschedulable with "Insufficient devices.kubevirt.io/kvm", while the KubeVirt CR is Deployed.',
    why: 'Each VM asks for one unit of a device that virt-handler offers only where /dev/kvm exists. It is missing where virtualization is off in the firmware, where the node is itself a VM without nested virtualization, and where the kvm modules are not loaded.',
    confirm: "The node's allocatable devices.kubevirt.io/kvm is 0, while tun is 1k.",
    fix: 'Turn on hardware or nested virtualization, or use an instance type that has it. For tests, set useEmulation, and restart any VM that is already waiting.',
  },
  sources: [
    cite.file('kubevirt', 'pkg/virt-controller/services/renderresources.go'),
    cite.runbook('LowKVMNodesCount'),
    cite.issue('kubevirt', 4748),
  ],
  layer: 'platform',
  course: 'lasting',
  explains: ['unschedulable', 'domain-failure'],
  signatures: [
    { literal: "/dev/kvm' not present", unless: /Using software emulation/ },
    { literal: 'kvm not present and emulation is not allowed' },
    { literal: KVM_DEVICE, pattern: /^"?devices\.kubevirt\.io\/kvm"?: "?(?<none>0)"?,?$/ },
  ],
  onMessage: ({ message, groups: { none } }, snapshot) =>
    none
      ? lineWithoutKvm(snapshot)
      : { ...wordsFor(snapshot, [], { guest: guestOf(snapshot, message.about) }), confidence: 'confirmed' },
  check(snapshot) {
    const blocked = blockedBy(snapshot, ['kvm']);
    if (blocked.length === 0) return nodesWithoutKvm(snapshot);
    return blocked.map((each) =>
      diagnosisOf(each, {
        ...wordsFor(snapshot, each.nodes, { guest: each.guest }),
        dependsOn: faultyHosts(each, kvmFault),
      }),
    );
  },
});
