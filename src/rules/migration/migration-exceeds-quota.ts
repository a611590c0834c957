import { isTrue } from '../../model/conditions.ts';
import { refOf } from '../../snapshot/ref.ts';
import { cite, defineRule, fieldEvidence, inNamespace, kubectl, type Words } from '../kit/index.ts';
import { evenIfRunning, whenMigrationFails } from '../kit/migration.ts';
import { instanceAbout } from './shared/need.ts';

const CONDITION = 'migrationRejectedByResourceQuota';

function wordsFor(where: { namespace?: string } | undefined, quota: string | undefined): Words {
  return {
    key: 'migration-exceeds-quota',
    title: `The quota${quota ? ` ${quota}` : ''} has no room for the second launcher pod that a live migration needs.`,
    explanation:
      'Until the VM has moved, its source and target pod both count against the ResourceQuota of the namespace.',
    fixes: [
      {
        title: 'Raise the quota by the size of the largest VM, at least while it migrates',
        risk: 'manual',
        actions: [kubectl`${inNamespace(where)} edit resourcequota ${quota ?? 'NAME'}`],
      },
    ],
  };
}

export default defineRule({
  id: 'migration-exceeds-quota',
  summary: "The namespace's quota has no room for the target pod of a migration",
  tags: ['migration'],
  manual: {
    see: 'A migration stays Pending with the condition migrationRejectedByResourceQuota, and the running VMI has "exceeded quota" events.',
    why: 'A migrating VM has two launcher pods, and a quota counts both.',
    confirm: '`kubectl describe resourcequota` shows less left than one launcher pod takes.',
    fix: 'Keep room in the quota for the largest VM, or use Application Aware Quota, which counts a VM once.',
  },
  sources: [cite.file('kubevirt', 'pkg/virt-controller/watch/migration/migration.go')],
  layer: 'workload',
  course: 'lasting',
  explains: ['migration-failure', 'create-failure'],
  signatures: evenIfRunning(
    {
      literal: 'exceeded quota',
      pattern: /pods "virt-launcher-[^"]{1,253}" is forbidden: exceeded quota: (?<quota>[\w.-]{1,253})/,
    },
    { literal: CONDITION },
  ),
  onMessage: whenMigrationFails(({ message: { text, about }, signature, groups: { quota } }, snapshot) => {
    // `check` reads the condition of a migration that is shown.
    if (signature.literal === CONDITION) return about ? undefined : { ...wordsFor(about, quota), confidence: 'likely' };
    const isForTarget =
      /migration target pod|virtualmachineinstancemigration\//.test(text) ||
      about?.kind === 'VirtualMachineInstanceMigration' ||
      instanceAbout(snapshot, about)?.status?.phase === 'Running';
    return isForTarget ? wordsFor(about, quota) : undefined;
  }),
  check: (snapshot) =>
    snapshot
      .all('VirtualMachineInstanceMigration')
      .filter((migration) => isTrue(migration, CONDITION) && migration.status?.phase === 'Pending')
      .map((migration) => ({
        ...wordsFor(migration.metadata, undefined),
        confidence: 'confirmed',
        subject: refOf(migration),
        evidence: [fieldEvidence(migration, `status.conditions[${CONDITION}]`, `${CONDITION}=True`)],
      })),
});
