// How a VM's runs ended. KubeVirt says only "shut down" or "crashed", so this goes by what came first.
import { MINUTE, parseTime, SECOND } from '../../base/duration.ts';
import { sentences } from '../../base/words.ts';
import type { VirtualMachine } from '../../snapshot/objects/index.ts';
import { shows } from '../../snapshot/sighting.ts';
import type { Snapshot } from '../../snapshot/snapshot.ts';
import { isStopRequest } from '../events.ts';
import { isHalted } from '../guests/run-strategy.ts';
import { blowsOf } from './blows.ts';
import { type Ending, NO_NAME } from './ending.ts';
import { firstWith, type Happening, type Moment, nowOf } from './moments.ts';
import { endedAt, isDeletionByVm, lastLauncherOf, lastNodeOf, type Run, runsOf, startedAt } from './runs.ts';
import { EVENTS_LAST, type Guest } from './traces.ts';

/** Two programs report one act within this time of each other, also with their clocks a little apart. */
const AT_ONCE = 3 * SECOND;
const LONGEST_USUAL_GRACE = 10 * MINUTE;
const BY_DELETION = 'was stopped on request, by deleting its VMI';

/** The marks of an orderly stop, whoever asked for it. */
interface Marks {
  /** virt-handler told the guest to stop, or the kubelet its container. */
  request?: Happening;
  /** virt-controller deletes the VMI when the VM is to stop, but also to clear away one that has ended. */
  byVm?: Happening;
  /** It deletes the pod as soon as the VMI is being deleted. */
  byInstance?: Happening;
  stopped?: Happening;
  end?: Moment;
}

function marksOf(run: Run): Marks {
  const { happenings } = run;
  const end = endedAt(run);
  const byVm = happenings.find(({ event }) => isDeletionByVm(event));
  const byInstance = firstWith(happenings, 'SuccessfulDelete', 'Deleted virtual machine pod');
  const killing = firstWith(lastLauncherOf(run)?.happenings ?? [], 'Killing', 'Stopping container compute');
  const isBeforeEnd = killing && killing.at < (end ?? -Infinity);
  const request = happenings.find(({ event }) => isStopRequest(event)) ?? (isBeforeEnd ? killing : undefined);
  return { request, byVm, byInstance, stopped: firstWith(happenings, 'Stopped'), end };
}

/** Whether a deletion led to the request, or only followed the end. Undefined if the times cannot tell. */
function ledTo(deletion: Happening | undefined, { request, end }: Marks): boolean | undefined {
  if (!deletion || !request) return undefined;
  const [sinceRequest, untilEnd] = [deletion.at - request.at, (end ?? Infinity) - deletion.at];
  if (sinceRequest === 0 && untilEnd === 0) return undefined;
  return sinceRequest <= AT_ONCE && (sinceRequest < untilEnd || sinceRequest < 0);
}

function whoHalted(manager: string): string {
  return manager === 'virt-api'
    ? `The request came through KubeVirt's API, as from \`virtctl stop\` or a web console. ${NO_NAME}`
    : `Its spec was set to stop by ${manager}. ${NO_NAME}`;
}

/** The manager's time is that of its last change to any field, so it must fit the stop. */
function stoppedOnRequest(vm: VirtualMachine | undefined, deletion: Happening, marks: Marks): Ending {
  const { manager, time } = (isHalted(vm?.spec) && vm?.metadata.setBy) || {};
  const by = Math.abs((parseTime(time) ?? Infinity) - deletion.at) < MINUTE ? manager : undefined;
  const wasForced = marks.request?.event.reason === 'ShuttingDown' && marks.stopped?.event.type === 'Warning';
  return {
    kind: 'stopped',
    how: 'was stopped on request',
    detail: sentences(
      wasForced && 'The guest did not shut down within its grace period, so its power was cut.',
      by ? whoHalted(by) : `Someone stopped, restarted or deleted the VM. ${NO_NAME}`,
    ),
    by,
    confidence: 'confirmed',
    evidence: [deletion.event, ...(by && vm ? [vm] : [])],
  };
}

function podDeleted(snapshot: Snapshot, run: Run, request: Happening): Ending {
  const node = snapshot.get('Node', undefined, lastNodeOf(run));
  return {
    kind: 'pod-deleted',
    how: 'was stopped because its pod was evicted or deleted',
    detail: sentences(
      'Nobody asked the VM itself to stop. A drain and `kubectl delete pod` leave the same events.',
      node?.spec?.unschedulable && `Its node ${node.metadata.name} is cordoned now, as after a drain.`,
    ),
    confidence: 'confirmed',
    evidence: [request.event],
  };
}

function unknown(how: string, detail: string, evidence: Ending['evidence']): Ending {
  return { kind: 'unknown', how, detail, confidence: 'confirmed', evidence };
}

/** Whether the events of its pod were looked for, so that a kill would have shown. */
function isPodSeen(snapshot: Snapshot, run: Run): boolean {
  return snapshot.isFromCluster || (lastLauncherOf(run)?.happenings.length ?? 0) > 0;
}

function requestedEnding(snapshot: Snapshot, vm: VirtualMachine | undefined, run: Run, marks: Marks): Ending {
  const { request, byVm, byInstance } = marks;
  const evidence = request ? [request.event] : [];
  if (byVm && ledTo(byVm, marks)) return stoppedOnRequest(vm, byVm, marks);
  if (byInstance && ledTo(byInstance, marks) && ledTo(byVm, marks) !== false) {
    const detail = `That is how a VM is stopped or restarted, and what \`kubectl delete vmi\` does. ${NO_NAME}`;
    return { kind: 'stopped', how: BY_DELETION, detail, confidence: 'confirmed', evidence: [byInstance.event] };
  }
  const wasOutlived = ledTo(byVm, marks) === false || (run.instance && !run.instance.metadata.deletionTimestamp);
  const killing = firstWith(lastLauncherOf(run)?.happenings ?? [], 'Killing', 'Stopping container compute');
  if (wasOutlived && killing && killing.at <= (request?.at ?? 0) + AT_ONCE) return podDeleted(snapshot, run, killing);
  const lack = isPodSeen(snapshot, run)
    ? 'The events do not show by what.'
    : 'The events of its pod would say by what.';
  return unknown('was told to stop', lack, evidence);
}

/** Whether a request to stop would be among the events, had there been one. */
function wouldShowRequest(snapshot: Snapshot, run: Run, stopped: Happening): boolean {
  if (firstWith(run.happenings, 'Started')) return true;
  const isListed = snapshot.isFromCluster || snapshot.isComplete('Event', stopped.event.metadata.namespace);
  return isListed && nowOf(snapshot) - stopped.at < EVENTS_LAST - LONGEST_USUAL_GRACE;
}

const FROM_INSIDE = 'was shut down from inside the guest';

function cleanEnding(snapshot: Snapshot, vm: VirtualMachine | undefined, run: Run, marks: Marks): Ending {
  const { stopped, byVm, byInstance } = marks;
  const { instance } = run;
  // Events get lost: a VMI that is deleted well before its end was asked to stop, though no request shows.
  const early = [byVm, byInstance].find((one) => one && stopped && stopped.at - one.at > AT_ONCE);
  if (early) return { ...stoppedOnRequest(vm, early, marks), confidence: 'likely' };
  if (stopped && wouldShowRequest(snapshot, run, stopped)) {
    const detail = 'Nothing in the cluster asked it to stop.';
    const confidence = snapshot.isFromCluster ? 'confirmed' : 'likely';
    return { kind: 'guest-shutdown', how: FROM_INSIDE, detail, confidence, evidence: [stopped.event] };
  }
  // A stop from outside takes the pod away, unless it is a probe's.
  const pod = lastLauncherOf(run)?.pod;
  const isPodLeft = pod?.status?.phase === 'Succeeded' && pod.seen.form === 'whole' && !pod.metadata.deletionTimestamp;
  if (instance && isPodLeft && shows(instance, 'spec') && !instance.spec?.livenessProbe) {
    const detail = 'Its VMI and its pod have ended well, and nothing has deleted them.';
    return { kind: 'guest-shutdown', how: FROM_INSIDE, detail, confidence: 'likely', evidence: [instance, pod] };
  }
  const evidence = [stopped?.event ?? instance].filter((one) => one !== undefined);
  return unknown('was shut down', 'Nothing shows whether that was from inside the guest or from outside.', evidence);
}

function failedEnding(snapshot: Snapshot, run: Run, { stopped }: Marks): Ending {
  const { instance, happenings } = run;
  const evidence = [stopped?.event ?? instance].filter((one) => one !== undefined);
  const isBeginningSeen =
    instance?.status?.phaseTransitionTimestamps ??
    (stopped?.event.seen.form === 'whole' && firstWith(happenings, 'SuccessfulCreate', 'Created virtual machine pod'));
  if (isBeginningSeen && startedAt(run) === undefined)
    return { kind: 'failed-start', how: 'failed before the guest had started', confidence: 'confirmed', evidence };
  if (!stopped || !wouldShowRequest(snapshot, run, stopped))
    return unknown('failed', 'Nothing shows whether it crashed or was forced off.', evidence);
  const detail = lastLauncherOf(run)?.pod
    ? 'QEMU or its pod ended unasked, and nothing says why.'
    : 'QEMU or its pod ended unasked. A kill for memory looks the same once the pod is gone.';
  return { kind: 'crashed', how: 'crashed', detail, confidence: 'confirmed', evidence };
}

/** A namespace that is being deleted takes no more events, so only the VMI's own times tell. */
function deletedFirst({ instance }: Run, { stopped, end }: Marks): Ending | undefined {
  const deletedAt = parseTime(instance?.metadata.deletionTimestamp) ?? Infinity;
  if (!instance || stopped || end === undefined || deletedAt >= end) return undefined;
  const detail = `That is how a VM is stopped, and what deleting it or its namespace does. ${NO_NAME}`;
  return { kind: 'stopped', how: BY_DELETION, detail, confidence: 'likely', evidence: [instance] };
}

function judge(snapshot: Snapshot, vm: VirtualMachine | undefined, run: Run, marks: Marks): Ending {
  const { request, stopped, byVm, end } = marks;
  // What strikes a guest that is already being stopped is not why it stopped.
  const latest = Math.min(request?.at ?? Infinity, end ?? Infinity) + AT_ONCE;
  const wasAsked = ledTo(byVm, marks) === true;
  const blow = blowsOf(snapshot, run).find(({ at }) =>
    wasAsked ? (at ?? Infinity) < (byVm?.at ?? 0) - AT_ONCE : (at ?? -Infinity) <= latest,
  );
  if (blow) return blow;
  if (request) return requestedEnding(snapshot, vm, run, marks);
  const deleted = deletedFirst(run, marks);
  if (deleted) return deleted;
  const said = stopped?.event.type === 'Warning' ? 'Failed' : 'Succeeded';
  const phase = stopped ? said : run.instance?.status?.phase;
  if (phase === 'Succeeded') return cleanEnding(snapshot, vm, run, marks);
  if (phase === 'Failed') return failedEnding(snapshot, run, marks);
  return unknown('ended', 'No event says how.', byVm ? [byVm.event] : []);
}

/** For a run that is over. */
export function endingOf(snapshot: Snapshot, guest: Guest, run: Run): Ending {
  const marks = marksOf(run);
  const ending = judge(snapshot, snapshot.get('VirtualMachine', guest.namespace, guest.name), run, marks);
  // The order of two ages can be the work of rounding.
  const isByAges = /^(?:stopped|pod-deleted)$/.test(ending.kind) && ending.evidence[0]?.seen.form !== 'whole';
  const at = marks.end ?? ending.at ?? marks.request?.at ?? marks.byVm?.at;
  return { ...ending, at, confidence: isByAges ? 'likely' : ending.confidence };
}

/** Once the events have expired, the spec still tells: virt-api halts a VM only when it is asked to stop it. */
function haltOf(snapshot: Snapshot, guest: Guest): Ending | undefined {
  const vm = snapshot.get('VirtualMachine', guest.namespace, guest.name);
  const { manager, time } = vm?.metadata.setBy ?? {};
  if (!vm || !isHalted(vm.spec) || manager !== 'virt-api' || vm.status?.printableStatus !== 'Stopped') return undefined;
  const [how, detail] = ['was stopped on request', whoHalted(manager)];
  return { kind: 'stopped', how, detail, by: manager, confidence: 'likely', at: parseTime(time), evidence: [vm] };
}

/** How the last run of a VM or VMI that is over has ended. Undefined if there is no trace of one. */
export function lastEndingOf(snapshot: Snapshot, guest: Guest): Ending | undefined {
  const run = runsOf(snapshot, guest).findLast(({ isOver }) => isOver);
  return run ? endingOf(snapshot, guest, run) : haltOf(snapshot, guest);
}
