import { groupBy } from '../base/collections.ts';
import { distinctKind, isClusterScoped } from '../snapshot/kinds.ts';
import { isKind, type Migration, type Resource } from '../snapshot/objects/index.ts';
import { GENERATED_NAME_PREFIX, isSameRef, keyOf, type Ref, refOf } from '../snapshot/ref.ts';
import { shows } from '../snapshot/sighting.ts';
import { perSnapshot, type Snapshot } from '../snapshot/snapshot.ts';
import { type Component, componentOf, isCdiComponent, isKubeVirtComponent, platformOf } from './components.ts';
import { installationOf } from './installation.ts';
import { stageOf } from './pods.ts';

// Kubernetes draws generated suffixes from these characters, so that they spell no words.
const RANDOM = '[bcdfghjklmnpqrstvwxz2456789]';
const POD_OF_REPLICA_SET = new RegExp(`^(.+-${RANDOM}{8,10})-${RANDOM}{5}$`);
const REPLICA_SET = new RegExp(`^(.+)-${RANDOM}{8,10}$`);
const SUFFIX = /-[a-z0-9]{5}$/;
const SUFFIX_LENGTH = 5;

/** The dash before the suffix is lost where the prefix was cut. */
function stemOf(name: string): string {
  return name.slice(0, -SUFFIX_LENGTH - Number(SUFFIX.test(name)));
}

const migrationsByInstance = perSnapshot((snapshot) =>
  groupBy(snapshot.all('VirtualMachineInstanceMigration'), (migration) => keyOf(instanceOfMigration(migration))),
);

export function instanceOfMigration({ metadata, spec, seen }: Migration): Ref {
  return {
    kind: 'VirtualMachineInstance',
    namespace: metadata.namespace,
    name: spec?.vmiName ?? seen.cells?.['VMI'] ?? '',
  };
}

export function migrationsOf(snapshot: Snapshot, { namespace, name }: Ref): readonly Migration[] {
  return migrationsByInstance(snapshot).get(keyOf({ kind: 'VirtualMachineInstance', namespace, name })) ?? [];
}

export function instanceOfLauncher(snapshot: Snapshot, { namespace, name }: Ref, pod: Resource | undefined): Ref {
  const kind = 'VirtualMachineInstance';
  const { ownerReferences, annotations } = pod?.metadata ?? {};
  const stated = ownerReferences?.find((owner) => owner.kind === kind)?.name ?? annotations?.['kubevirt.io/domain'];
  if (stated) return { kind, namespace, name: stated };
  const stem = stemOf(name).slice('virt-launcher-'.length);
  const isCut = name.length >= GENERATED_NAME_PREFIX + SUFFIX_LENGTH;
  const isOwner = (instance: Resource): boolean =>
    instance.metadata.name.startsWith(stem) && isSameRef(refOf(instance), { ...refOf(instance), namespace });
  const whole = isCut ? snapshot.all(kind).find(isOwner) : undefined;
  return { kind, namespace, name: whole?.metadata.name ?? stem };
}

/** The pod of an earlier VMI, which the kubelet cannot clean up. The VMI that runs now does not wait for it. */
function isLeftOver(snapshot: Snapshot, { metadata }: Resource, { namespace, name }: Ref): boolean {
  const instance = snapshot.get('VirtualMachineInstance', namespace, name);
  const owner = metadata.ownerReferences?.find(({ kind }) => kind === instance?.kind)?.uid;
  const isOfAnother = Boolean(owner && instance?.metadata.uid && owner !== instance.metadata.uid);
  return isOfAnother && metadata.deletionTimestamp !== undefined && instance?.status?.phase === 'Running';
}

/** The VMI owns a migration's target pod too, but until it has moved, the migration is what waits for that pod. */
function ownerOfLauncher(snapshot: Snapshot, ref: Ref, pod: Resource | undefined): Ref | undefined {
  const instance = instanceOfLauncher(snapshot, ref, pod);
  if (!isKind(pod, 'Pod')) return instance;
  if (isLeftOver(snapshot, pod, instance)) return undefined;
  const stated = pod.metadata.annotations?.['kubevirt.io/migrationJobName'];
  const unfinished = migrationsOf(snapshot, instance).filter(({ status }) => status?.phase !== 'Succeeded');
  const isWaiting = stageOf(pod) !== 'running';
  const migration = unfinished.find(({ metadata, status }) =>
    stated ? metadata.name === stated : isWaiting && status?.phase !== 'Failed' && !shows(pod, 'metadata.annotations'),
  );
  if (migration) return refOf(migration);
  const unseen = { kind: 'VirtualMachineInstanceMigration', namespace: ref.namespace, name: stated ?? '' };
  return stated && isWaiting && !snapshot.isAbsent(unseen) ? unseen : instance;
}

function ownerOfPodByName(
  snapshot: Snapshot,
  { namespace, name }: Ref,
  component: Component | undefined,
): Ref | undefined {
  const at = (kind: string, owner: string): Ref => ({ kind, namespace, name: owner });
  if (component === 'install-job') return at('Job', stemOf(name));
  if (component === 'virt-handler') return at('DaemonSet', component);
  if (component === 'cdi-importer') return at('PersistentVolumeClaim', name.slice('importer-'.length));
  if (component === 'cdi-upload-server') return at('PersistentVolumeClaim', name.slice('cdi-upload-'.length));
  const replicaSet = POD_OF_REPLICA_SET.exec(name)?.[1];
  if (replicaSet) return at('ReplicaSet', replicaSet);
  if (isKubeVirtComponent(component) || isCdiComponent(component)) return at('Deployment', component ?? '');
  const stem = name.replace(/-(?:[a-z0-9]{5}|\d+)$/, '');
  return ['DaemonSet', 'StatefulSet', 'Job', 'ReplicaSet']
    .map((kind) => at(kind, stem))
    .find((owner) => snapshot.find(owner));
}

const unfilledDisks = perSnapshot((snapshot) =>
  groupBy(
    snapshot.all('DataVolume').filter(({ status }) => status?.phase !== 'Succeeded'),
    ({ metadata }) => metadata.namespace,
  ),
);

/** CDI names its temporary claim by the uid of the real one, which a table does not show. */
function targetOfStandIn(snapshot: Snapshot, ref: Ref): Ref | undefined {
  if (!/^(?:prime|tmp-pvc)-[\da-f]{8}-/.test(ref.name) || snapshot.isFromCluster) return undefined;
  const [only, other] = unfilledDisks(snapshot).get(ref.namespace) ?? [];
  return only && !other ? { ...ref, name: only.metadata.name } : undefined;
}

function ownerByName(snapshot: Snapshot, ref: Ref, component: Component | undefined): Ref | undefined {
  const namesake = (kind: string): Ref | undefined => (snapshot.find({ ...ref, kind }) ? { ...ref, kind } : undefined);
  switch (ref.kind) {
    case 'Pod':
      return ownerOfPodByName(snapshot, ref, component);
    case 'ReplicaSet': {
      const name = REPLICA_SET.exec(ref.name)?.[1] ?? component;
      return name ? { ...ref, kind: 'Deployment', name } : undefined;
    }
    case 'VirtualMachineInstance':
      return namesake('VirtualMachine');
    case 'PersistentVolumeClaim':
      return namesake('DataVolume') ?? targetOfStandIn(snapshot, ref);
    default:
      return undefined;
  }
}

/** The operators mark what they manage with labels, not with owner references. */
function installationOfWorkload(snapshot: Snapshot, ref: Ref): Ref | undefined {
  const platform = ref.kind === 'Pod' || ref.kind === 'ReplicaSet' ? undefined : platformOf(snapshot, ref);
  if (platform === 'KubeVirt') return installationOf(snapshot).ref;
  return platform && { kind: 'CDI', name: snapshot.all('CDI')[0]?.metadata.name ?? 'cdi' };
}

/** What made this object and waits for it: from its owner references or, where those were not seen, from its name. */
export function ownerOf(snapshot: Snapshot, ref: Ref): Ref | undefined {
  const object = snapshot.find(ref);
  const component = componentOf(ref);
  if (component === 'virt-launcher' && ref.kind === 'Pod') return ownerOfLauncher(snapshot, ref, object);
  if (isKind(object, 'VirtualMachineInstanceMigration')) {
    const instance = instanceOfMigration(object);
    return instance.name ? instance : undefined;
  }
  const installation = installationOfWorkload(snapshot, ref);
  if (installation) return snapshot.isAbsent(installation) ? undefined : installation;
  const owners = object?.metadata.ownerReferences ?? [];
  const owner = owners.find(({ controller }) => controller) ?? owners[0];
  if (!owner) return ownerByName(snapshot, ref, component);
  // A static pod names its node as its owner, but the node does not wait for it.
  if (owner.kind === 'Node') return undefined;
  const kind = distinctKind(owner.kind, owner.apiVersion);
  return { kind, namespace: isClusterScoped(kind) ? undefined : ref.namespace, name: owner.name };
}
