import { MINUTE } from '../../base/duration.ts';
import { eitherOf, sentences } from '../../base/words.ts';
import { classNameOf, defaultClassOf, isDynamic } from '../../model/binding/classes.ts';
import type { VolumeMatch } from '../../model/binding/match.ts';
import { candidatesOf, type Outlook, outlookOf } from '../../model/binding/outlook.ts';
import { hasConsumer } from '../../model/readiness/storage.ts';
import type { PersistentVolumeClaim } from '../../snapshot/objects/index.ts';
import { refOf } from '../../snapshot/ref.ts';
import type { Snapshot } from '../../snapshot/snapshot.ts';
import { cite, defineRule, type Diagnosis, type Fix, getYaml } from '../kit/index.ts';
import {
  describeClaims,
  isFilledByCdi,
  isScratchClaim,
  pendingClaims,
  pendingEvidence,
  recreateDisk,
  saidOfClaim,
} from '../kit/storage/claims.ts';
import { mismatchOf, mismatchTable, REQUIREMENT_NAMES } from './shared/mismatches.ts';

const NO_MATCH =
  /no persistent volumes available|VolumeMismatch|no volume plugin matched|didn't find available persistent volumes/;

function needsHandMadeVolume(snapshot: Snapshot, claim: PersistentVolumeClaim, outlook: Outlook): boolean {
  const { prospect, storageClass, matches } = outlook;
  const className = classNameOf(claim);
  const hasCandidates = candidatesOf(outlook).length > 0;
  if (prospect === 'class-missing') return matches.some(({ volume }) => classNameOf(volume) === className);
  if (prospect === 'binds' || prospect === 'provisioned') return false;
  if (className === '' && !claim.spec?.volumeName) {
    const isDeliberate =
      claim.spec?.storageClassName === '' && (claim.seen.form === 'whole' || defaultClassOf(snapshot));
    if (!hasCandidates && !isDeliberate) return false;
  }
  if (prospect === 'no-match') return true;
  if (prospect === 'unknown') return hasCandidates && saidOfClaim(snapshot, claim, NO_MATCH) !== undefined;
  const isStatic = storageClass !== undefined && isDynamic(storageClass) === false;
  const isNoneLeft = snapshot.isComplete('PersistentVolume') && matches.every(({ unmet }) => unmet.length > 0);
  return isStatic && isNoneLeft && hasConsumer(claim, snapshot);
}

function fixesFor(snapshot: Snapshot, claim: PersistentVolumeClaim, closest: VolumeMatch | undefined): Fix[] {
  const create: Fix = {
    title: 'Create a PersistentVolume that matches the PVC; it then binds by itself',
    risk: 'manual',
  };
  if (closest?.volume.status?.phase === 'Released' && closest.unmet.length === 1) {
    const actions = [
      { type: 'merge-patch', target: refOf(closest.volume), patch: { spec: { claimRef: null } } } as const,
    ];
    return [{ title: 'If the new PVC may have the old data, free the volume', risk: 'manual', actions }, create];
  }
  const isFree = closest !== undefined && !closest.unmet.includes('free');
  return [
    create,
    recreateDisk(
      snapshot,
      refOf(claim),
      isFree ? 'Or ask for what the volume offers' : 'Or use a StorageClass that provisions volumes',
    ),
  ];
}

function describeMiss(
  claim: PersistentVolumeClaim,
  closest: VolumeMatch | undefined,
): Pick<Diagnosis, 'title' | 'explanation' | 'next'> {
  const { name } = claim.metadata;
  if (!closest) {
    const wanted = claim.spec?.volumeName;
    return {
      title: wanted
        ? `PVC ${name} names volume ${wanted}, which does not exist.`
        : `There is no free volume for PVC ${name}, and nothing provisions one.`,
      explanation: wanted
        ? 'A PVC that sets volumeName binds to that volume or to none.'
        : `Its storage class is ${classNameOf(claim) || 'empty'}, so it can only bind to a PersistentVolume made by hand, one for each PVC.`,
    };
  }
  const volume = closest.volume.metadata.name;
  if (closest.unmet.length > 0) {
    return {
      title: `PVC ${name} cannot bind: the closest volume, ${volume}, ${mismatchOf(closest, claim)}.`,
      explanation: sentences(
        'Nothing provisions volumes for this PVC, so one that exists must meet all that it asks for.',
        closest.unmet.includes('free') &&
          'A volume serves one PVC only, and stays reserved by its claimRef even after that PVC is deleted.',
      ),
    };
  }
  const suspects = closest.unknown.map((requirement) => REQUIREMENT_NAMES[requirement]);
  const { capacity, accessModes } = closest.volume.spec ?? {};
  return {
    title: `PVC ${name} asks for something that the free volume ${volume} does not offer.`,
    explanation: sentences(
      `The mismatch is in its ${eitherOf(suspects)}, which kubectl does not print for a Pending PVC.`,
      capacity?.storage !== undefined &&
        accessModes &&
        `The volume offers ${capacity.storage}, ${accessModes.join('+')}.`,
    ),
    next: [{ title: 'Compare the two', actions: [getYaml(refOf(claim)), getYaml(refOf(closest.volume))] }],
  };
}

function diagnose(snapshot: Snapshot, claim: PersistentVolumeClaim): Diagnosis[] {
  const outlook = outlookOf(snapshot, claim);
  if (isScratchClaim(claim) || isFilledByCdi(claim) || !needsHandMadeVolume(snapshot, claim, outlook)) return [];
  const candidates = claim.spec?.volumeName ? outlook.matches : candidatesOf(outlook);
  const [closest] = candidates;
  const said = saidOfClaim(snapshot, claim, NO_MATCH);
  const isDecided = closest?.unmet.length !== 0 && snapshot.isComplete('PersistentVolume');
  return [
    {
      ...describeMiss(claim, closest),
      confidence: isDecided ? 'confirmed' : 'likely',
      subject: refOf(claim),
      // PVCs that miss the same volume in the same way have one cause.
      key: JSON.stringify([classNameOf(claim), claim.spec?.volumeName, closest?.volume.metadata.name, closest?.unmet]),
      evidence: [said ?? pendingEvidence(claim)],
      tables: mismatchTable(candidates, claim),
      fixes: fixesFor(snapshot, claim, closest),
    },
  ];
}

export default defineRule({
  id: 'no-matching-volume',
  summary: 'No existing volume fits the PVC, and nothing provisions one',
  tags: ['storage'],
  manual: {
    see: "A Pending PVC with FailedBinding or VolumeMismatch, or a pod that `didn't find available persistent volumes to bind`.",
    why: "A volume made by hand binds only if it is free, has the same class and volume mode, is large enough, offers every access mode, and matches the PVC's selector. A Released volume is not free.",
    confirm: 'Compare the PVC and the volume as YAML: `describe` hides what a Pending PVC asks for.',
    fix: 'Create a volume that matches, re-create the PVC to match the volume, or clear the claimRef of a Released volume.',
  },
  sources: [
    cite.file('kubernetes', 'staging/src/k8s.io/component-helpers/storage/volume/pv_helpers.go'),
    cite.schedulerPlugin('volumebinding/binder.go'),
  ],
  layer: 'workload',
  course: 'lasting',
  explains: ['unbound-claim', 'unschedulable'],
  check: (snapshot) => pendingClaims(snapshot).flatMap((claim) => diagnose(snapshot, claim)),
  signatures: [
    { literal: "didn't find available persistent volumes" },
    { literal: 'Cannot bind to requested volume', pattern: /requested volume "[^"]{1,253}": (?<reason>[^.]{1,120})/ },
    { literal: 'already bound to a different claim' },
    { literal: 'no volume plugin matched', pattern: /ProvisioningFailed|no-provisioner/ },
  ],
  onMessage: ({ message, groups: { reason } }, snapshot) => ({
    confidence: 'likely',
    // The scheduler says this of each node that lacks a volume, even when the node that has one is only full.
    role: 'suspect',
    of: 'unbound-claim',
    course: { clearsWithin: MINUTE },
    title: 'No free PersistentVolume matches the PVC, and nothing provisions one.',
    explanation: sentences(
      reason && `The controller's reason: ${reason}.`,
      'A volume made by hand must be Available, of the same class and volume mode, large enough, offer the access mode, and be on a node where the pod may run. An import needs a second one as scratch space.',
    ),
    fixes: [
      { title: 'Create a matching PersistentVolume, or use a StorageClass that provisions volumes', risk: 'manual' },
    ],
    next: [describeClaims(snapshot, message.about)],
  }),
});
