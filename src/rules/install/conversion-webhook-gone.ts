import { failedCallIn } from '../../model/messages/webhook-calls.ts';
import { cite, defineRule, kubectl } from '../kit/index.ts';

const NO_CONVERSION = JSON.stringify({ spec: { conversion: { strategy: 'None', webhook: null } } });

export default defineRule({
  id: 'conversion-webhook-gone',
  summary: 'A CRD converts its objects through a Service that is gone',
  tags: ['earlier-install'],
  manual: {
    see: 'Requests fail with `conversion webhook for` and `service "…" not found`, or namespaces hang in Terminating.',
    why: 'The CRD names the webhook itself, and stays when its operator is removed.',
    confirm: 'Read `spec.conversion` of the CRD, and check that the Service that it names does not exist.',
    fix: 'Install the operator again. To delete the objects for good, turn conversion off instead.',
  },
  sources: [cite.issue('kubernetes', 118357)],
  layer: 'platform',
  course: 'lasting',
  explains: ['stuck-deletion', 'stuck-uninstall', 'webhook-failure', 'create-failure', 'not-ready'],
  signatures: [
    {
      literal: 'conversion webhook for',
      pattern: /conversion webhook for (?<group>[\w.-]{1,253})\/.{1,500}service "?(?<service>[\w-]{1,63})"? not found/,
    },
  ],
  onMessage({ message, groups: { group, service } }, snapshot) {
    const { namespace } = failedCallIn(message, snapshot);
    if (namespace && snapshot.get('Service', namespace, service)) return undefined;
    return {
      confidence: 'likely',
      title: `A CRD of ${group} converts its objects through the Service ${service}, which does not exist.`,
      explanation:
        'Its operator was removed, or the install has not created the Service yet. Its objects cannot be read or deleted in any version that needs converting, which also keeps namespaces in Terminating. The webhook is named in the CRD itself, so deleting webhook configurations does not help.',
      impact: 'leftovers of an earlier install block requests',
      fixes: [
        { title: 'Install the operator again, in the same namespace, so that the Service comes back', risk: 'manual' },
        {
          title:
            'Or, only to delete its objects for good, turn conversion off; fields that differ between versions are lost',
          risk: 'manual',
          actions: [
            kubectl`get crds -o custom-columns=NAME:.metadata.name,SERVICE:.spec.conversion.webhook.clientConfig.service.name`,
            kubectl`patch crd NAME --type merge -p ${NO_CONVERSION}`,
          ],
        },
      ],
    };
  },
});
