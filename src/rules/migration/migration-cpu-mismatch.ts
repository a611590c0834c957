import { isDefined } from '../../base/collections.ts';
import { listOf, sentences } from '../../base/words.ts';
import { CPU_FEATURE_PREFIX, CPU_MODEL_PREFIX, migrationCpuModelIn } from '../../model/placement/index.ts';
import { messagesOf } from '../../model/messages/index.ts';
import { selectorInText } from '../../model/placement/context.ts';
import { unplacedOf } from '../../model/placement/unplaced.ts';
import type { Ref } from '../../snapshot/ref.ts';
import type { Snapshot } from '../../snapshot/snapshot.ts';
import { cite, defineRule, type Diagnosis, type Words } from '../kit/index.ts';
import { RESTART_CAUTION } from '../kit/site.ts';
import { keysOf, namedUnder, whenTargetBlockedBy } from '../kit/placement/blocked.ts';
import { commonCpuModels, LIST_MODELS } from '../kit/placement/cpu-models.ts';
import { changeGuest } from '../kit/placement/remedies.ts';
import { evenIfRunning, hasMigrationTrouble, whenMigrationFails } from '../kit/migration.ts';

function wordsFor(snapshot: Snapshot, guest: Ref | undefined, lacking: string | undefined): Words {
  const [model] = commonCpuModels(snapshot);
  return {
    key: 'migration-cpu-mismatch',
    title: `The VM cannot migrate, because the other nodes lack ${lacking ?? 'the CPU model or features'} that it runs with.`,
    explanation: sentences(
      'With host-model, the default, or host-passthrough, a guest takes the CPU of the node that it started on and can only move to one that has all of it.',
      'Microcode, BIOS settings and nested virtualization can make even CPUs of one model differ. So can an upgrade of the kernel or QEMU, after which one restart of the VM is enough. To cover every VM, set spec.configuration.cpuModel in the KubeVirt CR.',
    ),
    fixes: [
      {
        title: 'Name a CPU model that all nodes have, and restart the VM',
        risk: model ? 'disruptive' : 'manual',
        caution: RESTART_CAUTION,
        actions: changeGuest(snapshot, guest, { domain: { cpu: { model: model ?? 'MODEL' } } }),
      },
    ],
    next: model ? [] : [LIST_MODELS],
  };
}

const blockedTargets = whenTargetBlockedBy(['migration-cpu'], (blocked) => {
  const [model] = [
    ...keysOf(blocked).map(migrationCpuModelIn).filter(isDefined),
    ...namedUnder(blocked, CPU_MODEL_PREFIX),
  ];
  const features = namedUnder(blocked, CPU_FEATURE_PREFIX);
  const lacking = model ? `the CPU model ${model}` : features.length > 0 && `the CPU features ${listOf(features, 5)}`;
  return wordsFor(blocked.snapshot, blocked.guest, lacking || undefined);
});

/** Only a migration's target pod selects such a label, and people seldom paste its selector unless it has no node. */
function loneSelector(snapshot: Snapshot): Diagnosis[] {
  const key = Object.keys(selectorInText(snapshot) ?? {}).find(migrationCpuModelIn);
  const line = key && unplacedOf(snapshot).length === 0 && messagesOf(snapshot).find(({ text }) => text.includes(key));
  if (!line) return [];
  const words = wordsFor(snapshot, undefined, `the CPU model ${migrationCpuModelIn(key)} or one of the features`);
  return [{ ...words, confidence: 'possible', role: 'suspect', of: 'migration-failure', evidence: [line] }];
}

export default defineRule({
  id: 'migration-cpu-mismatch',
  summary: 'No other node has the CPU that a running VM was given',
  tags: ['migration'],
  manual: {
    see: 'The target pod is Pending on cpu-model-migration or cpu-feature labels, the VMI has the event NoSuitableNodesForHostModelMigration, or libvirt says "guest CPU doesn\'t match specification".',
    why: "A guest's CPU cannot change while it runs. host-model gives it that of its first node, so it can move to newer CPUs but not to older ones or to another vendor's.",
    confirm:
      "Compare the source node's host-model-cpu and host-model-required-features labels with the other nodes' labels.",
    fix: 'Give the VM, or the cluster, a named CPU model that all nodes support, and restart the VM.',
  },
  sources: [
    cite.file('kubevirt', 'pkg/virt-controller/watch/migration/migration.go'),
    cite.issue('kubevirt', 12519),
    cite.issue('harvester/harvester', 3015),
  ],
  layer: 'workload',
  course: 'lasting',
  explains: ['migration-failure', 'unschedulable'],
  signatures: evenIfRunning(
    {
      literal: 'missing features',
      pattern: /CPU doesn['’]{1,2}t match specification: missing features: (?<features>[\w,.-]{0,300}\w)/,
      // That call starts a VM, and is no part of a migration.
      unless: /SyncVMI failed/,
    },
    { literal: 'no node is suitable to run the required CPU model' },
    { literal: 'NoSuitableNodesForHostModelMigration' },
    { literal: 'does not provide required features', pattern: /migrat/i },
    { literal: 'TSC frequency mismatch', pattern: /(?<tsc>TSC)/ },
  ),
  onMessage: whenMigrationFails(({ groups: { features, tsc } }, snapshot, guest) => {
    // QEMU says so at a VM's first start too.
    if (tsc && !hasMigrationTrouble(snapshot)) return undefined;
    return wordsFor(snapshot, guest, features && `the CPU features ${listOf(features.split(','), 5)}`);
  }),
  check: (snapshot) => [...blockedTargets(snapshot), ...loneSelector(snapshot)],
});
