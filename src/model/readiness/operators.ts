import { MINUTE } from '../../base/duration.ts';
import { parseVersion } from '../../base/version.ts';
import type { KubeVirt, Resource } from '../../snapshot/objects/index.ts';
import { ageOf, elapsedSince, shows } from '../../snapshot/sighting.ts';
import type { Snapshot } from '../../snapshot/snapshot.ts';
import { conditionAge, conditionOf, isTrue } from '../conditions.ts';
import { graphOf } from '../graph.ts';
import { imageVersion, installationOf, workloadRef } from '../installation.ts';
import { cellOf, done, failed, isBehind, progressing, type Readiness, unknown } from './state.ts';

const TAKEOVER = 2 * MINUTE;

type Judge = (object: Resource) => Readiness;

/** The CR says nothing of the operator's own rollout, and notices a broken component only a while later. */
function hasUnreadyWorkload(resource: Resource, snapshot: Snapshot, judge: Judge): boolean {
  return graphOf(snapshot)
    .of(resource)
    .children.some(({ object }) => {
      const state = object && object.kind !== 'Job' ? judge(object).state : 'done';
      return state === 'progressing' || state === 'failed';
    });
}

/** A new operator is ready some 20 seconds before it has the lease and first writes to the CR. */
function awaitsNewOperator(snapshot: Snapshot): boolean {
  const { namespace, name } = workloadRef(snapshot, 'virt-operator');
  const operator = snapshot.get('Deployment', namespace, name);
  const { spec, status } = installationOf(snapshot).object ?? {};
  const [container] = operator?.spec?.template?.spec?.containers ?? [];
  if (!operator || !container || spec?.imageTag || !parseVersion(status?.targetKubeVirtVersion)) return false;
  const stated = container.env?.find((variable) => variable.name === 'KUBEVIRT_VERSION')?.value;
  if (parseVersion(stated) && stated !== status?.targetKubeVirtVersion) return true;
  // A mirror's tag may never be what the operator calls itself.
  const tag = imageVersion(container.image);
  const isNew = (elapsedSince(operator, conditionOf(operator, 'Progressing')?.lastUpdateTime) ?? Infinity) < TAKEOVER;
  return isNew && tag !== undefined && tag !== status?.operatorVersion && tag !== status?.targetKubeVirtVersion;
}

function isUpgrading(resource: KubeVirt): boolean {
  const { status = {} } = resource;
  return (
    status.observedKubeVirtVersion !== status.targetKubeVirtVersion ||
    status.observedDeploymentID !== status.targetDeploymentID ||
    conditionOf(resource, 'Available')?.reason === 'UpdateInProgress'
  );
}

/** KubeVirt, CDI and HyperConverged share these conditions. Their phase stays `Deployed` through upgrades and outages. */
export function operatorReadiness(resource: KubeVirt, snapshot: Snapshot, judge: Judge): Readiness {
  const phase = resource.status?.phase ?? cellOf(resource, 'PHASE') ?? '';
  const available = conditionOf(resource, 'Available');
  if (phase.startsWith('Delet')) return progressing(phase, conditionAge(resource, 'Available'));
  if (phase === 'Error' || available?.reason === 'DeploymentFailed') return failed(available?.reason ?? phase);
  if (phase === 'Deploying') return progressing(phase, ageOf(resource));
  if (!available) {
    if (phase === '')
      return shows(resource, 'status') || resource.seen.cells ? progressing('no status', ageOf(resource)) : unknown();
    return phase === 'Deployed' && !hasUnreadyWorkload(resource, snapshot, judge) ? unknown(phase) : progressing(phase);
  }
  if (isUpgrading(resource)) return progressing('Updating');
  if (available.status !== 'True') return progressing('not available', conditionAge(resource, 'Available'));
  if (isTrue(resource, 'Progressing') || isBehind(resource)) return progressing('Reconciling');
  if (isTrue(resource, 'Degraded')) return progressing('Degraded', conditionAge(resource, 'Degraded'));
  return hasUnreadyWorkload(resource, snapshot, judge) || (resource.kind === 'KubeVirt' && awaitsNewOperator(snapshot))
    ? progressing(`${phase}, rolling out`)
    : done(phase || 'Available');
}
