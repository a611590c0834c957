import type { Action } from '../../model/changes/actions.ts';
import { installationOf } from '../../model/installation.ts';
import { failedCallIn } from '../../model/messages/webhook-calls.ts';
import { refOf } from '../../snapshot/ref.ts';
import type { Snapshot } from '../../snapshot/snapshot.ts';
import { cite, defineRule, type Diagnosis, kubectl } from '../kit/index.ts';

function kubeVirtCleanUp(snapshot: Snapshot): Action[] {
  const { object } = installationOf(snapshot);
  const isLeaving =
    object?.metadata.deletionTimestamp ??
    snapshot.get('Namespace', undefined, object?.metadata.namespace)?.status?.phase === 'Terminating';
  return [
    kubectl`delete apiservice v1.subresources.kubevirt.io v1alpha3.subresources.kubevirt.io --ignore-not-found`,
    kubectl`delete validatingwebhookconfiguration virt-operator-validator virt-api-validator --ignore-not-found`,
    kubectl`delete mutatingwebhookconfiguration virt-api-mutator --ignore-not-found`,
    // From v1.9.
    kubectl`delete apiservice v1alpha1.subresources.template.kubevirt.io v1beta1.subresources.template.kubevirt.io --ignore-not-found`,
    kubectl`delete validatingwebhookconfiguration virt-template-validating-webhook-configuration --ignore-not-found`,
    ...(object && isLeaving
      ? [{ type: 'merge-patch', target: refOf(object), patch: { metadata: { finalizers: null } } } as const]
      : []),
  ];
}

function otherCleanUp(service: string): Action[] {
  return service === 'cdi-api'
    ? [
        kubectl`delete apiservice,validatingwebhookconfiguration,mutatingwebhookconfiguration -l cdi.kubevirt.io=cdi-api`,
      ]
    : [
        kubectl`get validatingwebhookconfigurations,mutatingwebhookconfigurations`,
        kubectl`delete validatingwebhookconfiguration NAME`,
      ];
}

function ofOtherRelease(webhook: string): Diagnosis {
  return {
    confidence: 'likely',
    title: `The webhook configuration of ${webhook} names a path that its server does not have.`,
    explanation: 'The server answers 404: the configuration is left over from another release than the pods that run.',
    impact: 'leftovers of an earlier install block requests',
    fixes: [
      {
        title: 'Delete the leftover configuration, and apply manifests and images of one release',
        risk: 'manual',
        actions: otherCleanUp(''),
      },
    ],
  };
}

function ofOtherNamespace(snapshot: Snapshot, webhook: string): Diagnosis {
  const actions = webhook.startsWith('cdi') ? otherCleanUp('cdi-api') : kubeVirtCleanUp(snapshot);
  return {
    confidence: 'likely',
    title: `The webhook configuration ${webhook} is left over from an install in another namespace.`,
    explanation: 'It is cluster-wide, and the new install will not take it over.',
    fixes: [{ title: 'If that install is gone, delete its leftovers', risk: 'manual', actions }],
  };
}

export default defineRule({
  id: 'uninstall-leftovers',
  summary: 'Webhooks or APIServices of a removed install point at a Service that is gone',
  tags: ['earlier-install'],
  manual: {
    see: 'Requests fail with `failed calling webhook` and `service "…" not found`, a new install cannot create its CR, or namespaces hang in Terminating.',
    why: 'Webhook configurations and APIServices are cluster-wide, so they survive when the namespace or the operator is deleted before the CR. They then refuse the edits that would finish the uninstall.',
    confirm: 'List them, and check that the Service that they name does not exist.',
    fix: 'Delete the APIServices and webhook configurations first, and only then any finalizer. A new install creates them again.',
  },
  sources: [
    cite.issue('kubevirt', 12644),
    cite.issue('cdi', 885),
    cite.userGuide('cluster_admin/updating_and_deletion'),
  ],
  layer: 'platform',
  course: 'lasting',
  explains: ['stuck-deletion', 'stuck-uninstall', 'webhook-failure', 'create-failure', 'not-ready'],
  signatures: [
    {
      literal: 'failed calling webhook',
      pattern: /service "?[\w-]{1,63}"? not found/,
      unless: /fake-validation-service/,
    },
    { literal: 'failed to call webhook: the server could not find the requested resource' },
    { literal: 'ServiceNotFound', pattern: /virt-api/ },
    { literal: 'already registered using services endpoints', pattern: /\[(?<registered>(?:virt|cdi)-[\w-]{1,40})\]/ },
  ],
  onMessage({ message, groups: { registered } }, snapshot) {
    if (registered) return ofOtherNamespace(snapshot, registered);
    const call = failedCallIn(message, snapshot);
    if (call.error.startsWith('the server could not')) return ofOtherRelease(call.webhook ?? call.callee);
    const service = message.text.includes('failed calling') ? (call.service ?? '') : 'virt-api';
    if (call.namespace && snapshot.get('Service', call.namespace, service)) return undefined;
    const isKubeVirt = /^(?:virt-api|kubevirt-operator-webhook)$/.test(service);
    return {
      confidence: snapshot.isUnread('Service', call.namespace) ? 'likely' : 'confirmed',
      key: isKubeVirt ? 'kubevirt' : service,
      title: isKubeVirt
        ? "KubeVirt's webhook configurations and APIServices are left over, and point at Services that no longer exist."
        : `The webhook configuration of ${call.webhook ?? service} is left over, and points at the Service ${service}, which no longer exists.`,
      explanation:
        'They remain when the operator or its namespace is deleted before the CR. Until they are deleted, they refuse every request that they cover, including the removal of finalizers. A dead APIService keeps any namespace from being deleted.',
      impact: 'leftovers of an earlier install block requests',
      fixes: [
        {
          title:
            'Delete the leftovers, in this order. An uninstall that was stuck on them then continues, and removes its VMs',
          risk: 'manual',
          actions: isKubeVirt ? kubeVirtCleanUp(snapshot) : otherCleanUp(service),
        },
        {
          title:
            'Or, if it is meant to be installed, get its operator running and read its log: it creates the Service again',
          risk: 'manual',
        },
      ],
    };
  },
});
