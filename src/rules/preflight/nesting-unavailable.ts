import { unique } from '../../base/collections.ts';
import { count, listOf, sentences } from '../../base/words.ts';
import { installationOf } from '../../model/installation.ts';
import { allocatableOf, type Cloud, KVM_DEVICE, nestingSupportOf } from '../../model/placement/index.ts';
import { EMULATED } from '../../model/placement/unplaced.ts';
import { isEmulated } from '../kit/emulation.ts';
import { cite, configureKubeVirt, defineRule, type Diagnosis, fieldEvidence, virtwhy } from '../kit/index.ts';
import { plannedHandlerNodes } from './shared/handler-nodes.ts';

const BETTER_TYPES: Record<Cloud, string> = {
  Azure: 'a size such as Standard_D4s_v5',
  AWS: 'a .metal type, or one launched with the NestedVirtualization CPU option',
  'Google Cloud': 'an Intel type such as n2-standard-4, made with --enable-nested-virtualization',
};

export default defineRule({
  id: 'nesting-unavailable',
  summary: "The nodes' machine type has no nested virtualization, so no VM would start on them",
  tags: ['plan'],
  manual: {
    see: '`preflight install` fails, or warns, on a cloud cluster.',
    why: 'A cloud node is itself a VM, and has /dev/kvm only if its machine type passes virtualization on. KubeVirt installs without it, and then every VM is unschedulable.',
    confirm:
      "Look the node's `node.kubernetes.io/instance-type` up in the provider's documentation, or run `virtwhy host --all-nodes`.",
    fix: 'Add a node pool of a type that has nested virtualization. For tests, set useEmulation.',
  },
  sources: [cite.userGuide('cluster_admin/installation')],
  layer: 'platform',
  course: 'lasting',
  check(snapshot): Diagnosis[] {
    const nodes = plannedHandlerNodes(snapshot);
    const lacking = nodes.filter(
      (node) => !allocatableOf(node, KVM_DEVICE) && nestingSupportOf(node)?.nesting === 'none',
    );
    const [first] = lacking;
    const support = first && nestingSupportOf(first);
    if (!first || !support || isEmulated(snapshot)) return [];
    const types = unique(lacking.flatMap((node) => nestingSupportOf(node)?.instanceType ?? []));
    const isEverywhere = lacking.length === nodes.length;
    return [
      {
        confidence: 'likely',
        severity: isEverywhere ? 'error' : 'warning',
        title: `${isEverywhere ? 'No VM would start' : `VMs would not start on ${lacking.length} of ${count(nodes.length, 'node')}`}, because ${support.cloud} offers no nested virtualization on ${listOf(types)}.`,
        explanation: sentences(
          'KubeVirt would still install, but such a node has no /dev/kvm.',
          'This is judged only by the machine type, and the provider may have added support.',
        ),
        subject: installationOf(snapshot).ref,
        evidence: [fieldEvidence(first, 'metadata.labels', `node.kubernetes.io/instance-type=${support.instanceType}`)],
        next: [{ title: 'Look at the node itself', actions: [virtwhy`host --node ${first.metadata.name}`] }],
        fixes: [
          { title: `Give VMs a node pool of ${BETTER_TYPES[support.cloud]}`, risk: 'manual' },
          ...(isEverywhere
            ? [
                {
                  title: 'For tests only: emulate the CPU, which is many times slower',
                  risk: 'manual' as const,
                  actions: [configureKubeVirt(snapshot, EMULATED)],
                },
              ]
            : []),
        ],
      },
    ];
  },
});
