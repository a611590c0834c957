import { MINUTE } from '../../base/duration.ts';
import { classNameOf } from '../../model/binding/classes.ts';
import { conditionOf } from '../../model/conditions.ts';
import { distributionOf } from '../../model/distribution.ts';
import { messagesAbout, mentions } from '../../model/messages/index.ts';
import { stageOf } from '../../model/pods.ts';
import type { Pod } from '../../snapshot/objects/index.ts';
import { refOf } from '../../snapshot/ref.ts';
import { ageOf } from '../../snapshot/sighting.ts';
import type { Snapshot } from '../../snapshot/snapshot.ts';
import { cite, defineRule, type Diagnosis, kubectl } from '../kit/index.ts';
import { claimsNear, describeClaims, isFilledByCdi, pendingEvidence } from '../kit/storage/claims.ts';

/** `Error saving claim` is from Kubernetes itself. */
const SIGNS_OF_LIFE =
  /^(?:ProvisioningSucceeded|ProvisioningFailed(?!: Error saving claim))|Assuming an external populator/;

const isPopulated = mentions(/Assuming an external populator/);

/** A provisioner that runs picks up a PVC within seconds. */
const PATIENCE = 2 * MINUTE;

/** Where the PVC's events were not seen: its pod has been neither placed nor refused, so the scheduler waits for it. */
function fromSilence(snapshot: Snapshot, pod: Pod): Diagnosis[] {
  const isSilent = stageOf(pod) === 'scheduling' && pod.seen.form === 'describe' && !conditionOf(pod, 'PodScheduled');
  if (!isSilent || (ageOf(pod) ?? 0) < PATIENCE || messagesAbout(snapshot, refOf(pod)).length > 0) return [];
  return claimsNear(snapshot, refOf(pod))
    .filter((claim) => claim.status?.phase === 'Pending' && messagesAbout(snapshot, refOf(claim)).length === 0)
    .map((claim) => ({
      confidence: 'possible',
      role: 'suspect',
      of: 'unbound-claim',
      title: `The provisioner of ${classNameOf(claim) ? `StorageClass ${classNameOf(claim)}` : 'its class'} has not made the volume for PVC ${claim.metadata.name}.`,
      explanation:
        'The scheduler has not refused the pod, so it has chosen a node and waits for the volume. The provisioner is not running, or cannot give what the PVC asks for, such as ReadWriteMany.',
      subject: refOf(claim),
      age: ageOf(pod),
      evidence: [pendingEvidence(claim)],
      next: [describeClaims(snapshot, refOf(claim))],
    }));
}

export default defineRule({
  id: 'provisioner-not-answering',
  summary: "The StorageClass's provisioner does not make the volume",
  tags: ['storage'],
  manual: {
    see: 'A Pending PVC whose only event is ExternalProvisioning, repeated for minutes.',
    why: 'Kubernetes leaves the PVC to the provisioner that the class names. If that is not installed, is down, or has another name, nothing reports an error.',
    confirm: "Look for the provisioner's pod, and read its log.",
    fix: 'Install or fix the CSI driver, or correct the provisioner name in the class.',
  },
  sources: [
    cite.file('kubernetes', 'staging/src/k8s.io/component-helpers/storage/volume/pv_helpers.go'),
    cite.file('cdi', 'doc/cdi-populators.md'),
  ],
  layer: 'workload',
  course: { clearsWithin: PATIENCE },
  explains: ['unbound-claim', 'unschedulable'],
  signatures: [
    { literal: 'waiting for a volume to be created', pattern: /provisioner ["'](?<provisioner>[\w./-]{1,253})["']/ },
  ],
  check: (snapshot) => snapshot.all('Pod').flatMap((pod) => fromSilence(snapshot, pod)),
  onMessage({ message: { about }, groups: { provisioner = '' } }, snapshot) {
    const claim = snapshot.get('PersistentVolumeClaim', about?.namespace, about?.name);
    // CDI copies this event to the DataVolume, but not those in which the provisioner answers.
    const subjects = about?.kind === 'DataVolume' ? [{ ...about, kind: 'PersistentVolumeClaim' }, about] : [about];
    const said = subjects.flatMap((ref) => (ref ? messagesAbout(snapshot, ref) : []));
    if (claim?.status?.phase === 'Bound') return undefined;
    if ((claim && isFilledByCdi(claim)) || said.some(({ text }) => SIGNS_OF_LIFE.test(text))) return undefined;
    if (!about && isPopulated(snapshot)) return undefined;
    const hasStarted = said.some(({ reason }) => reason === 'Provisioning');
    const isAddOn = distributionOf(snapshot) === 'EKS' && provisioner.endsWith('.aws.com');
    return {
      confidence: claim ? 'likely' : 'possible',
      // Every PVC gets this event for as long as it is being provisioned, whatever then goes wrong.
      role: claim && !hasStarted ? 'cause' : 'suspect',
      of: 'unbound-claim',
      course: hasStarted ? { clearsWithin: 15 * MINUTE } : undefined,
      // A DataVolume's condition is as old as its wait for a first consumer.
      age: said.find(({ reason }) => reason === 'ExternalProvisioning')?.age,
      title: `Provisioner ${provisioner} ${hasStarted ? 'has started on the volume, but not finished' : 'has not picked up the PVC'}.`,
      explanation: hasStarted
        ? 'It has reported no error yet, so it is waiting for the storage behind it. A clone or restore can take that long.'
        : 'It has reported neither progress nor an error, so it is probably not installed, not running, or registered under another name.',
      fixes: [
        {
          title: isAddOn
            ? "Install the driver's EKS add-on, with its IAM role"
            : 'Install or fix the provisioner, or use another StorageClass',
          risk: 'manual',
        },
      ],
      next: [
        {
          title: 'Find its pod, and read the log',
          actions: [kubectl`get csidrivers`, kubectl`get pods -A | grep -iE 'csi|provisioner'`],
        },
      ],
    };
  },
});
