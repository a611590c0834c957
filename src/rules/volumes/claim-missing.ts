import { groupBy } from '../../base/collections.ts';
import { sentences } from '../../base/words.ts';
import { graphOf, type Vertex } from '../../model/graph.ts';
import { isNotDone, isUnready } from '../../model/readiness/index.ts';
import { isKind, type VirtualMachine } from '../../snapshot/objects/index.ts';
import { type Ref, refOf } from '../../snapshot/ref.ts';
import { shows } from '../../snapshot/sighting.ts';
import { perSnapshot, type Snapshot } from '../../snapshot/snapshot.ts';
import { cite, defineRule, describe, type Diagnosis, fieldEvidence, inNamespace, kubectl } from '../kit/index.ts';
import { excerptStatusOf } from '../kit/storage/claims.ts';

const CLAIM = 'PersistentVolumeClaim';
const NAME = String.raw`(?<name>[a-z\d](?:[a-z\d.-]{0,251}[a-z\d])?)`;
const QUALIFIED = String.raw`(?:(?<namespace>[a-z\d-]{1,63})/)?${NAME}`;

const claimsByName = perSnapshot((snapshot) => groupBy(snapshot.all(CLAIM), ({ metadata }) => metadata.name));

/** Each use of a PVC by a pod or VM, by the PVC's name. */
const usesByName = perSnapshot((snapshot) =>
  groupBy(
    graphOf(snapshot).seen.flatMap((user) =>
      user.children.filter(({ ref }) => ref.kind === CLAIM).map((claim) => ({ user, claim })),
    ),
    ({ claim }) => claim.ref.name,
  ),
);

/** The subject of an event that has lost its object, if the paste shows just one VM. */
function onlyGuest(snapshot: Snapshot): Ref | undefined {
  const [only, other] =
    [snapshot.all('VirtualMachine'), snapshot.all('VirtualMachineInstance')].find((all) => all.length > 0) ?? [];
  return only && !other ? refOf(only) : undefined;
}

/** The status says that a PVC is missing, but not which. */
const UNNAMED: Diagnosis = {
  confidence: 'likely',
  role: 'symptom',
  of: 'unbound-claim',
  title: "A PVC that the VM uses does not exist in the VM's namespace.",
  explanation:
    'Its name is wrong, it is in another namespace, or the DataVolume that should create it has not done so.',
  fixes: [
    {
      title: "Create the PVC or DataVolume in the VM's namespace, or correct its name under volumes",
      risk: 'manual',
    },
  ],
};

/** What the status alone says of a VM whose spec was seen. Nothing where its disks were seen, and so can tell. */
function ofUnseenDisks(snapshot: Snapshot, vm: VirtualMachine): Diagnosis | undefined {
  const disks = graphOf(snapshot)
    .of(vm)
    .children.filter(({ ref }) => ref.kind === CLAIM || ref.kind === 'DataVolume');
  if (disks.length === 0) return UNNAMED;
  const [unseen, another] = disks.filter(({ object }) => !object);
  if (!unseen || disks.some(({ ref, object }) => snapshot.isAbsent(ref) || isNotDone(snapshot, object)))
    return undefined;
  const named = another ? undefined : diagnose(snapshot, unseen.ref);
  return named ? { ...named, confidence: 'likely', role: 'symptom' } : UNNAMED;
}

function fromStatus(snapshot: Snapshot, vm: VirtualMachine): Diagnosis[] {
  const status = excerptStatusOf(vm) ?? vm.status?.printableStatus ?? '';
  if (!/^Error(?:Pvc|DataVolume)NotFound$/.test(status)) return [];
  const diagnosis = excerptStatusOf(vm) ? UNNAMED : ofUnseenDisks(snapshot, vm);
  if (!diagnosis) return [];
  const subject = refOf(vm);
  return [
    {
      ...diagnosis,
      subject,
      evidence: [fieldEvidence(vm, 'status.printableStatus', status)],
      next: [
        {
          title: 'See which PVC it is, and which ones exist',
          actions: [describe(subject), kubectl`${inNamespace(subject)} get pvc,datavolumes`],
        },
      ],
    },
  ];
}

function makesIt({ object }: Vertex, name: string): boolean {
  if (isKind(object, 'VirtualMachine'))
    return object.spec?.dataVolumeTemplates?.some(({ metadata }) => metadata?.name === name) ?? false;
  return object?.kind === 'DataVolume';
}

/** A PVC that a quota refuses leaves no object and no event: only whoever applied it was told. */
const storageQuotas = perSnapshot((snapshot) =>
  groupBy(
    snapshot
      .all('ResourceQuota')
      .filter(({ spec, status }) =>
        Object.keys(status?.hard ?? spec?.hard ?? {}).some((name) =>
          /(?:requests\.storage|persistentvolumeclaims)$/.test(name),
        ),
      ),
    ({ metadata }) => metadata.namespace,
  ),
);

function hidesTemplates({ object }: Vertex): boolean {
  return isKind(object, 'VirtualMachine') && !shows(object, 'spec.dataVolumeTemplates');
}

function diagnose(snapshot: Snapshot, claim: Ref): Diagnosis | undefined {
  const { namespace, name } = claim;
  const namesakes = claimsByName(snapshot).get(name) ?? [];
  const isHere = namesakes.some(({ metadata }) => !namespace || (metadata.namespace ?? namespace) === namespace);
  // If something else should create the PVC, the fault is there.
  const { parents } = graphOf(snapshot).at(claim);
  const isDue = parents.some((parent) => makesIt(parent, name));
  if (isHere || isDue || snapshot.get('DataVolume', namespace, name)) return undefined;
  const elsewhere = namesakes[0]?.metadata.namespace;
  const quota = storageQuotas(snapshot).get(namespace)?.[0]?.metadata.name;
  const mayBeDue = !elsewhere && !snapshot.isAbsent({ ...claim, kind: 'DataVolume' });
  const isMakerHidden = snapshot.isUnread('DataVolume', namespace) || parents.some(hidesTemplates);
  return {
    confidence: isMakerHidden ? 'likely' : 'confirmed',
    role: mayBeDue && !snapshot.isAbsent(claim) ? 'suspect' : 'cause',
    of: 'unbound-claim',
    key: `${namespace}/${name}`,
    title: `PVC ${name} does not exist${namespace ? ` in namespace ${namespace}` : ''}.`,
    explanation: sentences(
      elsewhere && `There is one of that name in another namespace, ${elsewhere}.`,
      quota &&
        `The ResourceQuota ${quota} limits storage there: if the PVC was applied, it may have been refused for exceeding that quota.`,
      'A VM or pod can use only PVCs in its own namespace. It continues by itself once the PVC is there and bound.',
    ),
    fixes: [
      {
        title: elsewhere
          ? `Clone it into ${namespace} with a DataVolume, or create the workload in ${elsewhere}`
          : `Create the PVC or DataVolume ${name}, or correct the name under volumes`,
        risk: 'manual',
      },
      ...(quota
        ? [
            {
              title: 'If it is refused, raise the quota',
              risk: 'manual' as const,
              actions: [kubectl`${inNamespace(claim)} edit resourcequota ${quota}`],
            },
          ]
        : []),
    ],
    next: elsewhere
      ? []
      : [
          {
            title: 'Look for it in every namespace',
            actions: [kubectl`get pvc -A --field-selector ${`metadata.name=${name}`}`],
          },
          ...(mayBeDue
            ? [
                {
                  title: 'If a DataVolume should make it, see why it has not',
                  actions: [kubectl`${inNamespace(claim)} describe datavolume ${name}`],
                },
              ]
            : []),
        ],
  };
}

function fromUse(snapshot: Snapshot, { ref, object }: Vertex, claim: Vertex): Diagnosis[] {
  if (!object || object.metadata.deletionTimestamp || !snapshot.isAbsent(claim.ref) || !isUnready(snapshot, ref))
    return [];
  const diagnosis = diagnose(snapshot, claim.ref);
  return diagnosis
    ? [{ ...diagnosis, subject: ref, evidence: [fieldEvidence(object, 'spec', `uses PVC ${claim.ref.name}`)] }]
    : [];
}

export default defineRule({
  id: 'claim-missing',
  summary: 'A VM or pod refers to a PVC that does not exist in its namespace',
  tags: ['storage'],
  manual: {
    see: 'A VM in ErrorPvcNotFound with no launcher pod, or a Pending pod with `persistentvolumeclaim "x" not found`.',
    why: 'The name is wrong, the PVC was deleted or never made, or it is in another namespace. PVCs cannot be shared across namespaces.',
    confirm: 'List the PVCs of all namespaces.',
    fix: "Create or clone the PVC in the workload's namespace, or correct the name. No restart is needed.",
  },
  sources: [
    cite.file('kubevirt', 'pkg/virt-controller/watch/vmi/datavolumes.go'),
    cite.issue('kubevirt', 8860),
    cite.issue('harvester', 6207),
  ],
  layer: 'workload',
  course: 'lasting',
  explains: ['unschedulable', 'create-failure', 'unbound-claim'],
  signatures: [
    { literal: 'start virtual machine', pattern: new RegExp(`failed, persistentvolumeclaims "${NAME}" not found`) },
    { literal: 'NotFound', pattern: /^printable ?status: Error(?:Pvc|DataVolume)NotFound/i },
    { literal: 'does not exist, waiting for it to appear', pattern: new RegExp(`PVC ${QUALIFIED} does not exist`) },
    { literal: "didn't find PVC", pattern: new RegExp(`find PVC ${QUALIFIED}`) },
    { literal: 'persistentvolumeclaim "', pattern: new RegExp(`persistentvolumeclaim "${NAME}" not found`) },
    { literal: 'FailedPvcNotFound', pattern: new RegExp(`(?:PVC |claims "|atavolume )${QUALIFIED}"? not found`) },
    {
      literal: 'DataVolumeNotFound',
      pattern: new RegExp(`(?:DataVolume |kubevirt.io ")${QUALIFIED}"? (?:does not exist|not found)`),
    },
  ],
  onMessage({ message, groups: { name = '', namespace } }, snapshot) {
    if (!name) return UNNAMED;
    const user = usesByName(snapshot).get(name)?.[0]?.user.ref ?? onlyGuest(snapshot);
    const claim = { kind: CLAIM, name, namespace: namespace ?? message.about?.namespace ?? user?.namespace };
    // CDI creates its pod first and the scratch PVC after it, so the scheduler says this of nearly every import.
    if (name.endsWith('-scratch') && !snapshot.isAbsent(claim)) return undefined;
    const diagnosis = diagnose(snapshot, claim);
    return diagnosis && { ...diagnosis, subject: message.about ?? user };
  },
  check: (snapshot) => [
    ...[...usesByName(snapshot).values()].flat().flatMap(({ user, claim }) => fromUse(snapshot, user, claim)),
    ...snapshot.all('VirtualMachine').flatMap((vm) => fromStatus(snapshot, vm)),
  ],
});
