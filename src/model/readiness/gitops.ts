import { fieldAt } from '../../base/json.ts';
import type { Application, Condition, FluxObject } from '../../snapshot/objects/index.ts';
import { ageOf, shows } from '../../snapshot/sighting.ts';
import { conditionOf, isTrue } from '../conditions.ts';
import { cellOf, done, failed, isBehind, progressing, type Readiness, unknown } from './state.ts';

/** Flux says Ready=False too while it waits for something else, and tries again without end. */
const ONLY_WAITING =
  /^(?:Progressing|DependencyNotReady|SourceNotReady|HealthCheckCanceled|NoSourceArtifact)|dependency '|artifact not found|is not ready|health check failed after \S+ timeout|^HealthCheckFailed timeout|[Rr]econciliation in progress/;

/** A row of `helm list` has only the status of the release. */
function listedRelease({ status, message = '' }: Condition): Readiness {
  const state = message.split(' ').at(-1) ?? '';
  if (status === 'True') return done(state);
  return state === 'failed' ? failed(state) : progressing(state);
}

function withoutReady(object: FluxObject): Readiness {
  const released = conditionOf(object, 'Released');
  if (released && object.seen.form === 'table') return listedRelease(released);
  // An OCI HelmRepository is only an address, and never gets a status.
  const isAddress = fieldAt(object.spec, 'type') === 'oci' || object.spec?.url?.startsWith('oci://');
  if (object.kind === 'HelmRepository' && isAddress) return done('');
  if (isBehind(object) || shows(object, 'status')) return progressing('no status', ageOf(object));
  return unknown();
}

export function fluxReadiness(object: FluxObject): Readiness {
  const ready = conditionOf(object, 'Ready');
  if (!ready) return withoutReady(object);
  const { status, reason = '', message = '', observedGeneration = Infinity } = ready;
  if (object.spec?.suspend) return status === 'True' ? done('Suspended') : progressing('Suspended');
  if (observedGeneration < (object.metadata.generation ?? 0)) return progressing('Reconciling');
  if (isTrue(object, 'Stalled')) return failed(conditionOf(object, 'Stalled')?.reason ?? 'Stalled');
  if (status === 'True')
    return isBehind(object) || isTrue(object, 'Reconciling') ? progressing('Reconciling') : done('Ready');
  const isWaiting = status !== 'False' || ONLY_WAITING.test(`${reason} ${message}`.trim());
  return (isWaiting ? progressing : failed)(reason || 'not ready');
}

export function applicationReadiness(application: Application): Readiness {
  const { health, sync, operationState, conditions = [] } = application.status ?? {};
  const healthStatus = health?.status ?? cellOf(application, 'HEALTH STATUS');
  const syncStatus = sync?.status ?? cellOf(application, 'SYNC STATUS');
  const error = conditions.find(({ type }) => type.endsWith('Error'));
  const status = [syncStatus, healthStatus].filter(Boolean).join(', ');
  if (/^(?:Running|Terminating)$/.test(operationState?.phase ?? '')) return progressing('Syncing');
  if (error) return failed(error.type);
  if (status === '') return shows(application, 'status') ? progressing('no status', ageOf(application)) : unknown();
  if (healthStatus === 'Degraded') return failed(status);
  if (syncStatus !== 'Synced' && /^(?:Failed|Error)$/.test(operationState?.phase ?? '')) return failed('sync failed');
  // Argo CD calls a VM that is stopped on purpose Suspended.
  const isWell = healthStatus === 'Healthy' || healthStatus === 'Suspended';
  return syncStatus === 'Synced' && isWell ? done(status) : progressing(status);
}
