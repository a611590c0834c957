import { MINUTE } from '../../base/duration.ts';
import { capitalize } from '../../base/words.ts';
import { siteOf } from '../../model/site.ts';
import { cite, defineRule, kubectl } from '../kit/index.ts';
import { theNode } from '../kit/site.ts';
import { volumePhrase } from '../kit/storage/mounts.ts';

/** No storage driver serves these volumes: the kubelet fills them itself. */
const NOT_STORAGE =
  /kube-api-access|(?:secret|configmap) cache|not registered|failed to fetch token|(?:secret|configmap)s? "|non-existent (?:secret|config) key|hostPath type check/;

export default defineRule({
  id: 'volume-mount-failed',
  summary: 'A volume cannot be attached to the node, or mounted there',
  tags: ['storage', 'fallback'],
  manual: {
    see: 'A pod in ContainerCreating or Init, with FailedAttachVolume, FailedMount or FailedMapVolume.',
    why: 'The fault is between the node and the storage: an export, a route, a hung driver or a damaged filesystem.',
    confirm: "Read the log of the storage driver's pod on that node, and the node's dmesg.",
    fix: 'Fix what the driver reports. The kubelet retries every two minutes.',
  },
  sources: [
    cite.file('kubernetes', 'pkg/volume/util/operationexecutor/operation_generator.go'),
    cite.issue('harvester/harvester', 10588),
  ],
  layer: 'workload',
  course: { clearsWithin: 3 * MINUTE },
  explains: ['mount-failure'],
  signatures: [
    { literal: 'failed for volume "', pattern: /(?:Attach|Mount|Map)Volume\.\w+ failed/, unless: NOT_STORAGE },
    { literal: 'mount.nfs', pattern: /mount\.nfs4?: (?:Connection|mounting)/ },
    { literal: 'Unable to attach or mount volumes' },
    { literal: 'Unable to mount volumes for pod' },
  ],
  onMessage({ message: { text, about }, signature }, snapshot) {
    const isOnlyTimeout = signature.literal.startsWith('Unable to');
    const verb = text.includes('AttachVolume') ? 'attached to' : 'mounted on';
    return {
      confidence: isOnlyTimeout ? 'possible' : 'likely',
      role: 'symptom',
      of: 'mount-failure',
      title: `${capitalize(volumePhrase(text))} cannot be ${verb} ${theNode(siteOf(snapshot, { about }))}.`,
      explanation:
        "The pod cannot start without it. The fault is between the node and the storage, and the storage driver's log has the reason.",
      next: [
        {
          title: "See whether it is attached, and find the driver's pod on that node to read its log",
          actions: [kubectl`get volumeattachments`, kubectl`get pods -A -o wide | grep -i csi`],
        },
      ],
    };
  },
});
