import { listOf, sentences } from '../../base/words.ts';
import { classNameOf, defaultClassOf, defaultDiskClassOf, isDynamic } from '../../model/binding/classes.ts';
import { candidatesOf, outlookOf } from '../../model/binding/outlook.ts';
import { isVmKind } from '../../model/components.ts';
import { distributionOf } from '../../model/distribution.ts';
import { ancestorOf, descendantsOf } from '../../model/graph.ts';
import { DEFAULT_CLASS } from '../../snapshot/labels.ts';
import type { PersistentVolumeClaim } from '../../snapshot/objects/index.ts';
import { type Ref, refOf } from '../../snapshot/ref.ts';
import type { Snapshot } from '../../snapshot/snapshot.ts';
import { cite, defineRule, type Diagnosis, type Fix, kubectl, sh, type Trial } from '../kit/index.ts';
import { stateAccessMode } from '../kit/storage/cdi.ts';
import { KEEP_NO_STATE, nameStateClass, pendingClaims, pendingEvidence, recreateDisk } from '../kit/storage/claims.ts';

function trial(after: Snapshot): Trial | undefined {
  const chosen = defaultClassOf(after);
  return chosen && { works: true, result: `a PVC that names no class gets ${chosen.metadata.name}` };
}

/** CDI takes the access mode of a DataVolume that names none from the profile of its class. */
function lacksAccessMode(snapshot: Snapshot, subject: Ref | undefined, className: string): boolean {
  const disk = ancestorOf(snapshot, subject, 'DataVolume') ?? subject;
  const dataVolumes = disk ? descendantsOf(snapshot, disk, 'DataVolume') : [];
  const profile = snapshot.get('StorageProfile', undefined, className);
  const namesNone = dataVolumes.some(({ spec }) => spec?.storage && !spec.storage.accessModes?.length);
  return namesNone && profile !== undefined && !profile.status?.claimPropertySets?.length;
}

function makeDefault(snapshot: Snapshot, subject?: Ref): Fix {
  const dynamic = snapshot.all('StorageClass').filter((storageClass) => isDynamic(storageClass) !== false);
  const only = dynamic.length === 1 ? dynamic[0] : undefined;
  const target = { kind: 'StorageClass', name: only?.metadata.name ?? 'CLASS' };
  const mark = { type: 'annotate', target, values: { [DEFAULT_CLASS]: 'true' } } as const;
  if (only && lacksAccessMode(snapshot, subject, target.name)) {
    return {
      title: `Make ${target.name} the default StorageClass, and tell CDI its access mode; for shared storage say ReadWriteMany`,
      risk: 'manual',
      actions: [mark, stateAccessMode(snapshot, { kind: 'StorageProfile', name: target.name })],
    };
  }
  if (only) return { title: `Make ${target.name} the default StorageClass`, risk: 'safe', actions: [mark], trial };
  if (dynamic.length > 1) return { title: 'Make one StorageClass the default', risk: 'manual', actions: [mark] };
  const actions = distributionOf(snapshot) === 'MicroK8s' ? [sh`microk8s enable hostpath-storage`] : [mark];
  return {
    title: 'Install a storage provisioner if there is none, and make its StorageClass the default',
    risk: 'manual',
    actions,
  };
}

function diagnose(snapshot: Snapshot, subject: Ref | undefined): Diagnosis {
  const classes = snapshot.all('StorageClass').map(({ metadata }) => metadata.name);
  return {
    confidence: 'confirmed',
    subject,
    title: 'The disk names no StorageClass, and the cluster has no default one.',
    explanation: sentences(
      'Without a class nothing provisions a volume, and CDI cannot tell which access mode to ask for.',
      classes.length > 0 && `No class is marked as the default; the cluster has ${listOf(classes, 5)}.`,
    ),
    fixes: [makeDefault(snapshot, subject), recreateDisk(snapshot, subject, 'Or set storageClassName')],
    next: snapshot.isComplete('StorageClass')
      ? []
      : [{ title: 'List the classes', actions: [kubectl`get storageclass`] }],
  };
}

/** Said of a guest, these are virt-controller's words for the PVC that it would make itself. */
function forVmState(snapshot: Snapshot, subject: Ref): Diagnosis {
  return {
    ...diagnose(snapshot, subject),
    title: "The VM's persistent TPM or EFI state needs a StorageClass, and the cluster has no default one.",
    explanation:
      'KubeVirt keeps that state in a small PVC of its own, from vmStateStorageClass in its CR or else from the default class. A preference can turn persistence on too.',
    fixes: [
      makeDefault(snapshot),
      {
        title: 'Or name a class with shared Filesystem volumes for it',
        risk: 'manual',
        actions: [nameStateClass(snapshot)],
      },
      KEEP_NO_STATE,
    ],
  };
}

/** As opposed to a PVC that was meant for a volume made by hand. */
function wantsDefault(snapshot: Snapshot, claim: PersistentVolumeClaim): boolean {
  const asksForNone = claim.seen.form === 'whole' && claim.spec?.storageClassName === '';
  return !asksForNone && !claim.spec?.volumeName && candidatesOf(outlookOf(snapshot, claim)).length === 0;
}

function beforeInstall(snapshot: Snapshot): Diagnosis[] {
  if (!snapshot.isComplete('StorageClass') || defaultDiskClassOf(snapshot)) return [];
  return [
    {
      confidence: 'likely',
      severity: 'warning',
      title: 'The cluster has no default StorageClass.',
      explanation: 'KubeVirt installs without one, but a VM disk that names no class would stay Pending.',
      fixes: [makeDefault(snapshot)],
    },
  ];
}

export default defineRule({
  id: 'no-default-storage-class',
  summary: 'A disk names no StorageClass, and there is no default',
  tags: ['storage'],
  manual: {
    see: 'A DataVolume with ErrClaimNotValid and no PVC, or a Pending PVC with `no persistent volumes available for this claim and no storage class is set`.',
    why: 'Neither KubeVirt nor CDI brings storage, and a cluster made with kubeadm has none.',
    confirm: '`kubectl get storageclass` shows no class marked (default).',
    fix: 'Install a provisioner and mark its class as the default, or name a class in the disk. Before Kubernetes 1.26, a PVC made earlier must be re-created.',
  },
  sources: [cite.file('cdi', 'pkg/controller/datavolume/util.go'), cite.issue('kubevirt', 11924)],
  layer: 'workload',
  course: 'lasting',
  explains: ['unbound-claim', 'unschedulable', 'import-failure'],
  signatures: [
    { literal: 'no storageClass to choose profile' },
    { literal: 'missing accessMode and no' },
    { literal: 'DataVolume spec is missing accessMode', unless: /StorageProfile/ },
    { literal: 'no default storage class found', unless: /continuing with/ },
    { literal: 'no accessMode specified and StorageClass not found' },
    { literal: 'and no storage class is set' },
  ],
  onMessage({ message: { about }, signature }, snapshot) {
    const isFromCdi = signature.literal !== 'and no storage class is set';
    if (isFromCdi ? defaultDiskClassOf(snapshot) : defaultClassOf(snapshot)) return undefined;
    if (about && isVmKind(about.kind) && signature.literal === 'no default storage class found')
      return forVmState(snapshot, about);
    const claim = snapshot.get('PersistentVolumeClaim', about?.namespace, about?.name);
    if (claim && (classNameOf(claim) || !wantsDefault(snapshot, claim))) return undefined;
    const ref = ancestorOf(snapshot, about, 'DataVolume');
    const named = snapshot.get('DataVolume', ref?.namespace, ref?.name)?.spec?.storage?.storageClassName;
    // CDI words it the same when the class that was named does not exist.
    if (named && snapshot.isAbsent({ kind: 'StorageClass', name: named })) return undefined;
    const diagnosis = diagnose(snapshot, about);
    if (named)
      return {
        ...diagnosis,
        confidence: 'likely',
        title: `CDI cannot find StorageClass ${named}, which the disk names.`,
      };
    return isFromCdi || snapshot.isComplete('PersistentVolume') ? diagnosis : { ...diagnosis, confidence: 'likely' };
  },
  check(snapshot) {
    if (snapshot.contents.plan?.action === 'install') return beforeInstall(snapshot);
    if (defaultClassOf(snapshot)) return [];
    return pendingClaims(snapshot)
      .filter((claim) => classNameOf(claim) === '' && wantsDefault(snapshot, claim))
      .map((claim) => ({
        ...diagnose(snapshot, refOf(claim)),
        confidence:
          snapshot.isComplete('PersistentVolume') && snapshot.isComplete('StorageClass') ? 'confirmed' : 'likely',
        evidence: [pendingEvidence(claim)],
      }));
  },
});
