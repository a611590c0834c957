import { MINUTE } from '../../base/duration.ts';
import { sentences } from '../../base/words.ts';
import { distributionOf } from '../../model/distribution.ts';
import { siteOf } from '../../model/site.ts';
import { cite, defineRule, kubectl } from '../kit/index.ts';
import { theNode } from '../kit/site.ts';

export default defineRule({
  id: 'csi-driver-not-on-node',
  summary: "The volume's CSI driver is not registered on the node",
  tags: ['storage'],
  manual: {
    see: 'FailedMount with `not found in the list of registered CSI drivers`, or FailedAttachVolume with `CSINode … does not contain driver`.',
    why: "The driver's node plugin does not run there, often because it lacks a toleration, or it registers under another directory than the kubelet's.",
    confirm: 'The CSINode of that node does not list the driver.',
    fix: "Get the node plugin running on the node, with the kubelet's real directory.",
  },
  sources: [cite.file('kubernetes', 'pkg/volume/csi/csi_client.go')],
  layer: 'workload',
  // After a reboot, pods start before the plugin has registered.
  course: { clearsWithin: 3 * MINUTE },
  explains: ['mount-failure'],
  signatures: [
    { literal: 'not found in the list of registered CSI drivers', pattern: /driver name (?<driver>[\w.-]{1,63})/ },
    {
      literal: 'does not contain driver',
      pattern: /CSINode \S{1,253} does not contain driver (?<driver>[\w.-]{0,62}\w)/,
    },
  ],
  onMessage({ message, groups: { driver } }, snapshot) {
    const distribution = distributionOf(snapshot);
    return {
      confidence: 'likely',
      title: `CSI driver ${driver} is not registered on ${theNode(siteOf(snapshot, message))}.`,
      explanation: sentences(
        "Its node plugin is not running there: it is crashing, or does not tolerate the node's taints.",
        (distribution === 'k0s' || distribution === 'MicroK8s') &&
          `On ${distribution} the driver must also be told the kubelet's directory, which is not /var/lib/kubelet.`,
      ),
      fixes: [{ title: "Get the driver's DaemonSet running on that node", risk: 'manual' }],
      next: [{ title: 'Find the node plugin', actions: [kubectl`get pods -A -o wide | grep -i csi`] }],
    };
  },
});
