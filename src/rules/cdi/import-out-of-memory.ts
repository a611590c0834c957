import { SECOND } from '../../base/duration.ts';
import { GIB, parseQuantity } from '../../base/quantity.ts';
import type { Action } from '../../model/changes/actions.ts';
import { conditionOf } from '../../model/conditions.ts';
import { eventsAbout, sinceFirst, sinceLast } from '../../model/events.ts';
import { descendantsOf } from '../../model/graph.ts';
import { failingContainers, lastExitOf, podStatus } from '../../model/pods.ts';
import type { DataVolume, Pod } from '../../snapshot/objects/index.ts';
import { refOf } from '../../snapshot/ref.ts';
import type { Snapshot } from '../../snapshot/snapshot.ts';
import {
  atLeast,
  cite,
  defineRule,
  type Diagnosis,
  doubled,
  type Evidence,
  fieldEvidence,
  type Fix,
} from '../kit/index.ts';
import { configureCdi, isCdiWorker } from '../kit/storage/cdi.ts';
import { recreateDisk } from '../kit/storage/claims.ts';

/** CDI sets it on the PVC only when its pod was killed for memory, and turns it to false once the next pod has started. */
const WAS_KILLED = 'cdi.kubevirt.io/storage.import.requiresDirectIo';
/** The events of one kill are no further apart than this. */
const ONE_KILL = 3 * SECOND;
const RECENT = 30 * SECOND;

function raiseLimit(snapshot: Snapshot, pod?: Pod): Fix {
  const killedAt = parseQuantity(pod?.spec?.containers?.[0]?.resources?.limits?.['memory']);
  // The pod shows which limit was too small. Without it, that is taken to be the configured one.
  const memory = killedAt ? atLeast(`${Math.max(2, Math.ceil((2 * killedAt) / GIB))}Gi`) : doubled('2Gi');
  const resources = { limits: { memory }, requests: { memory: atLeast('256Mi') } };
  const configure = configureCdi(
    snapshot,
    { podResourceRequirements: resources },
    { resourceRequirements: { storageWorkloads: resources } },
  );
  const actions: Action[] = pod ? [configure, { type: 'delete', target: refOf(pod) }] : [configure];
  return {
    title: "Raise the memory limit of CDI's pods, then delete the pod so that it is created again",
    risk: 'safe',
    actions,
  };
}

function diagnose(snapshot: Snapshot, pod?: Pod): Diagnosis {
  return {
    confidence: 'confirmed',
    title: "CDI's pod is killed for exceeding its memory limit.",
    explanation:
      'Data waiting to be written counts against the limit, 600M by default, so slow storage or a large image can exceed it. Each restart begins again from the start.',
    fixes: [raiseLimit(snapshot, pod)],
  };
}

function wasKilled(pod: Pod): boolean {
  const reasons = failingContainers(pod).map((container) => lastExitOf(container)?.reason);
  return podStatus(pod) === 'OOMKilled' || reasons.includes('OOMKilled');
}

/** Between two kills even the DataVolume looks well. A killed pod leaves a failure with no message on the PVC. */
function traceOfKills(snapshot: Snapshot, disk: DataVolume): Evidence | undefined {
  const claim = descendantsOf(snapshot, refOf(disk), 'PersistentVolumeClaim').find(
    (each) =>
      each.metadata.annotations?.[WAS_KILLED] !== undefined &&
      eventsAbout(snapshot, refOf(each)).some((event) => {
        const [first = 0, last = Infinity] = [sinceFirst(event), sinceLast(event)];
        return event.reason === 'ErrImportFailed' && !event.message && last < RECENT && first - last > ONE_KILL;
      }),
  );
  return (
    claim &&
    fieldEvidence(claim, `metadata.annotations["${WAS_KILLED}"]`, claim.metadata.annotations?.[WAS_KILLED] ?? '')
  );
}

function diagnoseDisk(snapshot: Snapshot, disk: DataVolume): Diagnosis[] {
  const subject = refOf(disk);
  if (conditionOf(disk, 'Running')?.reason === 'OOMKilled')
    return [
      { ...diagnose(snapshot), subject, evidence: [fieldEvidence(disk, 'status.conditions[Running]', 'OOMKilled')] },
    ];
  const trace = traceOfKills(snapshot, disk);
  return trace ? [{ ...diagnose(snapshot), subject, evidence: [trace] }] : [];
}

export default defineRule({
  id: 'import-out-of-memory',
  summary: "CDI's importer, upload or clone pod runs out of memory",
  tags: ['storage'],
  manual: {
    see: 'An importer in OOMKilled, or a DataVolume whose progress keeps going back to zero.',
    why: "The page cache of what it writes counts against the pod's memory limit.",
    confirm: "The pod's last state is OOMKilled.",
    fix: "Raise podResourceRequirements in CDI's configuration, then delete the pod.",
  },
  sources: [cite.issue('cdi', 2110), cite.issue('cdi', 2053)],
  layer: 'workload',
  course: 'lasting',
  explains: ['import-failure', 'crash'],
  signatures: [
    // Newer releases put what qemu-img printed before the signal.
    { literal: 'qemu-img execution failed: ', pattern: /execution failed: (?:.{0,300}: )?signal: killed/ },
    { literal: 'OOMKilled', pattern: /\b(?:importer|cdi-upload)-[a-z\d]/ },
  ],
  onMessage({ message, signature }, snapshot) {
    if (signature.literal === 'OOMKilled') return { ...diagnose(snapshot), confidence: 'likely' };
    return {
      confidence: 'likely',
      role: 'suspect',
      of: 'import-failure',
      title: "The importer's qemu-img was killed.",
      explanation:
        'It ran out of memory, or a slow source made it exceed the 30 seconds that CDI allows for inspecting an image.',
      fixes: [
        raiseLimit(snapshot),
        recreateDisk(snapshot, message.about, 'Or use an uncompressed image on a faster server'),
      ],
    };
  },
  check(snapshot) {
    const killed = snapshot.all('Pod').filter((pod) => isCdiWorker(refOf(pod)) && wasKilled(pod));
    // CDI replaces a killed pod within seconds, and from then on only the DataVolume shows it.
    const unfinished = snapshot
      .all('DataVolume')
      .filter((disk) => (disk.status?.phase ?? 'Succeeded') !== 'Succeeded')
      .filter((disk) => !descendantsOf(snapshot, refOf(disk), 'Pod').some(wasKilled));
    return [
      ...killed.map((pod) => ({
        ...diagnose(snapshot, pod),
        subject: refOf(pod),
        evidence: [fieldEvidence(pod, 'status', 'OOMKilled')],
      })),
      ...unfinished.flatMap((disk) => diagnoseDisk(snapshot, disk)),
    ];
  },
});
