// What it takes to follow traffic to a VM. A role from before these were read lacks some, so a refusal is no gap.
import { isDefined, unique } from '../../base/collections.ts';
import type { Connection } from '../../snapshot/connection.ts';
import type { Question } from '../../snapshot/contents.ts';
import type { Service } from '../../snapshot/objects/index.ts';
import { type Ref, refOf } from '../../snapshot/ref.ts';
import type { Snapshot } from '../../snapshot/snapshot.ts';
import { isGuestKind } from '../components.ts';
import { graphOf } from '../graph.ts';
import { type Guest, guestAt, nicsOf } from '../path/guests.ts';
import { OTHER_POLICY_KINDS } from '../path/other-policies.ts';
import { selectorOf } from '../path/service-selectors.ts';
import { backendsOf, candidateServicesOf, MOST_BACKENDS, namedServices, SERVICE_LABEL } from '../path/services.ts';
import { chosenNic } from '../path/walk.ts';
import { fieldEquals, pairsOf } from '../selectors.ts';
import type { ObjectNeed } from './need.ts';

function slicesOf({ metadata: { namespace, name } }: Service): ObjectNeed {
  return { kind: 'EndpointSlice', namespace, labelSelector: `${SERVICE_LABEL}=${name}` };
}

function guestNamed(namespace: string | undefined, name: string): ObjectNeed[] {
  return ['VirtualMachine', 'VirtualMachineInstance'].map((kind) => ({ kind, namespace, name }));
}

function fewGuests(namespace: string | undefined): ObjectNeed[] {
  return ['VirtualMachine', 'VirtualMachineInstance'].map((kind) => ({ kind, namespace, ifFew: true }));
}

/** The VMs behind a Service or, where it has no endpoints, those that it may be meant for. */
function backendNeeds(snapshot: Snapshot, service: Service): ObjectNeed[] {
  const { namespace, name } = service.metadata;
  const { endpoints } = backendsOf(snapshot, service);
  const selector = selectorOf(service);
  if (endpoints && endpoints.length > 0) {
    const ready = endpoints.filter(({ isReady }) => isReady);
    const sampled = (ready.length > 0 ? ready : endpoints)
      .slice(0, MOST_BACKENDS)
      .flatMap(({ pod, address }): ObjectNeed[] => {
        if (!pod) return [{ kind: 'Pod', namespace, fieldSelector: fieldEquals('status.podIP', address) }];
        return [{ kind: 'Pod', namespace, name: pod }];
      });
    const addresses = new Set(endpoints.map(({ address }) => address));
    const owners = snapshot
      .all('Pod')
      .filter(({ metadata, status }) => metadata.namespace === namespace && addresses.has(status?.podIP ?? ''))
      .slice(0, MOST_BACKENDS)
      .flatMap((pod) => graphOf(snapshot).at(refOf(pod)).parents)
      .filter(({ ref }) => isGuestKind(ref.kind))
      .flatMap(({ ref }) => guestNamed(namespace, ref.name));
    return [...sampled, ...owners, ...(selector ? [] : [...guestNamed(namespace, name), ...fewGuests(namespace)])];
  }
  if (!selector || (!endpoints && !snapshot.isUnread('EndpointSlice', namespace))) return [];
  const labelSelector = pairsOf(selector).join();
  const names = unique([name, ...Object.values(selector)]).filter((word) => /^[a-z\d][a-z\d.-]*$/.test(word));
  return [
    ...fewGuests(namespace),
    ...['VirtualMachine', 'VirtualMachineInstance', 'Pod'].map((kind) => ({
      kind,
      namespace,
      labelSelector,
      ifFew: true,
    })),
    ...names.slice(0, 3).flatMap((word) => guestNamed(namespace, word)),
  ];
}

function servicesNeeds(snapshot: Snapshot, guest: Guest): ObjectNeed[] {
  const { namespace } = guest.ref;
  const services = candidateServicesOf(snapshot, guest);
  const isEmpty = (service: Service): boolean => {
    const { endpoints, guests } = backendsOf(snapshot, service);
    return endpoints?.length === 0 && guests.length === 0;
  };
  // One that selects nothing may be waiting for another VM, which is stopped.
  return [
    { kind: 'Service', namespace },
    ...services.map(slicesOf),
    ...(services.some(isEmpty) ? fewGuests(namespace) : []),
  ];
}

function policyNeeds(namespace: string | undefined): ObjectNeed[] {
  return [
    { kind: 'NetworkPolicy', namespace },
    ...OTHER_POLICY_KINDS.map(({ type, namespaced }) => ({
      kind: type,
      namespace: namespaced ? namespace : undefined,
    })),
  ].map((need) => ({ ...need, isGuess: true }));
}

/** The definitions of its Multus networks, and the VMs that may have the same addresses there. */
function multusNeeds(guest: Guest): ObjectNeed[] {
  const definitions = (nicsOf(guest) ?? []).map(({ attachment }) => attachment?.definition).filter(isDefined);
  return definitions.length > 0
    ? [...definitions, { kind: 'VirtualMachineInstance', namespace: guest.ref.namespace }]
    : [];
}

function sourceNeeds(snapshot: Snapshot, source: Ref): ObjectNeed[] {
  const { namespace, name } = source;
  const home = namespace ? [{ kind: 'Namespace', name: namespace }, ...policyNeeds(namespace)] : [];
  if (source.kind === 'Pod') return [source, ...home];
  const uid = snapshot.get('VirtualMachineInstance', namespace, name)?.metadata.uid;
  const launcher = uid ? [{ kind: 'Pod', namespace, labelSelector: `kubevirt.io/created-by=${uid}` }] : [];
  return [...guestNamed(namespace, name), ...launcher, ...home];
}

function connectionNeeds(snapshot: Snapshot, { target, source, network, outside }: Connection): ObjectNeed[] {
  const guest = isGuestKind(target.kind) ? guestAt(snapshot, target) : undefined;
  const sender = source && isGuestKind(source.kind) ? guestAt(snapshot, source) : undefined;
  const isOnMultus = guest && chosenNic(guest, network)?.attachment;
  return [
    ...policyNeeds(target.namespace),
    ...(source ? sourceNeeds(snapshot, source) : []),
    ...(guest && outside ? servicesNeeds(snapshot, guest) : []),
    ...(isOnMultus ? [guest, sender].filter(isDefined).flatMap(multusNeeds) : []),
  ];
}

function namedGuests(snapshot: Snapshot, targets: readonly Ref[]): Guest[] {
  return targets.flatMap((target) => (isGuestKind(target.kind) && target.name && guestAt(snapshot, target)) || []);
}

/** `question` is as it was asked, without the VMs behind its Services. */
export function pathNeeds(snapshot: Snapshot, { targets, isAboutHistory }: Question): ObjectNeed[] {
  if (isAboutHistory) return [];
  const { connection } = snapshot.contents.cluster;
  const services = namedServices(snapshot, targets);
  const extras = [
    ...services.flatMap((service) => backendNeeds(snapshot, service)),
    ...(connection
      ? connectionNeeds(snapshot, connection)
      : namedGuests(snapshot, targets).flatMap((guest) => servicesNeeds(snapshot, guest))),
  ];
  return [...services.map(slicesOf), ...extras.map((need) => ({ ...need, isGuess: true }))];
}

/** What a bundle needs besides, so that `reach` can be put to it. */
export function bundledPathNeeds(snapshot: Snapshot, { targets, namespace }: Question): ObjectNeed[] {
  const homes = targets.length > 0 ? unique(targets.flatMap((target) => target.namespace ?? [])) : [namespace];
  const networks = namedGuests(snapshot, targets).flatMap(multusNeeds);
  return [...homes.flatMap(policyNeeds), ...networks.map((need) => ({ ...need, ifFew: !need.name, isGuess: true }))];
}
