import { groupBy } from '../../base/collections.ts';
import { MINUTE } from '../../base/duration.ts';
import { capitalize, sentences } from '../../base/words.ts';
import { perSnapshot } from '../../snapshot/snapshot.ts';
import { cite, defineRule, kubectl } from '../kit/index.ts';
import { markOutOfService } from '../kit/site.ts';
import { volumeNameIn, volumePhrase } from '../kit/storage/mounts.ts';

const attachmentsByVolume = perSnapshot((snapshot) =>
  groupBy(snapshot.all('VolumeAttachment'), ({ spec }) => spec?.source?.persistentVolumeName),
);

export default defineRule({
  id: 'volume-in-use',
  summary: 'A volume that one node may use is still held by another',
  tags: ['storage'],
  manual: {
    see: 'A pod in ContainerCreating with `Multi-Attach error` or `rbd image … is still being used`, or one that is Pending on a ReadWriteOncePod PVC.',
    why: 'Another pod uses the volume, or its last node died before releasing it. Kubernetes will not risk two writers.',
    confirm: 'List the VolumeAttachments, and check the node that they name.',
    fix: 'Stop the other user. If its node is dead, make sure that it is off and taint it out-of-service.',
  },
  sources: [cite.schedulerPlugin('volumebinding/binder.go')],
  layer: 'workload',
  // The controller itself detaches by force after six minutes, once the old pod is gone.
  course: { clearsWithin: 7 * MINUTE },
  explains: ['mount-failure', 'unschedulable'],
  signatures: [
    { literal: 'Multi-Attach error' },
    { literal: 'is still being used', pattern: /rbd image/ },
    { literal: 'is locked by other nodes' },
    { literal: 'ReadWriteOncePod access mode', pattern: /node has pod using|already in[- ]use/ },
    { literal: 'already attached to', pattern: /AttachVolume/ },
    { literal: 'is currently attached to', pattern: /AttachVolume/ },
  ],
  onMessage({ message: { text } }, snapshot) {
    const volume = volumeNameIn(text);
    const attachment = attachmentsByVolume(snapshot)
      .get(volume)
      ?.find(({ status }) => status?.attached);
    const node = volume && attachment?.spec?.nodeName;
    const user = /already used by pod\(s\) ([\w.-]{1,253})/.exec(text)?.[1];
    return {
      confidence: 'confirmed',
      dependsOn: node ? [{ kind: 'Node', name: node }] : [],
      title: `${capitalize(volumePhrase(text))} is still in use ${node ? `on node ${node}` : 'elsewhere'}, and cannot be shared.`,
      explanation: sentences(
        user ? `Pod ${user} holds it.` : 'Another pod holds it, or a node that went down never released it.',
        'A ReadWriteOnce volume serves one node at a time.',
      ),
      fixes: [
        {
          title: 'Stop the other VM or pod; to share the disk or migrate with it, use ReadWriteMany storage',
          risk: 'manual',
        },
        {
          title: 'If the other node is dead, and only when you are sure that it is powered off, release its volumes',
          risk: 'manual',
          actions: [markOutOfService(node ?? 'NODE')],
        },
      ],
      next: node ? [] : [{ title: 'See which node holds it', actions: [kubectl`get volumeattachments`] }],
    };
  },
});
