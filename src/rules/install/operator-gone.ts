import { MINUTE } from '../../base/duration.ts';
import { installationOf, workloadRef } from '../../model/installation.ts';
import { componentOf } from '../../model/components.ts';
import { refOf } from '../../snapshot/ref.ts';
import type { KubeVirt } from '../../snapshot/objects/index.ts';
import { elapsedSince } from '../../snapshot/sighting.ts';
import { perSnapshot, type Snapshot } from '../../snapshot/snapshot.ts';
import { cite, defineRule, type Diagnosis, fieldEvidence, kubectl } from '../kit/index.ts';
import { applyOperatorManifest } from './shared/manifests.ts';

const STATES = { confirmed: 'is', likely: 'seems to be', possible: 'may be' };

const isOperatorGone = perSnapshot((snapshot): boolean | undefined => {
  const operator = workloadRef(snapshot, 'virt-operator');
  const isSeen = (kind: string): boolean =>
    snapshot.all(kind).some((object) => componentOf(refOf(object)) === 'virt-operator');
  if (isSeen('Deployment') || isSeen('Pod')) return false;
  return (
    snapshot.isAbsent(operator) || snapshot.isAbsent({ kind: 'Namespace', name: operator.namespace ?? '' }) || undefined
  );
});

function stuckFinalizer(snapshot: Snapshot, confidence: Diagnosis['confidence']): Diagnosis {
  const subject = installationOf(snapshot).ref;
  const isHomeless = snapshot.isAbsent({ kind: 'Namespace', name: subject.namespace ?? '' });
  return {
    confidence,
    key: 'finalizer',
    title: `The KubeVirt CR cannot be deleted: its finalizer waits for virt-operator, which ${STATES[confidence]} gone.`,
    explanation:
      'When the operator is deleted before the CR, nothing cleans up and removes the finalizer foregroundDeleteKubeVirt.',
    subject,
    role: 'suspect',
    of: 'stuck-uninstall',
    fixes: [
      {
        title: 'Reinstall the same operator and let it finish the uninstall, which deletes every VM',
        risk: 'manual',
        actions: [applyOperatorManifest(snapshot)],
      },
      {
        title: 'Or remove the finalizer, and clean up CRDs, webhooks and APIServices by hand',
        risk: 'manual',
        actions: [
          ...(isHomeless ? [kubectl`create namespace ${subject.namespace ?? ''}`] : []),
          kubectl`delete validatingwebhookconfiguration virt-operator-validator --ignore-not-found`,
          { type: 'merge-patch', target: subject, patch: { metadata: { finalizers: null } } },
        ],
      },
    ],
  };
}

function ofDeleted(snapshot: Snapshot, resource: KubeVirt, isGone: boolean): Diagnosis[] {
  const { finalizers, deletionTimestamp } = resource.metadata;
  const evidence = [
    finalizers
      ? fieldEvidence(resource, 'metadata.finalizers', `being deleted, with finalizers ${finalizers.join(', ')}`)
      : fieldEvidence(resource, 'status.phase', 'Deleting'),
  ];
  if (isGone) return [{ ...stuckFinalizer(snapshot, 'confirmed'), evidence }];
  // An operator that runs leaves this phase within seconds.
  if (resource.status?.phase?.startsWith('Deploy')) return [{ ...stuckFinalizer(snapshot, 'likely'), evidence }];
  if (snapshot.isFromCluster) return [];
  const age = elapsedSince(resource, deletionTimestamp);
  const course = age === undefined ? undefined : { clearsWithin: 5 * MINUTE };
  return [{ ...stuckFinalizer(snapshot, 'possible'), evidence, age, course }];
}

export default defineRule({
  id: 'operator-gone',
  summary: 'The KubeVirt CR has no virt-operator to act on it',
  manual: {
    see: 'The CR never gets a status, or its deletion hangs on the finalizer foregroundDeleteKubeVirt.',
    why: 'Only virt-operator installs, renews certificates and removes that finalizer. It was never applied, or was deleted before the CR.',
    confirm: '`kubectl get deployments -A -l kubevirt.io=virt-operator` shows nothing.',
    fix: 'Apply the operator manifest of the same version. As a last resort in an uninstall, remove the finalizer.',
  },
  sources: [
    cite.issue('kubevirt', 5572),
    cite.issue('kubevirt', 1491),
    cite.userGuide('cluster_admin/updating_and_deletion'),
  ],
  layer: 'platform',
  course: 'lasting',
  signatures: [
    { literal: 'object is being deleted: kubevirts.kubevirt.io' },
    { literal: 'changes to resource kubevirt which is currently being deleted' },
    { literal: 'while custom resource definition is terminating', pattern: /kubevirt(?:-cr|s\.)/ },
    { literal: 'foregroundDeleteKubeVirt in ', pattern: /finalizers remaining/ },
  ],
  onMessage: (_, snapshot) => (isOperatorGone(snapshot) === false ? undefined : stuckFinalizer(snapshot, 'likely')),
  check(snapshot) {
    const { object: resource } = installationOf(snapshot);
    const isGone = resource && isOperatorGone(snapshot);
    if (!resource || isGone === false) return [];
    const { deletionTimestamp, finalizers = [] } = resource.metadata;
    if ((deletionTimestamp && finalizers.length > 0) || resource.status?.phase === 'Deleting')
      return ofDeleted(snapshot, resource, isGone === true);
    if (!isGone || resource.seen.form === 'fragment') return [];
    return [
      {
        confidence: 'confirmed',
        title: `No virt-operator runs in namespace ${resource.metadata.namespace}, so nothing acts on the KubeVirt CR.`,
        explanation:
          'Without it nothing is installed or repaired, and the certificates of the other components expire within a day.',
        subject: refOf(resource),
        role: 'suspect',
        of: 'not-ready',
        evidence: [fieldEvidence(resource, 'metadata.namespace', 'this namespace has no Deployment virt-operator')],
        fixes: [
          {
            title: "Apply the operator manifest, or move the CR to the operator's namespace",
            risk: 'manual',
            actions: [applyOperatorManifest(snapshot)],
          },
        ],
      },
    ];
  },
});
