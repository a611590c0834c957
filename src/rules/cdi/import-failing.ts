import { count } from '../../base/words.ts';
import { isFillFailing, POD_RESTARTS } from '../../model/claim-annotations.ts';
import { descendantsOf } from '../../model/graph.ts';
import { podStatus } from '../../model/pods.ts';
import { readinessOf } from '../../model/readiness/index.ts';
import { USUAL_IMPORT_RESTARTS } from '../../model/readiness/storage.ts';
import { type Ref, refOf } from '../../snapshot/ref.ts';
import type { Snapshot } from '../../snapshot/snapshot.ts';
import {
  cite,
  defineRule,
  type Diagnosis,
  type Evidence,
  fieldEvidence,
  inNamespace,
  kubectl,
  logsOf,
} from '../kit/index.ts';
import { isCdiWorker } from '../kit/storage/cdi.ts';

function diagnose(snapshot: Snapshot, subject: Ref | undefined): Diagnosis {
  const pod = subject && [subject, ...descendantsOf(snapshot, subject, 'Pod').map(refOf)].find(isCdiWorker);
  return {
    confidence: 'likely',
    role: 'symptom',
    of: 'import-failure',
    subject,
    title: "CDI's pod keeps failing to fill the disk.",
    explanation:
      'It is retried forever, while the DataVolume still says that it is in progress. The reason is at the end of the log of the last try. Most often the source cannot be reached or is gone, the PVC is too small, or the pod has no permission to write to the volume (Block volumes need device_ownership_from_security_context in the runtime).',
    next: [
      {
        title: 'Read that log',
        actions: [
          pod
            ? logsOf(pod, undefined, { previous: true })
            : kubectl`${inNamespace(subject)} logs -l app=containerized-data-importer --previous --tail 40`,
        ],
      },
    ],
  };
}

/** Statuses that say that an import fails, where no DataVolume is shown to say more. */
function failingStatuses(snapshot: Snapshot): [Ref, Evidence][] {
  if (snapshot.all('DataVolume').length > 0) return [];
  const pods = snapshot
    .all('Pod')
    .filter((pod) => isCdiWorker(refOf(pod)) && /^(?:CrashLoopBackOff|Error)$/.test(podStatus(pod)));
  const vms = snapshot.all('VirtualMachine').filter((vm) => readinessOf(snapshot, vm).status === 'DataVolumeError');
  return [...pods.filter(({ seen }) => seen.form === 'table'), ...vms].map((object) => [
    refOf(object),
    fieldEvidence(object, 'status', readinessOf(snapshot, object).status),
  ]);
}

function failingClaims(snapshot: Snapshot): [Ref, Evidence][] {
  return snapshot.all('PersistentVolumeClaim').flatMap((claim): [Ref, Evidence][] => {
    const restarts = isFillFailing(snapshot, claim) ? Number(claim.metadata.annotations?.[POD_RESTARTS]) : 0;
    const evidence = fieldEvidence(claim, `metadata.annotations[${POD_RESTARTS}]`, count(restarts, 'restart'));
    return restarts > USUAL_IMPORT_RESTARTS ? [[refOf(claim), evidence]] : [];
  });
}

export default defineRule({
  id: 'import-failing',
  summary: 'An import, upload or clone keeps restarting, and the input does not show why',
  tags: ['storage'],
  manual: {
    see: 'A DataVolume that stays in progress while its RESTARTS column rises.',
    why: 'CDI never gives up on a failing pod, so the phase hides the failure.',
    confirm: "Read the previous log of the DataVolume's pod.",
    fix: 'Run virtwhy again with that log.',
  },
  sources: [cite.runbook('CDIDataVolumeUnusualRestartCount')],
  layer: 'workload',
  course: 'lasting',
  signatures: [
    { literal: 'DataVolumeError', pattern: /^printable ?status: DataVolumeError/i },
    { literal: ' is in Failed phase', pattern: /DataVolume \S{1,253} is in Failed phase/ },
    { literal: 'importer has stopped running due to an error' },
    { literal: 'Unable to process data' },
    { literal: 'Unable to connect to', pattern: /Unable to connect to (?:http|s3|gcs|imageio|vddk) data source: / },
    { literal: 'Saving stream failed' },
    { literal: 'qemu-img execution failed' },
    { literal: 'failed to import disk image' },
  ],
  onMessage: ({ message }, snapshot) => diagnose(snapshot, message.about),
  check: (snapshot) => [
    ...[...failingStatuses(snapshot), ...failingClaims(snapshot)].map(([ref, row]) => ({
      ...diagnose(snapshot, ref),
      evidence: [row],
    })),
    ...snapshot.all('DataVolume').flatMap((dataVolume) => {
      const { state, status } = readinessOf(snapshot, dataVolume);
      const restarts =
        dataVolume.status?.restartCount ?? (Number.parseInt(dataVolume.seen.cells?.['RESTARTS'] ?? '', 10) || 0);
      if (state !== 'failed' && !(state === 'progressing' && restarts > USUAL_IMPORT_RESTARTS)) return [];
      const evidence = [fieldEvidence(dataVolume, 'status', `${status}, ${count(restarts, 'restart')}`)];
      return [{ ...diagnose(snapshot, refOf(dataVolume)), evidence }];
    }),
  ],
});
