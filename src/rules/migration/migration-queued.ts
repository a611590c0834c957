import { MINUTE } from '../../base/duration.ts';
import { launcherSettingsOf } from '../../model/placement/index.ts';
import { instanceOfMigration } from '../../model/owners.ts';
import type { Migration } from '../../snapshot/objects/index.ts';
import { refOf } from '../../snapshot/ref.ts';
import type { Snapshot } from '../../snapshot/snapshot.ts';
import { cite, defineRule, type Diagnosis, editKubeVirt, fieldEvidence, kubectl, type Words } from '../kit/index.ts';
import { evenIfRunning, whenMigrationFails } from '../kit/migration.ts';
import { groupBy } from '../../base/collections.ts';

const DEFAULT_LIMITS = { parallelMigrationsPerCluster: 5, parallelOutboundMigrationsPerNode: 2 };
const HOLDS_A_SLOT = /^(?:Scheduling|Scheduled|PreparingTarget|TargetReady|Running)$/;

function wordsFor(snapshot: Snapshot, limit: keyof typeof DEFAULT_LIMITS): Words {
  return {
    title: `Migrations are queued behind the limit ${limit}.`,
    explanation:
      'They start as others end. A migration that is stuck keeps its place, so if the queue does not move, look at those that are running.',
    fixes: [
      {
        title: 'Raise the limit, if the network has room',
        risk: 'manual',
        actions: [
          editKubeVirt(snapshot, `spec.configuration.migrations.${limit}`, `spec.liveMigrationConfig.${limit}`),
        ],
      },
    ],
    next: [{ title: 'See the migrations that are running', actions: [kubectl`get vmim -A`] }],
  };
}

function queuedMigrations(snapshot: Snapshot): Diagnosis[] {
  const migrations = snapshot.all('VirtualMachineInstanceMigration');
  const limits = { ...DEFAULT_LIMITS, ...launcherSettingsOf(snapshot).configuration.migrations };
  const sourceOf = (migration: Migration): string | undefined =>
    snapshot.get('VirtualMachineInstance', migration.metadata.namespace, instanceOfMigration(migration).name)?.status
      ?.nodeName;
  const active = migrations.filter(({ status }) => HOLDS_A_SLOT.test(status?.phase ?? ''));
  const activeBySource = groupBy(active, sourceOf);
  return migrations
    .filter(({ status }) => status?.phase === 'Pending')
    .flatMap((migration): Diagnosis[] => {
      const source = sourceOf(migration);
      const siblings = (source && activeBySource.get(source)) || [];
      const isClusterFull = active.length >= limits.parallelMigrationsPerCluster;
      if (!isClusterFull && siblings.length < limits.parallelOutboundMigrationsPerNode) return [];
      const ahead = isClusterFull ? active : siblings;
      return [
        {
          ...wordsFor(snapshot, isClusterFull ? 'parallelMigrationsPerCluster' : 'parallelOutboundMigrationsPerNode'),
          confidence: 'confirmed',
          subject: refOf(migration),
          dependsOn: ahead.slice(0, 10).map(refOf),
          evidence: [fieldEvidence(migration, 'status.phase', `Pending, with ${ahead.length} running`)],
        },
      ];
    });
}

export default defineRule({
  id: 'migration-queued',
  summary: 'A migration waits for others to end',
  tags: ['migration'],
  manual: {
    see: 'Migrations stay Pending with no target pod.',
    why: 'By default five migrations run at once in a cluster, and two from any one node.',
    confirm: '`kubectl get vmim -A` shows that many running.',
    fix: 'Wait, delete a migration that is stuck, or raise the limits.',
  },
  sources: [cite.file('kubevirt', 'pkg/virt-controller/watch/migration/migration.go')],
  layer: 'workload',
  course: { clearsWithin: 60 * MINUTE },
  signatures: evenIfRunning(
    { literal: 'currently at the global cluster limit' },
    { literal: 'has hit outbound migrations per node limit' },
  ),
  onMessage: whenMigrationFails(({ message: { text } }, snapshot) =>
    wordsFor(
      snapshot,
      text.includes('outbound') ? 'parallelOutboundMigrationsPerNode' : 'parallelMigrationsPerCluster',
    ),
  ),
  check: queuedMigrations,
});
