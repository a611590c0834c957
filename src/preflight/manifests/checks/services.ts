// Services: what the API server refuses of their ports, and whether they lead to the VMs beside them.
import { pushTo } from '../../../base/collections.ts';
import { isAddress } from '../../../base/cidr.ts';
import { listOf } from '../../../base/words.ts';
import { ID_LABEL, NAME_LABEL } from '../../../model/path/guests.ts';
import { retyped } from '../../../model/path/service-selectors.ts';
import { hasLabels, pairsOf } from '../../../model/selectors.ts';
import type { Labels, Resource } from '../../../snapshot/objects/index.ts';
import type { Checker } from '../checker.ts';
import { Field } from '../field.ts';
import { type GuestSpec, guestSpecOf } from './guest.ts';
import { forwardedPortsOf } from './mistakes.ts';
import { checkDnsLabel, checkKey, checkLabels, checkPortName } from './names.ts';

/** What has a pod, or makes one. */
interface Backend {
  object: Resource;
  labels: Labels;
  guest?: GuestSpec;
}

/** So many of a namespace's VMs are tried for the label that was meant. */
const MOST_COMPARED = 100;

const LOAD_BALANCER_FIELDS = ['loadBalancerClass', 'allocateLoadBalancerNodePorts', 'loadBalancerSourceRanges'];

function checkExposure(check: Checker, spec: Field): void {
  const type = spec.at('type').text || 'ClusterIP';
  const address = spec.at('clusterIP');
  const policy = spec.at('externalTrafficPolicy');
  const external = spec.at('externalIPs').items;
  const isOpen = type === 'NodePort' || type === 'LoadBalancer';
  const addresses = [address, ...spec.at('clusterIPs').items].filter(({ text }) => text && text !== 'None');
  for (const field of [...addresses, ...external])
    if (!isAddress(field.text)) check.refuse(field, `${field.label} is ${field.shown}, which is not an IP address.`);
  if (isOpen && address.text === 'None') check.refuse(address, `A ${type} Service cannot have \`clusterIP: None\`.`);
  if (policy.text && !isOpen && external.length === 0)
    check.refuse(policy, 'externalTrafficPolicy needs the type NodePort or LoadBalancer.');
  for (const field of type === 'LoadBalancer' ? [] : LOAD_BALANCER_FIELDS.map((key) => spec.at(key)))
    if (field.isSet && !(Array.isArray(field.value) && field.value.length === 0))
      check.refuse(field, `${field.key} needs the type LoadBalancer.`);
  for (const port of spec.at('ports').items.map((one) => one.at('nodePort')))
    if (port.number !== 0 && type === 'ClusterIP')
      check.refuse(port, 'nodePort needs the type NodePort or LoadBalancer.');
  if (spec.at('healthCheckNodePort').number !== 0 && (type !== 'LoadBalancer' || policy.text !== 'Local'))
    check.refuse(spec.at('healthCheckNodePort'), 'healthCheckNodePort needs a LoadBalancer with the policy Local.');
  if (type === 'ExternalName') check.needs(spec.at('externalName'));
}

export function checkService(check: Checker, root: Field): void {
  const spec = root.at('spec');
  const ports = spec.at('ports').items;
  if (root.has('metadata.name')) checkDnsLabel(check, root.at('metadata.name'));
  checkLabels(check, spec.at('selector'));
  if (ports.length === 0 && spec.at('clusterIP').text !== 'None' && spec.at('type').text !== 'ExternalName')
    check.refuse(spec, 'A Service needs ports, unless it has `clusterIP: None`.');
  check.distinctNames(ports, 'ports');
  checkExposure(check, spec);
  const taken = new Set<string>();
  for (const port of ports) {
    const number = `${port.at('protocol').text || 'TCP'} port ${port.at('port').number}`;
    if (taken.has(number)) check.refuse(port.at('port'), `The Service has ${number} twice.`);
    taken.add(number);
    if (port.has('appProtocol')) checkKey(check, port.at('appProtocol'));
    if (port.at('name').text) checkDnsLabel(check, port.at('name'));
    else if (ports.length > 1) check.refuse(port, 'Each port needs a name, where a Service has several.');
    check.inRange(port.at('port'), 1, 65535);
    check.inRange(port.at('targetPort'), 0, 65535);
    checkPortName(check, port.at('targetPort'));
  }
}

function backendOf(object: Resource): Backend | undefined {
  const root = Field.of(object);
  const guest = guestSpecOf(object.kind, root);
  const { name } = object.metadata;
  if (guest) {
    const added = {
      'kubevirt.io': 'virt-launcher',
      [ID_LABEL]: name,
      [NAME_LABEL]: guest.spec.at('hostname').text || name,
    };
    return { object, guest, labels: { ...guest.metadata.at('labels').labels, ...added } };
  }
  const labels = root.at(object.kind === 'Pod' ? 'metadata.labels' : 'spec.template.metadata.labels');
  return labels.isSet ? { object, labels: labels.labels } : undefined;
}

/** The workloads of the manifests and the cluster, by namespace and label. */
export class Backends {
  readonly #byLabel = new Map<string, Backend[]>();
  readonly #guests = new Map<string | undefined, Backend[]>();

  constructor(manifests: readonly Resource[], existing: readonly Resource[]) {
    for (const backend of [...manifests, ...existing].flatMap((object) => backendOf(object) ?? [])) {
      const { metadata, seen } = backend.object;
      for (const pair of pairsOf(backend.labels)) pushTo(this.#byLabel, `${metadata.namespace} ${pair}`, backend);
      if (backend.guest && seen.written) pushTo(this.#guests, metadata.namespace, backend);
    }
  }

  guestsIn(namespace: string | undefined): readonly Backend[] {
    return this.#guests.get(namespace) ?? [];
  }

  firstFor(namespace: string | undefined, selector: Labels): Backend | undefined {
    const lists = pairsOf(selector).map((pair) => this.#byLabel.get(`${namespace} ${pair}`) ?? []);
    return lists.toSorted((a, b) => a.length - b.length)[0]?.find(({ labels }) => hasLabels(labels, selector));
  }
}

function checkTargets(check: Checker, ports: readonly Field[], { object, guest }: Backend): void {
  for (const port of guest && object.seen.written ? ports : []) {
    const target = port.at(port.has('targetPort') ? 'targetPort' : 'port');
    const protocol = port.at('protocol').text || 'TCP';
    const listed = guest && forwardedPortsOf(guest, protocol);
    if (target.number > 0 && listed?.includes(target.number) === false)
      check.warn(
        target,
        `The Service leads to ${protocol} port ${target.number}, which the masquerade interface of ${object.metadata.name} does not forward.`,
        {
          id: 'port-not-forwarded',
          explanation: 'An interface that lists ports forwards no other, so connections would be refused.',
          fix: `Add port ${target.number} to the ports of the interface, or correct targetPort`,
        },
      );
  }
}

export function checkSelection(check: Checker, spec: Field, backends: Backends): void {
  const { namespace } = check.object.metadata;
  const field = spec.at('selector');
  const selector = field.labels;
  const guests = backends.guestsIn(namespace).slice(0, MOST_COMPARED);
  // KubeVirt sets such labels too, and their values depend on the names that a pool or replica set gives out.
  const hasMakers = guests.some(({ object }) => /Pool$|ReplicaSet$/.test(object.kind));
  const isUnknowable =
    hasMakers && Object.keys(selector).some((key) => /^vmi?\.kubevirt\.io\/|^kubevirt\.io\/vm-pool/.test(key));
  if (guests.length === 0 || field.entries.length === 0 || isUnknowable) return;
  const backend = backends.firstFor(namespace, selector);
  if (backend) return checkTargets(check, spec.at('ports').items, backend);
  const onVm = guests.find(({ object }) => hasLabels(object.metadata.labels, selector));
  const meant = guests.map(({ labels }) => retyped(selector, labels)).find(Boolean);
  const hint = meant ? ` Did you mean ${listOf(pairsOf(meant))}?` : '';
  check.warn(
    field,
    `The Service's selector, ${listOf(pairsOf(selector))}, selects no VM among these manifests.${onVm ? '' : hint}`,
    {
      id: 'service-misses-workload',
      isUnsure: true,
      explanation: onVm
        ? `${onVm.object.metadata.name} has those labels in its own metadata, but only those of its template reach its pod.`
        : 'Unless it is meant for a pod that is defined elsewhere, it would have no endpoints.',
      fix: onVm
        ? 'Put the labels under spec.template.metadata.labels'
        : "Make the selector match the labels of the VM's template",
    },
  );
}
