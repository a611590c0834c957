import { groupBy, isDefined } from '../../base/collections.ts';
import { listOf } from '../../base/words.ts';
import { guestsOfService, SERVICE_LABEL } from '../../model/path/services.ts';
import { hasLabels } from '../../model/selectors.ts';
import type { Container, Labels, Service } from '../../snapshot/objects/index.ts';
import { keyOf, refOf } from '../../snapshot/ref.ts';
import { perSnapshot, type Snapshot } from '../../snapshot/snapshot.ts';
import { cite, defineRule, type Diagnosis, edit, fieldEvidence, inNamespace, kubectl } from '../kit/index.ts';
import { diagnosesOf } from './shared/obstacles.ts';
import { ofPortName, ofSelector } from './shared/service-mistakes.ts';

/** A pod, under the name of the workload that it belongs to. */
interface Backend {
  workload: string;
  namespace?: string;
  labels: Labels;
  ports: NonNullable<Container['ports']>;
}

const backendsByNamespace = perSnapshot((snapshot) => {
  const pods = snapshot.all('Pod').map(({ metadata: { name, namespace, labels }, spec }): Backend | undefined => {
    const hash = labels?.['pod-template-hash'];
    const [workload = name] = hash ? name.split(`-${hash}-`) : [];
    const ports = spec?.containers?.flatMap((container) => container.ports ?? []) ?? [];
    return labels && { workload, namespace, labels, ports };
  });
  return groupBy(pods.filter(isDefined), ({ namespace }) => namespace);
});

type Mistake = Pick<Diagnosis, 'title' | 'explanation'> & { field: string; value: string };

function wrongSelector(name: string, selector: Labels, { labels }: Backend): Mistake {
  const unmet = Object.entries(selector).filter(([key, value]) => labels[key] !== value);
  const wanted = listOf(unmet.map(([key, value]) => `${key}=${value}`));
  const had = listOf(unmet.map(([key]) => (labels[key] === undefined ? `no ${key} label` : `${key}=${labels[key]}`)));
  return {
    field: 'spec.selector',
    value: wanted,
    title: `The selector of Service ${name} matches no pod, so it has no endpoints.`,
    explanation: `It asks for ${wanted}, and the workload of that name has ${had}.`,
  };
}

function wrongPort({ metadata: { name }, spec }: Service, { ports }: Backend): Mistake | undefined {
  const targets = spec?.ports?.map(({ port, targetPort = port, protocol = 'TCP' }) => ({ targetPort, protocol })) ?? [];
  const sent = targets.map(({ targetPort, protocol }) => `${targetPort}/${protocol}`);
  const declared = ports.map(({ containerPort, protocol = 'TCP' }) => `${containerPort}/${protocol}`);
  // A pod need not declare every port, so one match, or a port given by name, means that the Service is fine.
  const isJudged =
    declared.length > 0 && sent.length > 0 && targets.every(({ targetPort }) => typeof targetPort === 'number');
  if (!isJudged || sent.some((port) => declared.includes(port))) return undefined;
  const isProtocol = targets.some(({ targetPort }) => ports.some(({ containerPort }) => containerPort === targetPort));
  return {
    field: 'spec.ports',
    value: listOf(sent),
    title: `Service ${name} has the wrong ${isProtocol ? 'protocol' : 'targetPort'} for its pods.`,
    explanation: `It forwards to ${listOf(sent)}, but they declare ${listOf(declared)}. They look ready, but connections through the Service fail.`,
  };
}

function diagnose(snapshot: Snapshot, service: Service): Diagnosis[] {
  const { name, namespace } = service.metadata;
  const selector = service.spec?.selector ?? {};
  const backends = backendsByNamespace(snapshot).get(namespace) ?? [];
  // A Service may select nothing. Only one that is named after a workload is known to be meant for it.
  const sameNamed = Object.keys(selector).length > 0 && backends.find(({ workload }) => workload === name);
  if (!sameNamed || guestsOfService(snapshot, service).length > 0) return [];
  const selected = backends.find(({ labels }) => hasLabels(labels, selector));
  const mistake = selected ? wrongPort(service, selected) : wrongSelector(name, selector, sameNamed);
  if (!mistake) return [];
  const { field, value, ...words } = mistake;
  const subject = refOf(service);
  return [
    {
      ...words,
      confidence: 'likely',
      hop: 'endpoints',
      subject,
      impact: `Service ${name} does not reach its workload`,
      evidence: [fieldEvidence(service, field, value)],
      fixes: [{ title: `Correct the Service's ${field}`, risk: 'manual', actions: [edit(subject)] }],
      next: [
        {
          title: 'See where it sends traffic',
          actions: [kubectl`${inNamespace(subject)} get endpointslices -l ${`${SERVICE_LABEL}=${name}`}`],
        },
      ],
    },
  ];
}

export default defineRule({
  id: 'service-misses-workload',
  summary: 'A Service does not select the VM or workload that it is meant for, or forwards to the wrong port',
  tags: ['network'],
  manual: {
    see: 'The pods or the VM are ready, but connections to their Service are refused or time out.',
    why: "Nothing checks a Service's selector, targetPort or protocol against the pods. For a VM, the labels that count are those of its template.",
    confirm: 'Compare `kubectl describe service` with the labels and ports in `kubectl describe pod`.',
    fix: 'Correct the Service, or the labels of the template.',
  },
  sources: [cite.userGuide('network/service_objects')],
  layer: 'workload',
  course: 'lasting',
  check: (snapshot) => {
    const ofWorkloads = snapshot.all('Service').flatMap((service) => diagnose(snapshot, service));
    const named = new Set(ofWorkloads.map(({ subject }) => subject && keyOf(subject)));
    const ofGuests = [
      ...diagnosesOf(snapshot, 'selector', ofSelector),
      ...diagnosesOf(snapshot, 'port-name', ofPortName),
    ];
    return [...ofWorkloads, ...ofGuests.filter(({ subject }) => !subject || !named.has(keyOf(subject)))];
  },
});
