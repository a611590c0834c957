import { formatBytes } from '../../base/quantity.ts';
import { sentences } from '../../base/words.ts';
import { distributionOf } from '../../model/distribution.ts';
import { isDone } from '../../model/readiness/index.ts';
import { podsOfComponent, type Site, siteOf } from '../../model/site.ts';
import { refOf } from '../../snapshot/ref.ts';
import type { Snapshot } from '../../snapshot/snapshot.ts';
import { cite, defineRule, type Diagnosis, editKubeVirt } from '../kit/index.ts';
import { changeVm } from '../kit/site.ts';
import { oomKilled } from './shared/memory.ts';

const HELPERS: [RegExp, string][] = [
  [/^(?:volume|container-disk)/, 'container-disk'],
  [/^virtiofs/, 'virtiofs'],
  [/^guest-console-log/, 'guest-console-log'],
  [/^hook-sidecar/, 'sidecar'],
];

function ofHelper(snapshot: Snapshot, container: string, type: string): Diagnosis {
  return {
    confidence: 'confirmed',
    title: `A launcher's ${type} container was OOMKilled at the small memory limit that KubeVirt gives it.`,
    explanation: `The limit of ${container} has nothing to do with the VM's memory: it is set for the whole cluster.`,
    fixes: [
      {
        title: 'Raise that limit, then restart the VM',
        risk: 'manual',
        actions: [
          editKubeVirt(
            snapshot,
            `add type ${type} with a higher memory limit to spec.configuration.supportContainerResources`,
          ),
        ],
      },
    ],
  };
}

function ofGuest(snapshot: Snapshot, site: Site, limit?: number): Diagnosis {
  const isHarvester = distributionOf(snapshot) === 'Harvester';
  return {
    confidence: 'confirmed',
    title: "The kernel's OOM killer killed the VM: its launcher ran out of memory.",
    explanation: sentences(
      limit !== undefined && `The pod's memory limit is ${formatBytes(limit)}.`,
      "QEMU needs memory beyond the guest's own, and KubeVirt's estimate of that overhead can be too low for large or busy guests. Without a limit, it is the node that is overcommitted.",
    ),
    fixes: [
      isHarvester
        ? changeVm(
            site,
            'Raise its reserved memory, or the setting additional-guest-memory-overhead-ratio',
            'set the annotation harvesterhci.io/reservedMemory',
          )
        : changeVm(
            site,
            'Leave more room above the guest',
            'set domain.memory.guest below resources.limits.memory, or remove the limit',
          ),
      ...(isHarvester
        ? []
        : [
            {
              title: 'Or, for all VMs, raise spec.configuration.additionalGuestMemoryOverheadRatio in the KubeVirt CR',
              risk: 'manual',
            } as const,
          ]),
    ],
  };
}

export default defineRule({
  id: 'launcher-out-of-memory',
  summary: "A VM's launcher was killed for lack of memory",
  manual: {
    see: 'A launcher pod is `OOMKilled`, or the kernel log has `Killed process … (qemu-kvm)`. The VM restarts without warning.',
    why: "The pod's limit is the guest's memory plus an estimated overhead. Dedicated CPUs and Harvester always set a limit. Helper containers have small fixed ones.",
    confirm: "The pod's container statuses, or `dmesg | grep -i oom` on the node.",
    fix: 'Widen the gap between guest memory and limit, or raise `additionalGuestMemoryOverheadRatio` or `supportContainerResources`.',
  },
  sources: [cite.issue('kubevirt', 10959), cite.issue('kubevirt', 4560)],
  layer: 'workload',
  course: 'lasting',
  explains: ['crash', 'domain-failure'],
  signatures: [
    { literal: 'out of memory: Kill', pattern: /process \d{1,10} \((?:qemu-|virt-launcher|virtqemud|libvirtd)/ },
    { literal: 'invoked oom-killer', pattern: /(?:qemu-[\w-]{1,12}|CPU \d{1,4}\/KVM|virt-launcher) invoked/ },
    { literal: 'oom-kill:constraint', pattern: /task=(?:qemu-|virt-launcher)/ },
  ],
  onMessage: ({ message }, snapshot) => ofGuest(snapshot, siteOf(snapshot, message)),
  check: (snapshot) =>
    podsOfComponent(snapshot, 'virt-launcher').flatMap((pod) => {
      const kill = oomKilled(pod);
      const subject = refOf(pod);
      if (!kill || isDone(snapshot, subject)) return [];
      const { container = '', limit, evidence } = kill;
      const helper = HELPERS.find(([name]) => name.test(container))?.[1];
      const found = helper
        ? ofHelper(snapshot, container, helper)
        : ofGuest(snapshot, siteOf(snapshot, { about: subject }), limit);
      // A table row does not say which container it was.
      return {
        ...found,
        confidence: container && pod.status?.phase ? 'confirmed' : 'likely',
        subject,
        evidence: [evidence],
      };
    }),
});
