import { unique } from '../base/collections.ts';
import { count, listOf } from '../base/words.ts';
import { isTrue } from '../model/conditions.ts';
import { claimNameOf } from '../model/dependencies.ts';
import { isGateOn } from '../model/feature-gates.ts';
import { attachmentsOf } from '../model/guests/attachments.ts';
import { isGuestSet, memberSpecOf, type SetEdit } from '../model/guests/planned-sets.ts';
import { plannedStopsOf } from '../model/guests/planned-stops.ts';
import { type Guest, isRedacted, isRunning, plannedEditsOf, templateOf } from '../model/guests/planned.ts';
import { IMAGE_VOLUME_GATE, needsImageVolume } from '../model/image-volumes.ts';
import { installationOf } from '../model/installation.ts';
import type { Assignment } from '../model/placement/index.ts';
import type { Plan } from '../snapshot/contents.ts';
import type { Tag } from '../rules/kit/index.ts';
import { isKind, type Pod } from '../snapshot/objects/index.ts';
import { objectName, qualifiedName, type Ref, refOf } from '../snapshot/ref.ts';
import { shows } from '../snapshot/sighting.ts';
import type { Snapshot } from '../snapshot/snapshot.ts';
import { sizingRefsOf } from './admission.ts';
import { doubtAbout } from './future.ts';
import { namedBy } from './launcher-admission.ts';
import { MOST_NEW_MEMBERS } from './members.ts';
import { CHARGED_KINDS, isScoped, isUncounted } from './quota.ts';
import { type Found, type Topic, unknownRuntimes, unseen, withId } from './scenario.ts';
import { keepsState } from './state-claims.ts';

export interface AppliedChanges {
  /** With the settings among the manifests applied. */
  present: Snapshot;
  plan: Plan;
  guests: readonly Guest[];
  /** The guests that are new or edited. */
  changed: readonly Guest[];
  sets: readonly SetEdit[];
  /** Running VMs that are not among the manifests, and that the settings there would keep from starting. */
  bystanders: readonly Guest[];
  launchers: ReadonlyMap<Guest, Pod>;
  targets: readonly Ref[];
  newDisks: number;
  assignments: readonly Assignment[];
}

function unseenAmong(snapshot: Snapshot, refs: readonly Ref[]): string | undefined {
  const missing = refs.filter((ref) => !snapshot.find(ref) && !snapshot.isAbsent(ref));
  return missing.length > 0 ? `${listOf(unique(missing.map(objectName)))} not seen` : undefined;
}

function platformTopic({ present, targets }: AppliedChanges): Topic {
  const { ref, object, version } = installationOf(present);
  const isAvailable = isTrue(object, 'Available');
  const why = present.isAbsent(ref)
    ? 'it is not installed'
    : `its CR ${object ? 'does not say Available' : 'was not seen'}`;
  return {
    id: 'kubevirt',
    title: 'KubeVirt',
    detail: `${version ?? 'it'} is available`,
    unknown: isAvailable && object && shows(object, 'spec') ? undefined : why,
    claims: (found) =>
      found.holdsUp && !found.tags.includes('plan') && !targets.some((target) => found.affects(target)),
    // A fault elsewhere, such as on one node, need not touch these VMs.
    severity: isAvailable ? 'warning' : undefined,
  };
}

function isFaultOf({ tags, holdsUp, isForeseen }: Found, wanted: Tag): boolean {
  return tags.includes(wanted) && (holdsUp || isForeseen);
}

/** What lies between a VM that was accepted and its pod. */
function launcherTopics({ present, launchers, targets }: AppliedChanges): Topic[] {
  const homesOf = (refs: readonly { namespace?: string }[]): string[] =>
    unique(refs.flatMap(({ namespace }) => namespace ?? []));
  const namespacesOf = (names: readonly string[]): Ref[] => names.map((name) => ({ kind: 'Namespace', name }));
  const pods = [...launchers.values()];
  const [homes, podHomes] = [homesOf(targets), homesOf(pods.map(({ metadata }) => metadata))];
  const doubted = namespacesOf(podHomes).filter((ref) => {
    const namespace = present.find(ref);
    return namespace ? !shows(namespace, 'metadata.labels') : !present.isAbsent(ref);
  });
  return [
    {
      id: 'namespaces',
      title: 'Namespaces',
      detail: listOf(homes),
      unknown: unseenAmong(present, namespacesOf(homes)),
      severity: 'error',
      claims: withId('release-namespace-missing', 'namespace-terminating'),
    },
    {
      id: 'launchers',
      title: 'Service accounts, priority classes, LimitRanges and Pod Security',
      unknown:
        unseenAmong(present, pods.flatMap(namedBy)) ??
        unseen(present, ['LimitRange'], podHomes) ??
        (doubted.length > 0 ? `needs the labels of ${listOf(doubted.map(objectName))}` : undefined),
      claims: withId(
        'service-account-missing',
        'priority-class-refused',
        'limit-range-violated',
        'pod-security-rejected',
      ),
    },
  ];
}

function imageVolumeTopics({ present, launchers }: AppliedChanges): Topic[] {
  const isUsed = [...launchers.keys()].some((guest) => needsImageVolume(templateOf(guest).spec));
  if (!isUsed || !isGateOn(present, IMAGE_VOLUME_GATE)) return [];
  return [
    {
      id: 'image-volumes',
      title: 'Image volumes for containerDisks',
      unknown: unknownRuntimes(present),
      isOptional: true,
      claims: (found) => found.id === 'image-volume-unsupported' && found.isForeseen,
    },
  ];
}

/** It fails with the check that has the cause. */
function bystanderTopics({ bystanders }: AppliedChanges): Topic[] {
  const refs = bystanders.map(refOf);
  if (refs.length === 0) return [];
  return [
    {
      id: 'other-vms',
      title: 'VMs that are not among the manifests',
      consequence: `${listOf(refs.map(qualifiedName))} would keep running, but could not start again`,
      shares: (found) => found.isForeseen && refs.some((ref) => found.affects(ref)),
    },
  ];
}

function setTopics({ present, sets }: AppliedChanges): Topic[] {
  if (sets.length === 0) return [];
  const isHuge = sets.some(({ replicas, members }) => replicas - members.length > MOST_NEW_MEMBERS);
  const isPartial = sets.some(({ written }) => {
    const live = present.find(refOf(written));
    return live !== undefined && isGuestSet(live) && !memberSpecOf(live).template;
  });
  return [
    {
      id: 'sets',
      title: 'Pools and replica sets',
      detail: listOf(
        sets.map(
          ({ written, members, replicas }) =>
            `${written.metadata.name} has ${count(members.length, 'VM')} and asks for ${replicas}`,
        ),
      ),
      unknown:
        unseenAmong(
          present,
          sets.map(({ written }) => refOf(written)),
        ) ??
        (isPartial ? 'needs the present ones as YAML' : undefined) ??
        (isHuge ? `only the first ${MOST_NEW_MEMBERS} new VMs of each were tried` : undefined),
    },
  ];
}

function needTopics({ present, changed, launchers, newDisks, targets }: AppliedChanges): Topic[] {
  const namespaces = unique(targets.map(({ namespace }) => namespace));
  const specs = changed.map((guest) => ({ ...guest, spec: templateOf(guest).spec, status: undefined }));
  const networks = specs.flatMap(attachmentsOf).map(({ definition }) => definition);
  const makesClaims = newDisks > 0 || [...launchers.keys()].some((guest) => keepsState(present, guest));
  const needsClaims = makesClaims || specs.some(({ spec }) => spec.volumes?.some(claimNameOf));
  const quotas = present.all('ResourceQuota').filter(({ metadata }) => namespaces.includes(metadata.namespace));
  const scoped = quotas.filter(isScoped).map(({ metadata }) => metadata.name);
  const uncounted = quotas.filter(isUncounted).map(({ metadata }) => metadata.namespace);
  const unlisted =
    changed.length + newDisks > 0
      ? (unseen(present, ['ResourceQuota'], namespaces) ?? unseen(present, CHARGED_KINDS, uncounted))
      : undefined;
  return [
    {
      id: 'quota',
      title: 'Quota',
      detail: quotas.length > 0 ? `there is room in ${listOf(quotas.map(({ metadata }) => metadata.name))}` : undefined,
      unknown: unlisted ?? (scoped.length > 0 ? `${listOf(scoped)} has scopes, which are not modelled` : undefined),
      isOptional: !unlisted && scoped.length > 0,
      claims: withId('quota-exceeded', 'quota-needs-limits'),
    },
    {
      id: 'admission',
      title: 'Feature gates, API versions and instancetypes',
      unknown: unseenAmong(
        present,
        changed.flatMap((guest) => (isKind(guest, 'VirtualMachine') ? sizingRefsOf(guest) : [])),
      ),
      claims: (found) =>
        isFaultOf(found, 'admission') || (found.tags.includes('admission') && found.tags.includes('plan')),
    },
    {
      id: 'storage',
      title: 'Storage',
      detail: needsClaims ? undefined : 'no PVC is needed',
      unknown:
        (needsClaims ? unseen(present, ['PersistentVolumeClaim', 'DataVolume'], namespaces) : undefined) ??
        (makesClaims ? unseen(present, ['StorageClass', 'PersistentVolume']) : undefined),
      claims: (found) => found.holdsUp && found.tags.includes('storage'),
    },
    {
      id: 'networks',
      title: 'Networks',
      detail:
        networks.length > 0 ? `found ${listOf(unique(networks.map(qualifiedName)))}` : 'no Multus network is needed',
      unknown: unseenAmong(present, networks),
      claims: (found) => isFaultOf(found, 'network'),
    },
  ];
}

function editTopic({ present, guests, changed }: AppliedChanges): Topic {
  const edits = plannedEditsOf(present);
  const running = changed.filter((guest) => {
    const live = present.find(refOf(guest));
    return isKind(live, 'VirtualMachine') && isRunning(live);
  });
  const size = plannedStopsOf(present).reduce(
    (sum, stop) => sum + (stop.how === 'scales-in' ? stop.size : 0),
    running.length,
  );
  const namespaces = unique(guests.map(({ metadata }) => metadata.namespace));
  const isManaged = edits.some(({ live }) =>
    Object.keys(live.metadata.labels ?? {}).some((key) => key.includes('.fluxcd.io/')),
  );
  const isPartial = guests.some(
    ({ metadata }) => present.get('VirtualMachine', metadata.namespace, metadata.name)?.seen.form === 'table',
  );
  return {
    id: 'edits',
    title: 'Edits to running VMs',
    detail: size > 0 ? `${count(size, 'VM')} would change` : 'none',
    unknown: isPartial
      ? 'needs the present VMs as YAML'
      : (unseen(present, ['VirtualMachine'], namespaces) ??
        (isManaged ? unseen(present, ['Kustomization', 'HelmRelease']) : undefined)),
    claims: ({ tags }) => tags.includes('edit'),
  };
}

function redactionTopics({ present, guests }: AppliedChanges): Topic[] {
  const live = guests.flatMap(({ metadata }) => present.get('VirtualMachine', metadata.namespace, metadata.name) ?? []);
  const unknown = 'the bundle has it redacted, so it was taken as unchanged';
  return live.some(isRedacted)
    ? [{ id: 'redacted', title: 'Edits to cloud-init data and other free text', unknown, isOptional: true }]
    : [];
}

export function applyTopics(applied: AppliedChanges): Topic[] {
  const { present, plan, guests, sets, targets, assignments } = applied;
  const charts: Topic = {
    id: 'kind/HelmRelease',
    title: 'VMs made by a HelmRelease',
    unknown: 'only VMs that are written out are checked',
    isOptional: true,
  };
  const indirect = plan.manifests?.some(({ kind }) => kind === 'HelmRelease') ? [charts] : [];
  if (targets.length === 0)
    return [
      { id: 'vms', title: 'VMs and disks', detail: 'the manifests make none' },
      { id: 'admission', title: 'API versions', claims: withId('api-version-removed') },
      ...indirect,
    ];
  const fewest = assignments.reduce((least, { placement }) => Math.min(least, placement.candidates.length), Infinity);
  const placement: Topic = {
    id: 'placement',
    title: 'Nodes',
    detail:
      assignments.length > 0
        ? `${count(assignments.length, 'VM')} to start, launcher overhead included; at least ${fewest} of ${count(present.all('Node').length, 'node')} would do`
        : 'no VM would be started',
    unknown: doubtAbout(assignments, present),
    claims: ({ holdsUp }) => holdsUp,
  };
  const outOfSight: Topic = {
    id: 'sources',
    title: 'Images, import sources, Secrets and ConfigMaps',
    unknown: 'they are never fetched',
    isOptional: true,
  };
  return [
    platformTopic(applied),
    ...(guests.length + sets.length > 0 ? [editTopic(applied), ...redactionTopics(applied)] : []),
    ...setTopics(applied),
    ...launcherTopics(applied),
    ...imageVolumeTopics(applied),
    ...needTopics(applied),
    placement,
    ...bystanderTopics(applied),
    ...indirect,
    outOfSight,
  ];
}
