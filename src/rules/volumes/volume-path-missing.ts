import { componentOf, isKubeVirtComponent } from '../../model/components.ts';
import { siteOf } from '../../model/site.ts';
import { cite, defineRule, sh } from '../kit/index.ts';
import { theNode } from '../kit/site.ts';

// Paths that belong to the kubelet or to KubeVirt itself are faults of the host.
const SYSTEM_PATH = /^\/(?:dev\/(?:kvm|vfio|net)|(?:var\/)?(?:run|lib)\/(?:kubelet|kubevirt))/;

export default defineRule({
  id: 'volume-path-missing',
  summary: 'The directory of a local volume, hostPath or hostDisk is not on the node',
  tags: ['storage', 'fallback'],
  manual: {
    see: 'FailedMount with `path "…" does not exist` or `hostPath type check failed`.',
    why: 'Kubernetes does not create the path of a local volume. A hostDisk of type Disk must exist on whichever node the VM lands on.',
    confirm: 'Look for the path on that node. With kind or minikube, the node is a container or VM, not your machine.',
    fix: 'Create the path on the node, or pin the VM to the node that has it.',
  },
  sources: [cite.userGuide('storage/disks_and_volumes')],
  layer: 'workload',
  course: 'lasting',
  explains: ['mount-failure'],
  signatures: [
    {
      literal: 'hostPath type check failed',
      pattern: /check failed: (?<path>\/\S{0,300}) is not a (?:directory|file)/,
    },
    { literal: 'MountVolume.NewMounter', pattern: /path "(?<path>\/[^"]{0,300})" does not exist/ },
  ],
  onMessage({ message: { about }, groups: { path = '' } }, snapshot) {
    if (SYSTEM_PATH.test(path) || isKubeVirtComponent(componentOf(about))) return undefined;
    return {
      confidence: 'confirmed',
      title: `Path ${path} is missing on ${theNode(siteOf(snapshot, { about }))}, or is of the wrong type.`,
      explanation:
        'A local volume, hostPath or hostDisk uses what is on the node where the pod lands. With kind or minikube, that is not your own machine.',
      fixes: [{ title: 'Create it on that node, or select the node that has it', risk: 'manual' }],
      next: [{ title: 'On the node', actions: [sh`ls -ld ${path}`] }],
    };
  },
});
