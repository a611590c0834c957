import { MINUTE } from '../../base/duration.ts';
import { bindsOnFirstUse } from '../../model/readiness/storage.ts';
import { type Ref, refOf } from '../../snapshot/ref.ts';
import type { Snapshot } from '../../snapshot/snapshot.ts';
import { cite, defineRule, type Diagnosis, followedBy } from '../kit/index.ts';
import {
  describeClaims,
  KEEP_NO_STATE,
  nameStateClass,
  pendingClaims,
  pendingEvidence,
} from '../kit/storage/claims.ts';

const PREFIX = 'persistent-state-for-';

function diagnose(snapshot: Snapshot, subject: Ref | undefined): Diagnosis {
  return {
    confidence: 'likely',
    role: 'suspect',
    of: 'unbound-claim',
    subject,
    title: "The PVC for the VM's persistent TPM or EFI state cannot be created or bound.",
    explanation: `KubeVirt keeps that state in a small Filesystem PVC, ${PREFIX}…, and asks for ReadWriteMany if vmStateStorageClass is set. Block-only and node-local storage cannot give that.`,
    fixes: [
      {
        ...followedBy(
          'Name a class with shared Filesystem volumes, then delete the Pending PVC',
          ' and restart the VM',
        ),
        risk: 'manual',
        actions: [nameStateClass(snapshot)],
      },
      KEEP_NO_STATE,
    ],
    next: [describeClaims(snapshot, subject)],
  };
}

export default defineRule({
  id: 'vm-state-storage-unavailable',
  summary: 'A VM with persistent TPM or EFI state cannot get the PVC that holds it',
  tags: ['storage'],
  manual: {
    see: 'A VMI with BackendStorageNotReady or FailedBackendStorageCreate, and a Pending PVC named persistent-state-for-….',
    why: 'KubeVirt creates this PVC itself, in Filesystem mode, from vmStateStorageClass or the default class.',
    confirm: 'Describe that PVC.',
    fix: 'Set vmStateStorageClass to a class that offers ReadWriteMany Filesystem volumes, or turn persistence off.',
  },
  sources: [
    cite.file('kubevirt', 'pkg/storage/backend-storage/backend-storage.go'),
    cite.issue('kubevirt/user-guide', 912),
  ],
  layer: 'workload',
  course: { clearsWithin: 3 * MINUTE },
  explains: ['unbound-claim'],
  signatures: [
    { literal: 'BackendStorageNotReady' },
    { literal: 'FailedBackendStorage' },
    { literal: 'backend VM storage requires a backend storage class' },
  ],
  onMessage: ({ message }, snapshot) => diagnose(snapshot, message.about),
  check: (snapshot) =>
    pendingClaims(snapshot)
      .filter((claim) => claim.metadata.name.startsWith(PREFIX) && !bindsOnFirstUse(claim, snapshot))
      .map((claim) => ({ ...diagnose(snapshot, refOf(claim)), evidence: [pendingEvidence(claim)] })),
});
