import { MINUTE } from '../../base/duration.ts';
import { refOf } from '../../snapshot/ref.ts';
import { elapsedSince } from '../../snapshot/sighting.ts';
import { cite, defineRule, type Diagnosis, fieldEvidence } from '../kit/index.ts';

export default defineRule({
  id: 'cdi-operator-gone',
  summary: 'The CDI CR is being deleted, with no operator to finish that',
  tags: ['storage'],
  manual: {
    see: 'The CDI CR stays in Deleting.',
    why: 'Only cdi-operator removes its finalizer.',
    confirm: '`kubectl get pods -A -l name=cdi-operator` shows nothing.',
    fix: 'Apply cdi-operator.yaml again. Next time, delete the CR first.',
  },
  sources: [cite.issue('cdi', 1149), cite.issue('cdi', 1683)],
  layer: 'platform',
  course: 'lasting',
  check: (snapshot) =>
    snapshot.all('CDI').flatMap((cdi): Diagnosis[] => {
      if (!cdi.metadata.deletionTimestamp && cdi.status?.phase !== 'Deleting') return [];
      const workloads = [...snapshot.all('Deployment'), ...snapshot.all('Pod')];
      if (workloads.some(({ metadata }) => metadata.name.startsWith('cdi-operator'))) return [];
      const age = elapsedSince(cdi, cdi.metadata.deletionTimestamp);
      return [
        {
          confidence: 'possible',
          title: "The CDI CR's finalizer waits for cdi-operator, which may be gone.",
          explanation: 'That happens when the operator is deleted before the CR.',
          subject: refOf(cdi),
          role: 'suspect',
          of: 'stuck-uninstall',
          ...(age !== undefined && { age, course: { clearsWithin: 5 * MINUTE } }),
          evidence: [fieldEvidence(cdi, 'metadata', 'being deleted')],
          fixes: [
            {
              title: 'Apply the same cdi-operator.yaml and let it finish the uninstall, which deletes every DataVolume',
              risk: 'manual',
            },
          ],
        },
      ];
    }),
});
