import { MINUTE } from '../../base/duration.ts';
import { sentences } from '../../base/words.ts';
import { type Distribution, distributionOf } from '../../model/distribution.ts';
import {
  DEFAULT_KUBELET_ROOT,
  hostOfNode,
  kubeletRootFault,
  kubeletRootOf,
  linuxHosts,
} from '../../model/hosts/linux.ts';
import { type Site, siteOf } from '../../model/site.ts';
import type { VirtualMachineInstance } from '../../snapshot/objects/index.ts';
import { refOf } from '../../snapshot/ref.ts';
import { perSnapshot, type Snapshot } from '../../snapshot/snapshot.ts';
import { defineHostRule, fromFault } from '../kit/host.ts';
import {
  cite,
  type Diagnosis,
  editKubeVirt,
  fieldEvidence,
  type Fix,
  kubectl,
  sh,
  type Signature,
} from '../kit/index.ts';
import { onHost, replaceHandler, settledByHost, theNode } from '../kit/site.ts';
import { hasRunningGuest, syncFailureOf } from '../../model/guests/sync.ts';
import { silentStartSuspects } from './shared/silent-starts.ts';

const ROOTS: Partial<Record<Distribution, string>> = {
  k0s: '/var/lib/k0s/kubelet',
  MicroK8s: '/var/snap/microk8s/common/var/lib/kubelet',
};
const PODS = `${DEFAULT_KUBELET_ROOT}/pods`;
/** A launcher that has died, or has moved to another node, leaves the same traces. */
const HINTS: Signature[] = [
  { literal: 'No pod dir found for vmi' },
  { literal: 'No command socket found for vmi' },
  { literal: 'Unable to determine virt-launcher UID' },
  { literal: 'still not ready after one minute' },
  { literal: 'socket path not found for vmi' },
];
/** virt-handler treats a launcher as dead if it cannot find its socket, and logs no error. */
const NEVER_CALLED: Signature = { literal: 'timed out waiting for domain to be defined' };

function repoint(snapshot: Snapshot): Fix {
  return {
    title: "Or point virt-handler at the kubelet's real root directory",
    risk: 'manual',
    actions: [
      editKubeVirt(
        snapshot,
        'in spec.customizeComponents, patch its kubelet hostPath volumes, their mounts, --kubelet-root and --kubelet-pods-dir',
      ),
    ],
  };
}

function behindLink(snapshot: Snapshot, site: Site, component: string): Diagnosis {
  const link = PODS.slice(0, `${PODS}/`.indexOf(`/${component}/`) + component.length + 1);
  return {
    confidence: 'likely',
    title: `${link} on the node is a symbolic link, which virt-handler refuses to follow.`,
    explanation: `virt-handler opens each part of a pod's directory on ${theNode(site)} without following links, so it cannot mount the VM's disks. A bind mount serves the same purpose and is accepted.`,
    fixes: [
      onHost(
        site,
        'replace the symlink with a bind mount, and add that to /etc/fstab',
        sh`real=$(readlink -f ${link}) && rm ${link} && mkdir ${link} && mount --rbind "$real" ${link}`,
        replaceHandler(snapshot, site),
      ),
      repoint(snapshot),
    ],
  };
}

function elsewhere(snapshot: Snapshot, site: Site): Diagnosis {
  const host = hostOfNode(snapshot, site.node);
  const distribution = distributionOf(snapshot);
  const known = host ? kubeletRootOf(host.linux) : distribution && ROOTS[distribution];
  const root = known === DEFAULT_KUBELET_ROOT ? undefined : known;
  return {
    confidence: 'likely',
    title: `The kubelet keeps its pods somewhere other than ${DEFAULT_KUBELET_ROOT}, where virt-handler looks for them.`,
    explanation: sentences(
      `virt-handler finds a launcher's socket and disks under ${PODS} on ${theNode(site)}. With another kubelet root-dir they are not there, and the VM never starts.`,
      root && `Here the root is ${root}.`,
    ),
    fixes: [
      onHost(
        site,
        'bind-mount the real directory there (a symlink is refused), and add that to /etc/fstab',
        sh`mkdir -p ${PODS} && mount --rbind ${root ?? 'KUBELET_ROOT'}/pods ${PODS}`,
        replaceHandler(snapshot, site),
      ),
      repoint(snapshot),
    ],
    next: [
      {
        title: "On the node, see the kubelet's root",
        actions: [sh`ps -ww -C kubelet -o args= | grep -o -e '--root-dir[= ][^ ]*'`],
      },
    ],
  };
}

const nodesWithGuests = perSnapshot(
  (snapshot) =>
    new Set(
      snapshot
        .all('VirtualMachineInstance')
        .flatMap(({ status }) => (status?.phase === 'Running' && status.nodeName) || []),
    ),
);

/** A guest runs on that node. For a line of virt-handler's that is tied to no VM, a guest anywhere will do. */
function isHintRefuted(snapshot: Snapshot, site: Site): boolean {
  return (
    nodesWithGuests(snapshot).has(site.node ?? '') ||
    (!site.guest && snapshot.isFromCluster && hasRunningGuest(snapshot))
  );
}

function isFailingOnNode(instance: VirtualMachineInstance): boolean {
  return instance.status?.phase === 'Failed' || instance.status?.phase === 'Scheduled';
}

export default defineHostRule({
  id: 'kubelet-root-moved',
  summary: "The kubelet's root directory is moved or behind a symbolic link",
  manual: {
    see: '`failed to bindmount containerDisk … mount target invalid`, or `No command socket found for vmi`.',
    why: 'virt-handler expects pods under `/var/lib/kubelet/pods` and follows no links. k0s, MicroK8s and any kubelet with `--root-dir` keep them elsewhere.',
    confirm:
      "Run `virtwhy host --node NODE`, or look at the kubelet's `--root-dir` and at `ls -ld /var/lib/kubelet{,/pods}`.",
    fix: "Bind-mount the real directory at the expected path, or change virt-handler's hostPaths through `spec.customizeComponents`.",
  },
  sources: [
    cite.file('kubevirt', 'pkg/virt-handler/container-disk/mount.go'),
    cite.issue('kubevirt', 9611),
    cite.issue('kubevirt', 16346),
    cite.issue('kubevirt', 5069),
    cite.issue('kubevirt', 17766),
  ],
  explains: ['domain-failure', 'crash', 'mount-failure'],
  signatures: [
    {
      literal: 'relative: /var/lib/kubelet/pods/',
      pattern: /failed opening (?<link>var|lib|kubelet|pods) for path .{1,400}: (?:not a directory|too many levels)/,
    },
    { literal: 'mount target invalid', pattern: /\/var\/lib\/kubelet\/pods\/.{1,300}: no such file or directory/ },
    // Whatever the error that was cut off, it is about a part of the path above the pod's own directory.
    {
      literal: 'for path root: /, relative: /var/lib/kubelet',
      pattern: /failed opening (?:var|lib|kubelet|pods) for/,
      unless: /not a directory|too many levels|permission denied/,
    },
    {
      literal: 'hostPath type check failed: /var/lib/kubelet',
      pattern: /failed: \/var\/lib\/kubelet(?:\/pods|\/device-plugins)?\/? is not a dir/,
    },
    { literal: 'failed to bindmount', pattern: /mount point \/var\/lib\/kubelet\/pods\/\S{1,300} does not exist/ },
    {
      literal: 'failed to bindmount containerDisk',
      pattern: /containerDisk \S{1,64}: Error: no such file or directory/,
    },
    ...HINTS,
    NEVER_CALLED,
  ],
  onMessage({ message, signature, groups: { link } }, snapshot) {
    const site = siteOf(snapshot, message);
    if (signature === NEVER_CALLED && (hasRunningGuest(snapshot) || syncFailureOf(snapshot, undefined)))
      return undefined;
    if (HINTS.includes(signature) && isHintRefuted(snapshot, site)) return undefined;
    const found = link ? behindLink(snapshot, site, link) : elsewhere(snapshot, site);
    const diagnosis: Diagnosis =
      signature === NEVER_CALLED || HINTS.includes(signature)
        ? { ...found, confidence: 'possible', role: 'suspect', of: 'domain-failure' }
        : found;
    const settled = settledByHost(snapshot, site, kubeletRootFault, diagnosis);
    return settled.role === 'suspect'
      ? { ...settled, title: settled.title.replace('kubelet keeps', 'kubelet may keep') }
      : settled;
  },
  check(snapshot) {
    const distribution = distributionOf(snapshot);
    if (!distribution || !ROOTS[distribution]) return [];
    // One guest that runs shows that the path has been fixed.
    if (hasRunningGuest(snapshot)) return [];
    const instances = snapshot.all('VirtualMachineInstance').filter(isFailingOnNode);
    if (instances.length === 0)
      return silentStartSuspects(
        snapshot,
        () => true,
        (site) => elsewhere(snapshot, site),
      );
    return instances.map((instance) => {
      const site = siteOf(snapshot, { about: refOf(instance) });
      return settledByHost(snapshot, site, kubeletRootFault, {
        ...elsewhere(snapshot, site),
        confidence: 'possible',
        subject: refOf(instance),
        role: 'suspect',
        of: 'domain-failure',
        course: { clearsWithin: 2 * MINUTE },
        evidence: [fieldEvidence(instance, 'status.phase', `${instance.status?.phase} on ${distribution}`)],
      });
    });
  },
  checkTitle: `The kubelet keeps its files in ${DEFAULT_KUBELET_ROOT}`,
  hosts: linuxHosts,
  judge({ linux }) {
    const fault = kubeletRootFault(linux);
    const root = kubeletRootOf(linux);
    if (fault === undefined && linux.kubelet) return { unseen: 'no kubelet is running' };
    const unlink = linux.kubelet?.defaultRootLink ? [sh`sudo unlink ${DEFAULT_KUBELET_ROOT}`] : [];
    return fromFault(fault, '', {
      // KubeVirt may have been told the other path, which the host cannot show.
      severity: 'warning',
      title: `The kubelet keeps its files in ${root}, and KubeVirt looks in ${DEFAULT_KUBELET_ROOT}.`,
      explanation: 'Unless virt-handler has been given that path, it will not find the volumes of VM pods.',
      fixes: [
        {
          title: 'With the node drained and the kubelet stopped, bind-mount it, and add the mount to /etc/fstab',
          risk: 'manual',
          actions: [
            ...unlink,
            sh`sudo mkdir -p ${DEFAULT_KUBELET_ROOT}`,
            sh`sudo mount --rbind ${root} ${DEFAULT_KUBELET_ROOT}`,
          ],
        },
      ],
      next: [
        {
          title: 'See which paths virt-handler mounts',
          actions: [kubectl`get daemonset -A -l kubevirt.io=virt-handler -o jsonpath='{..hostPath.path}'`],
        },
      ],
    });
  },
});
