import { unique } from '../../base/collections.ts';
import { MINUTE } from '../../base/duration.ts';
import { listOf } from '../../base/words.ts';
import { conditionOf } from '../../model/conditions.ts';
import { workloadRef } from '../../model/installation.ts';
import { hasLabels } from '../../model/selectors.ts';
import { type Ref, refOf } from '../../snapshot/ref.ts';
import { ageOf } from '../../snapshot/sighting.ts';
import type { Snapshot } from '../../snapshot/snapshot.ts';
import { cite, defineRule, type Diagnosis, fieldEvidence, kubectl } from '../kit/index.ts';

const VIRT_API = 'v1.subresources.kubevirt.io';

const REASONS: Record<string, string | undefined> = {
  ServiceNotFound: 'Its Service is gone: it was uninstalled, and the APIService is left over.',
  MissingEndpoints: 'Its Service has no ready pod: they are failing, or were uninstalled.',
  EndpointsNotFound: 'Its Service has no ready pod: they are failing, or were uninstalled.',
  FailedDiscoveryCheck:
    'Its pods are ready, but the API server cannot reach them: a firewall, network policy, proxy or the CNI is in the way, or their certificate is not trusted.',
};
const ANY_REASON = 'Either its pods are down or unreachable, or they were uninstalled and the APIService is left over.';

/** The Deployment or pods that should answer. A fault there, or on their node, is the cause. */
function backendOf(snapshot: Snapshot, api: string): Ref[] {
  if (api.includes('subresources.kubevirt.io')) return [workloadRef(snapshot, 'virt-api')];
  if (api.includes('subresources.template.kubevirt.io')) return [workloadRef(snapshot, 'virt-template-apiserver')];
  const { namespace, name } = snapshot.get('APIService', undefined, api)?.spec?.service ?? {};
  const selector = snapshot.get('Service', namespace, name)?.spec?.selector;
  const pods = selector ? snapshot.all('Pod') : [];
  return pods
    .filter(({ metadata }) => metadata.namespace === namespace && hasLabels(metadata.labels, selector))
    .map(refOf);
}

function unavailable(snapshot: Snapshot, names: readonly string[], reason = ''): Diagnosis {
  return {
    confidence: 'confirmed',
    key: 'discovery',
    title: `The APIService ${listOf(names)} has no working backend, so API discovery fails.`,
    explanation: `While it does, no namespace can finish deleting, and whatever uses that API group fails. ${REASONS[reason] ?? ANY_REASON}`,
    impact: 'API discovery fails',
    role: 'suspect',
    of: 'webhook-failure',
    dependsOn: names.flatMap((name) => backendOf(snapshot, name)),
    next: [
      {
        title: 'See which Service it needs, and why that fails',
        actions: names.map((name) => kubectl`describe apiservice ${name}`),
      },
    ],
    fixes: [
      {
        title: 'If its backend was uninstalled, delete it',
        risk: 'manual',
        actions: names.map((name) => ({ type: 'delete', target: { kind: 'APIService', name } })),
      },
      {
        title:
          'Otherwise get its pods ready, and let the API server reach them through the firewall, CNI and any proxy',
        risk: 'manual',
      },
    ],
  };
}

/** A table gives the reason without the message that other rules match. */
function fromRows(snapshot: Snapshot): Diagnosis[] {
  return snapshot.all('APIService').flatMap((service): Diagnosis[] => {
    const { status, reason = '', message } = conditionOf(service, 'Available') ?? {};
    const { name } = service.metadata;
    if (status !== 'False' || message || !name.endsWith('kubevirt.io')) return [];
    return [
      {
        ...unavailable(snapshot, [name], reason),
        subject: refOf(service),
        course: { clearsWithin: 5 * MINUTE },
        age: ageOf(service),
        evidence: [fieldEvidence(service, 'status.conditions[Available]', `False (${reason})`)],
      },
    ];
  });
}

export default defineRule({
  id: 'api-service-unavailable',
  summary: 'An aggregated API does not answer, which blocks discovery and namespace deletion',
  manual: {
    see: 'Namespaces hang in Terminating with `DiscoveryFailed`, or Helm and virtctl fail with `unable to retrieve the complete list of server APIs` or `the server is currently unable to handle the request`.',
    why: 'An APIService sends a whole API group to a Service. If its pods are down or were uninstalled, nothing can list what that group holds.',
    confirm: '`kubectl get apiservices` shows False under AVAILABLE, with the reason.',
    fix: 'Bring its pods back or, if they were uninstalled, delete the APIService.',
  },
  sources: [
    cite.issue('hco', 593),
    cite.issue('kubevirt', 1491),
    cite.userGuide('cluster_admin/updating_and_deletion'),
  ],
  layer: 'platform',
  course: 'lasting',
  explains: ['stuck-deletion', 'stuck-uninstall'],
  check: fromRows,
  signatures: [
    {
      literal: 'unable to retrieve the complete list of server APIs',
      pattern: /server APIs: (?<list>.{1,600})/,
      unless: /could not find the requested resource/,
    },
    ...['currently unable to handle the request', 'stale GroupVersion discovery'].map((literal) => ({
      literal,
      pattern: /(?<list>(?:subresources|subresources\.template|upload\.cdi)\.kubevirt\.io\/v\w+)/,
    })),
    {
      literal: 'currently unable to handle the request',
      pattern: /(?<request>post uploadtokenrequests|ing VirtualMachine|ing volume|\.subresources\.kubevirt\.io)/,
    },
    {
      literal: 'loading OpenAPI spec for',
      pattern: /"(?<row>v\w{1,10}\.[a-z.]{1,60}kubevirt\.io)" failed.{1,100}: 503/,
    },
    {
      literal: ' False (',
      pattern: /^(?<row>v\w{1,10}\.[a-z.]{1,60}kubevirt\.io) \S{1,130} False \((?<reason>\w{1,40})\)/,
    },
  ],
  onMessage({ message, groups: { list = '', row, reason, request } }, snapshot) {
    if (row) return { ...unavailable(snapshot, [row], reason), confidence: reason ? 'confirmed' : 'likely' };
    if (request)
      return {
        ...unavailable(snapshot, [request.startsWith('post') ? 'v1beta1.upload.cdi.kubevirt.io' : VIRT_API]),
        confidence: 'likely',
        impact: 'virtctl is refused',
      };
    const names = unique(
      [...list.matchAll(/([a-z][a-z0-9.-]{2,100})\/(v\d\w{0,10})/g)].map(([, group, version]) => `${version}.${group}`),
    );
    const isBlocking =
      /Discovery failed|determining cluster type/.test(message.text) ||
      names.some((name) => name.endsWith('kubevirt.io'));
    // Every client logs this about a dead metrics API, and continues.
    return names.length > 0 && isBlocking ? unavailable(snapshot, names) : undefined;
  },
});
