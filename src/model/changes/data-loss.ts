import { isDefined } from '../../base/collections.ts';
import { isKind, type Kind, type Resource } from '../../snapshot/objects/index.ts';
import { keyOf, objectName, type Ref, refOf } from '../../snapshot/ref.ts';
import { perSnapshot, type Snapshot } from '../../snapshot/snapshot.ts';
import { componentOf, isOperatorKind } from '../components.ts';
import { claimNameOf } from '../dependencies.ts';
import { type Change, type Edit, isEdit } from './actions.ts';
import { targetsOf } from './edits.ts';

/** Deleting one of these deletes a VM or its data. An uninstall removes the CRDs, and all their objects with them. */
export const PRECIOUS_KINDS: readonly Kind[] = [
  'KubeVirt',
  'HyperConverged',
  'CDI',
  'Namespace',
  'VirtualMachine',
  'DataVolume',
  'PersistentVolumeClaim',
];

// What is allowed is listed, so that a new kind of fix is refused until someone has thought about it.
const DELETABLE = new Set(['Job', 'Pod']);
const RESTARTABLE = new Set(['VirtualMachine', 'Deployment', 'DaemonSet']);
const EDITABLE = new Set([
  ...RESTARTABLE,
  'KubeVirt',
  'HyperConverged',
  'CDI',
  'Namespace',
  'Node',
  'StorageClass',
  'StorageProfile',
]);
const FIELD_OF_LIFETIME = /finalizers|ownerReferences|deletionTimestamp|uninstallStrategy|dataVolumeTemplates/;

const beingDeleted = perSnapshot((snapshot) =>
  PRECIOUS_KINDS.flatMap((kind): readonly Resource[] => snapshot.all(kind)).filter(
    ({ metadata, status }) => metadata.deletionTimestamp ?? /^(?:Terminating|Deleting)$/.test(status?.phase ?? ''),
  ),
);

/** By the key of its owner: CDI's scratch space and ephemeral volumes go with their pod. */
const ownedClaims = perSnapshot(
  (snapshot) =>
    new Map(
      snapshot
        .all('PersistentVolumeClaim')
        .flatMap((claim) =>
          (claim.metadata.ownerReferences ?? []).map(({ kind, name }): [string, Ref] => [
            keyOf({ kind, namespace: claim.metadata.namespace, name }),
            refOf(claim),
          ]),
        ),
    ),
);

/** A claim that is being deleted lasts only as long as a pod uses it. */
function claimsHeldBy(snapshot: Snapshot, target: Ref): Ref[] {
  const user = snapshot.find(target.kind === 'VirtualMachine' ? { ...target, kind: 'VirtualMachineInstance' } : target);
  const names = isKind(user, 'VirtualMachineInstance')
    ? user.spec?.volumes?.map(claimNameOf)
    : isKind(user, 'Pod') && user.spec?.volumes?.map((volume) => volume.persistentVolumeClaim?.claimName);
  return (names || [])
    .filter(isDefined)
    .map((name) => ({ kind: 'PersistentVolumeClaim', namespace: target.namespace, name }));
}

export function editHazard(edit: Edit): string | undefined {
  if (!EDITABLE.has(edit.target.kind)) return `edits ${objectName(edit.target)}, on which data may depend`;
  const field = FIELD_OF_LIFETIME.exec(JSON.stringify({ ...edit, target: undefined, note: undefined }))?.[0];
  return field && `changes ${field} of ${objectName(edit.target)}, which can let data be deleted`;
}

function deletionHazard(snapshot: Snapshot, target: Ref): string | undefined {
  if (!DELETABLE.has(target.kind) || componentOf(target) === 'virt-launcher') return `deletes ${objectName(target)}`;
  const claim = ownedClaims(snapshot).get(keyOf(target));
  return claim && `deletes ${objectName(claim)} along with ${objectName(target)}`;
}

function directHazard(snapshot: Snapshot, change: Change): string | undefined {
  if (isEdit(change)) return editHazard(change);
  if (change.type === 'restart')
    return RESTARTABLE.has(change.target.kind) ? undefined : `restarts ${objectName(change.target)}`;
  if (change.type === 'delete-selected' && !DELETABLE.has(change.kind)) return `deletes ${change.kind} objects`;
  return targetsOf(snapshot, change)
    .map((target) => deletionHazard(snapshot, target))
    .find(isDefined);
}

/** Many a cluster has a namespace or claim that hangs for reasons of its own. Where that is not shown, it counts. */
function mayWaitForPlatform(snapshot: Snapshot, { kind, metadata, status, seen }: Resource): boolean {
  if (kind === 'Namespace') {
    const obstacles = (status?.conditions ?? []).filter((condition) => condition.status === 'True');
    return obstacles.length === 0 || obstacles.some(({ message = 'kubevirt' }) => /kubevirt|virt-|cdi-/.test(message));
  }
  if (kind !== 'PersistentVolumeClaim' || seen.form !== 'whole') return true;
  return (
    JSON.stringify(metadata).includes('kubevirt.io') ||
    snapshot.all('VirtualMachineInstance').some((instance) => instance.metadata.namespace === metadata.namespace)
  );
}

/** What a fix lets go on. */
export interface Reach {
  /** All that the cause holds up. */
  held: readonly Ref[];
  /** It brings back a part of KubeVirt or CDI, whose finalizers, webhooks and APIs any deletion may be waiting for. */
  revivesPlatform: boolean;
}

/** Why these changes could delete a VM, disk, claim or namespace, now or by unblocking it. Completes "it …". */
export function dataLossOf(snapshot: Snapshot, changes: readonly Change[], reach: Reach): string | undefined {
  const direct = changes.map((change) => directHazard(snapshot, change)).find(isDefined);
  const doomed = beingDeleted(snapshot);
  if (direct || doomed.length === 0) return direct;
  const targets = changes.flatMap((change) => targetsOf(snapshot, change));
  const namespaces = targets.map(({ namespace = '' }) => ({ kind: 'Namespace', name: namespace }));
  const claims = targets.flatMap((target) => claimsHeldBy(snapshot, target));
  const touched = new Set([...reach.held, ...targets, ...namespaces, ...claims].map(keyOf));
  const first = doomed.find(
    (object) => touched.has(keyOf(refOf(object))) || (reach.revivesPlatform && mayWaitForPlatform(snapshot, object)),
  );
  if (!first) return undefined;
  return isOperatorKind(first.kind)
    ? `lets the uninstall of ${first.kind} go on, which can delete every ${first.kind === 'CDI' ? 'DataVolume' : 'VM'}`
    : `may let the pending deletion of ${objectName(refOf(first))} go on`;
}
