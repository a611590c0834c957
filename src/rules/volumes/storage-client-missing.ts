import { distributionOf } from '../../model/distribution.ts';
import { siteOf } from '../../model/site.ts';
import { cite, defineRule, type Fix, noted, sh } from '../kit/index.ts';
import { theNode } from '../kit/site.ts';

const NFS = {
  name: 'an NFS client',
  actions: [noted(sh`sudo apt-get install nfs-common`, 'RHEL: nfs-utils, SUSE: nfs-client')],
};
const SMB = { name: 'an SMB client', actions: [sh`sudo apt-get install cifs-utils`] };
const RBD = { name: 'the rbd kernel module', actions: [sh`sudo modprobe rbd`] };
const ISCSI_TCP = {
  name: 'the iscsi_tcp kernel module',
  actions: [noted(sh`sudo modprobe iscsi_tcp`, 'a minimal kernel package may lack it')],
};
const ISCSI = {
  name: 'a working iSCSI initiator',
  actions: [
    noted(sh`sudo apt-get install open-iscsi`, 'RHEL: iscsi-initiator-utils'),
    sh`sudo systemctl enable --now iscsid`,
  ],
};

function clientOf(text: string): typeof NFS {
  if (text.includes('driver tcp is not loaded')) return ISCSI_TCP;
  if (/iscsi/i.test(text)) return ISCSI;
  if (/-t cifs/.test(text)) return SMB;
  return /modprobe|Module rbd/.test(text) ? RBD : NFS;
}

export default defineRule({
  id: 'storage-client-missing',
  summary: 'The node lacks the NFS, iSCSI or RBD client that the volume needs',
  tags: ['storage'],
  manual: {
    see: 'FailedMount with `you might need a /sbin/mount.<type> helper program`, a missing `iscsiadm`, or a failed `modprobe rbd`.',
    why: "Volumes are mounted with the host's own programs and kernel modules. Longhorn needs iSCSI for every volume, and NFS for shared ones.",
    confirm: 'Look for mount.nfs or iscsiadm on the node.',
    fix: 'Install the package on every node. The mount is retried by itself.',
  },
  sources: [cite.issue('longhorn/longhorn', 1799), cite.issue('longhorn/longhorn', 1853)],
  layer: 'workload',
  course: 'lasting',
  explains: ['mount-failure', 'crash'],
  signatures: [
    { literal: 'need a /sbin/mount.' },
    {
      literal: 'iscsiadm',
      pattern:
        /iscsiadm.{0,200}(?:No such file or directory|executable file not found|command not found)|make sure you have iscsiadm|connect to iSCSI daemon/i,
    },
    { literal: 'failed to modprobe rbd' },
    { literal: 'Module rbd not found' },
    { literal: 'iSCSI driver tcp is not loaded' },
  ],
  onMessage({ message }, snapshot) {
    const { name, actions } = clientOf(message.text);
    const fix: Fix =
      distributionOf(snapshot) === 'Talos' && name === ISCSI.name
        ? { title: 'Add the siderolabs/iscsi-tools system extension to the Talos image', risk: 'manual' }
        : { title: 'Install it on every node', risk: 'manual', actions };
    return {
      confidence: 'confirmed',
      title: `The volume needs ${name}, which ${theNode(siteOf(snapshot, message))} lacks.`,
      explanation:
        "The mount is made on the host, with the host's programs, whatever the storage driver's image holds. It is retried by itself.",
      fixes: [fix],
    };
  },
});
