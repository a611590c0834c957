import { InputError } from '../base/errors.ts';
import { isAtLeast, parseVersion } from '../base/version.ts';
import { count, listOf } from '../base/words.ts';
import { BETA_ON_SINCE, isTurnedOnByUpgrade } from '../model/feature-gates.ts';
import { BETA_GATES } from '../model/gate-names.ts';
import { plannedGuestsOf, templateOf } from '../model/guests/planned.ts';
import { OUTDATED_LAUNCHER, workloadUpdateMethodsOf } from '../model/guests/workload-updates.ts';
import { harvesterReleaseOf, isLaterHarvesterRelease } from '../model/harvester/release.ts';
import { needsImageVolume } from '../model/image-volumes.ts';
import { installationOf } from '../model/installation.ts';
import { readinessOf } from '../model/readiness/index.ts';
import { minorsBetween, newestPatchOf, stopsOnTheWay } from '../model/releases.ts';
import { shippedByHarvester } from '../model/versions/shipped.ts';
import type { Plan } from '../snapshot/contents.ts';
import type { KubeVirt, VirtualMachineInstance } from '../snapshot/objects/index.ts';
import { refOf } from '../snapshot/ref.ts';
import { shows } from '../snapshot/sighting.ts';
import type { Snapshot } from '../snapshot/snapshot.ts';
import { componentPods, placementTopic, releaseName, releaseTopics } from './components.ts';
import { schedule, withPlan } from './future.ts';
import { harvesterSteps, harvesterTopics } from './harvester.ts';
import { type Mobility, mobilityOf } from './moves.ts';
import { manifestsOf, releaseOf } from './plan.ts';
import { type Scenario, type Topic, unknownRuntimes, unseen, withId } from './scenario.ts';
import { upgradeSteps } from './upgrade-steps.ts';

type Instances = readonly VirtualMachineInstance[];

function runningIn(present: Snapshot): Instances {
  return present.all('VirtualMachineInstance').filter(({ status }) => status?.phase === 'Running');
}

function outdated(instance: VirtualMachineInstance): VirtualMachineInstance {
  return {
    ...instance,
    metadata: { ...instance.metadata, labels: { ...instance.metadata.labels, [OUTDATED_LAUNCHER]: '' } },
  };
}

/** The range of Kubernetes versions is the planned release's, so it is no fault of the present install. */
const isOfRelease = withId('kubernetes-version-unsupported');

function healthTopic(present: Snapshot, resource: KubeVirt): Topic {
  const { state, status } = readinessOf(present, resource);
  const unsettled =
    state === 'done' ? undefined : `KubeVirt is not at rest (${status || 'state not seen'}); \`virtwhy wait\` first`;
  return {
    id: 'health',
    title: 'The present install',
    detail: 'every component is ready',
    unknown: unsettled ?? unseen(present, ['Deployment', 'DaemonSet'], [resource.metadata.namespace]),
    claims: (found) => found.holdsUp && !isOfRelease(found),
  };
}

function tallyOf(present: Snapshot, running: number, { immobile, unknown }: Mobility): string {
  if (running === 0) return 'none';
  const migrates = workloadUpdateMethodsOf(present).includes('LiveMigrate');
  const mobile = running - immobile.length - unknown;
  const parts = [
    mobile > 0 &&
      `${mobile} ${migrates ? 'would be live-migrated' : 'could migrate, but the CR does not ask for that'}`,
    immobile.length > 0 && `${immobile.length} cannot move`,
    unknown > 0 && `for ${unknown} the input does not show whether they can move`,
  ];
  return `of ${count(running, 'VM')}, ${parts.filter(Boolean).join('; ')}`;
}

function guestTopics(present: Snapshot, resource: KubeVirt, tally: string, isHarvester: boolean): Topic[] {
  const unknown =
    unseen(present, ['VirtualMachine', 'VirtualMachineInstance']) ??
    (shows(resource, 'spec') ? undefined : 'needs the KubeVirt CR as YAML');
  return [
    {
      id: 'features',
      title: 'Removed features and APIs',
      unknown,
      claims: withId('feature-removed', 'api-version-removed', 'network-resources-not-injected'),
    },
    {
      id: 'vms',
      title: 'Running VMs',
      detail: tally,
      unknown,
      // Harvester moves or stops every VM when it restarts the nodes, so none keeps its launcher.
      claims: isHarvester ? withId('upgrade-would-edit-vms') : withId('launchers-outdated', 'upgrade-would-edit-vms'),
      isPrediction: true,
    },
  ];
}

function defaultsTopics(present: Snapshot, future: Snapshot): Topic[] {
  const gates = [...BETA_GATES].filter((gate) => isTurnedOnByUpgrade(future, gate));
  if (gates.length === 0) return [];
  const usesImages =
    gates.includes('ImageVolume') && plannedGuestsOf(future).some((guest) => needsImageVolume(templateOf(guest).spec));
  const runtimes = unseen(present, ['Node']) ?? unknownRuntimes(present);
  return [
    {
      id: 'defaults',
      title: `New defaults of ${BETA_ON_SINCE}`,
      detail: `it turns on ${listOf(gates, gates.length)}, unless disabledFeatureGates lists them`,
      unknown: unseen(present, ['VirtualMachine', 'VirtualMachineInstance']) ?? (usesImages ? runtimes : undefined),
      claims: withId('upgrade-needs-image-volumes', 'upgrade-needs-new-images'),
    },
  ];
}

function pathTopic(from: string | undefined, to: string): Topic {
  const steps = minorsBetween(from, to);
  const [first] = from && steps === 1 ? stopsOnTheWay(from, to) : [to];
  return {
    id: 'path',
    title: 'One minor release at a time',
    detail: `${from} to ${to}${first === to ? '' : `; KubeVirt supports that only by way of ${first}`}`,
    unknown: steps === undefined ? 'the installed version was not seen' : undefined,
    claims: withId('version-skew'),
    severity: 'error',
    isPrediction: true,
  };
}

function bugsTopic(present: Snapshot, to: string): Topic {
  const newest = newestPatchOf(to);
  const isNewest = !to.includes('-') && isAtLeast(to, newest ?? to);
  const patch = isNewest ? 'virtwhy knows no newer patch' : `the newest patch that virtwhy knows is ${newest}`;
  const unlisted = unseen(present, ['VirtualMachine', 'VirtualMachineInstance']);
  return {
    id: 'known-bugs',
    title: 'Known bugs that these VMs would meet',
    detail: patch,
    unknown: newest ? unlisted && `${unlisted}; ${patch}` : `virtwhy does not know the bugs of ${to}`,
    isOptional: true,
    claims: ({ tags, holdsUp }) => tags.includes('known-bug') && !holdsUp,
  };
}

/** The minor releases on the way. */
function stopsBetween(from: string | undefined, to: string): string | undefined {
  const [start, steps] = [parseVersion(from), minorsBetween(from, to) ?? 0];
  if (start?.major !== 1 || steps < 2) return undefined;
  return `go through ${listOf(
    Array.from({ length: steps - 1 }, (_, index) => `v1.${start.minor + index + 1}`),
    6,
  )} first`;
}

/** The cluster as it is just after the new operator has started. */
function begun(
  present: Snapshot,
  object: KubeVirt,
  plan: Plan,
  from: string | undefined,
  running: Instances,
): Snapshot {
  const { version } = plan;
  const stale = from === version ? [] : running.map(outdated);
  const resource: KubeVirt = {
    ...object,
    spec: manifestsOf(plan, 'KubeVirt')[0]?.spec ?? object.spec,
    status: {
      ...object.status,
      operatorVersion: version,
      observedKubeVirtVersion: from,
      targetKubeVirtVersion: version,
      outdatedVirtualMachineInstanceWorkloads: stale.length,
    },
  };
  return present.edited([resource, ...stale]);
}

/** Harvester chooses the KubeVirt and the Kubernetes that come with it, and where their pods run. */
function harvesterScenario(present: Snapshot, object: KubeVirt, given: Plan, from: string, to: string): Scenario {
  const [shipped] = shippedByHarvester(to, 'kubevirt');
  const running = runningIn(present);
  const mobility = mobilityOf(present, running);
  const plan = { ...given, version: shipped, immobile: mobility.immobile, harvester: from, harvesterTarget: to };
  const unknown = `virtwhy does not know which one Harvester ${to} has`;
  return {
    future: withPlan(present, plan),
    targets: [refOf(object)],
    doing: `upgrading Harvester from ${from} to ${to}${shipped ? ` (KubeVirt ${shipped})` : ''}`,
    steps: harvesterSteps(from, to),
    topics: [
      {
        id: 'path',
        title: 'A supported step',
        detail: `${from} to ${to}`,
        claims: withId('harvester-upgrade-skips-release'),
      },
      ...harvesterTopics(present, from),
      ...(shipped
        ? [
            ...guestTopics(present, object, tallyOf(present, running.length, mobility), true),
            bugsTopic(present, shipped),
          ]
        : [{ id: 'release', title: 'KubeVirt version', unknown, isOptional: true }]),
      healthTopic(present, object),
    ],
  };
}

export function upgradeScenario(present: Snapshot, given: Plan): Scenario {
  const version = releaseOf(given) ?? '';
  const { ref, object, version: latest, previousVersion } = installationOf(present);
  const from = previousVersion ?? latest;
  const doing = `upgrading KubeVirt ${from ? `from ${from} ` : ''}to ${releaseName(version)}`;
  if (present.isAbsent(ref)) throw new InputError('KubeVirt is not installed there; run `virtwhy preflight install`');
  if (!object) {
    const topics = [{ id: 'health', title: 'The present install', unknown: 'the KubeVirt CR was not seen' }];
    return { future: present, targets: [ref], doing, topics };
  }
  const harvester = harvesterReleaseOf(present);
  if (harvester && given.version && isLaterHarvesterRelease(harvester, version))
    return harvesterScenario(present, object, given, harvester, version);
  const running = runningIn(present);
  const mobility = mobilityOf(present, running);
  const plan = { ...given, version, immobile: mobility.immobile, harvester };
  const started = begun(present, object, plan, from, running);
  const { snapshot, assignments } = schedule(started, componentPods(started, plan));
  const future = withPlan(snapshot, plan);
  const route = { from, to: version, running: running.length, canAllMove: mobility.immobile.length === 0 };
  const tally = tallyOf(started, running.length, mobility);
  return {
    future,
    targets: [refOf(object)],
    doing,
    upshot: stopsBetween(from, version),
    steps: harvester ? harvesterSteps(harvester, undefined) : upgradeSteps(started, plan, route),
    topics: [
      pathTopic(from, version),
      ...releaseTopics(present, version),
      placementTopic([...assignments.values()], snapshot),
      ...defaultsTopics(present, future),
      ...guestTopics(present, object, tally, harvester !== undefined),
      ...(harvester ? harvesterTopics(present, harvester) : []),
      bugsTopic(present, version),
      healthTopic(present, object),
    ],
  };
}
