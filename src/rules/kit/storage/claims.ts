import { classNameOf } from '../../../model/binding/classes.ts';
import type { Action } from '../../../model/changes/actions.ts';
import { ancestorOf, graphOf } from '../../../model/graph.ts';
import { type Message, messagesAbout } from '../../../model/messages/index.ts';
import type { PersistentVolumeClaim, VirtualMachine } from '../../../snapshot/objects/index.ts';
import { type Ref, refOf } from '../../../snapshot/ref.ts';
import { perSnapshot, type Snapshot } from '../../../snapshot/snapshot.ts';
import {
  configureKubeVirt,
  describe,
  edit,
  type Evidence,
  fieldEvidence,
  type Fix,
  followedBy,
  inNamespace,
  kubectl,
  noted,
  type Step,
} from '../index.ts';

export function isScratchClaim({ metadata }: PersistentVolumeClaim): boolean {
  return metadata.name.endsWith('-scratch');
}

/** CDI fills a stand-in claim and then hands its volume over, so the claim itself is Pending by design. */
export function isFilledByCdi({ spec }: PersistentVolumeClaim): boolean {
  return (spec?.dataSourceRef ?? spec?.dataSource)?.apiGroup === 'cdi.kubevirt.io';
}

export function isBeingDeleted({ metadata, seen }: PersistentVolumeClaim): boolean {
  return metadata.deletionTimestamp !== undefined || seen.cells?.['STATUS'] === 'Terminating';
}

/** The status of a VM that is seen only as a row or a piece, and so without the disks that would say more. */
export function excerptStatusOf({ seen, status }: VirtualMachine): string | undefined {
  return seen.form === 'table' || seen.form === 'fragment'
    ? (status?.printableStatus ?? seen.cells?.['STATUS'])
    : undefined;
}

export const pendingClaims = perSnapshot((snapshot) =>
  snapshot.all('PersistentVolumeClaim').filter((claim) => claim.status?.phase === 'Pending' && !isBeingDeleted(claim)),
);

export function pendingEvidence(claim: PersistentVolumeClaim): Evidence {
  const name = classNameOf(claim);
  return fieldEvidence(claim, 'status.phase', name ? `Pending, class ${name}` : 'Pending');
}

/** What was said of the claim, or of what directly waits for it. */
export function saidOfClaim(snapshot: Snapshot, claim: PersistentVolumeClaim, pattern: RegExp): Message | undefined {
  const { ref, parents, children } = graphOf(snapshot).of(claim);
  return [ref, ...[...parents, ...children].map((vertex) => vertex.ref)]
    .flatMap((about) => messagesAbout(snapshot, about))
    .find(({ text, isSettled }) => !isSettled && pattern.test(text));
}

/** The seen claims that a pod or VM uses, or that an importer fills. */
export function claimsNear(snapshot: Snapshot, ref: Ref | undefined): PersistentVolumeClaim[] {
  if (!ref) return [];
  const pod = ref.kind === 'Pod' ? snapshot.get('Pod', ref.namespace, ref.name) : undefined;
  const names = pod?.spec?.volumes?.map(({ persistentVolumeClaim }) => persistentVolumeClaim?.claimName);
  const disks = graphOf(snapshot)
    .at(ref)
    .children.filter((child) => /^(?:DataVolume|PersistentVolumeClaim)$/.test(child.ref.kind));
  return (names ?? disks.map((disk) => disk.ref.name)).flatMap(
    (name) => snapshot.get('PersistentVolumeClaim', ref.namespace, name) ?? [],
  );
}

function templateOwnerOf(snapshot: Snapshot, dataVolume: Ref): Ref | undefined {
  const owner = snapshot.find(dataVolume)?.metadata.ownerReferences?.[0];
  return owner?.kind === 'VirtualMachine'
    ? { kind: owner.kind, namespace: dataVolume.namespace, name: owner.name }
    : undefined;
}

/** Nearly all of a claim's spec, and all of a DataVolume's, is immutable. */
export function recreateDisk(snapshot: Snapshot, about: Ref | undefined, change: string): Fix {
  const dataVolume = ancestorOf(snapshot, about, 'DataVolume');
  const disk = dataVolume ?? (about?.kind === 'PersistentVolumeClaim' ? about : undefined);
  if (!disk) return { ...followedBy(change, ', and create the DataVolume or PVC again'), risk: 'manual' };
  const vm = dataVolume && templateOwnerOf(snapshot, dataVolume);
  const remove = { type: 'delete', target: disk } as const;
  if (!vm) {
    const afterwards = `, then delete the ${dataVolume ? 'DataVolume' : 'PVC'} and create it again`;
    return { ...followedBy(change, afterwards), risk: 'manual', actions: [remove] };
  }
  return {
    ...followedBy(
      `${change} in the dataVolumeTemplates of VM ${vm.name}`,
      ', then delete the DataVolume so that it is made again',
    ),
    risk: 'manual',
    actions: [noted(edit(vm), 'spec.dataVolumeTemplates'), remove],
  };
}

export function describeClaims(snapshot: Snapshot, about: Ref | undefined): Step {
  const claim = claimsNear(snapshot, about).find(({ status }) => status?.phase !== 'Bound');
  const named = claim ? refOf(claim) : undefined;
  const target = about?.kind === 'PersistentVolumeClaim' ? about : named;
  return {
    title: "Read the claim's events, and see what it could bind to",
    actions: [target ? describe(target) : kubectl`${inNamespace(about)} describe pvc`, kubectl`get storageclass,pv`],
  };
}

/** Chooses the class of the PVC in which KubeVirt keeps a VM's TPM and EFI state. */
export function nameStateClass(snapshot: Snapshot): Action {
  const setting = { vmStateStorageClass: 'CLASS' };
  return configureKubeVirt(snapshot, { configuration: setting }, setting);
}

export const KEEP_NO_STATE: Fix = {
  title: 'Or, if the state need not survive a restart, set persistent: false for tpm and efi',
  risk: 'manual',
};
