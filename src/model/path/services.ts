// Which VMs a Service leads to.
import { cached, groupBy, isDefined, unique } from '../../base/collections.ts';
import type { EndpointSlice, Labels, Service } from '../../snapshot/objects/index.ts';
import type { Ref } from '../../snapshot/ref.ts';
import { shows } from '../../snapshot/sighting.ts';
import { perOriginal, type Snapshot } from '../../snapshot/snapshot.ts';
import { ByLabels } from '../placement/label-index.ts';
import { hasLabels } from '../selectors.ts';
import { addressesOf, type Guest, guestsIn } from './guests.ts';
import { type Miss, missesOf, selectorOf, signOfMiss } from './service-selectors.ts';

export const SERVICE_LABEL = 'kubernetes.io/service-name';

interface Endpoint {
  address: string;
  isReady: boolean;
  pod?: string;
}

export interface Backends {
  /** Unset where they were not seen. */
  endpoints?: Endpoint[];
  /** Those that it selects, running or not. Without a selector: those whose addresses it lists. */
  guests: Guest[];
  /** Whether it also leads to something that is not one of those guests. */
  hasOthers: boolean;
  /** Set only where it leads to no guest. */
  misses: Miss[];
}

const slicesByService = perOriginal((snapshot) =>
  groupBy(snapshot.all('EndpointSlice'), ({ metadata }) => `${metadata.namespace}/${metadata.labels?.[SERVICE_LABEL]}`),
);

export function slicesOf(snapshot: Snapshot, { metadata }: Service): EndpointSlice[] {
  const slices = slicesByService(snapshot).get(`${metadata.namespace}/${metadata.name}`) ?? [];
  return slices.filter((slice) => shows(slice, 'endpoints'));
}

function endpointsOf(snapshot: Snapshot, service: Service): Endpoint[] | undefined {
  const slices = slicesOf(snapshot, service);
  if (slices.length === 0) return service.status?.readyAddresses?.map((address) => ({ address, isReady: true }));
  return slices
    .flatMap(({ endpoints }) => endpoints ?? [])
    .map(({ addresses = [], conditions, targetRef }) => ({
      address: addresses[0] ?? '',
      isReady: conditions?.ready !== false,
      pod: targetRef?.kind === 'Pod' ? targetRef.name : undefined,
    }));
}

/** With a Service for each of thousands of VMs, trying every pair would take seconds. */
function indexed<T>(items: readonly T[], labelsOf: (item: T) => Labels | undefined): (selector: Labels) => T[] {
  const index = new ByLabels(labelsOf);
  for (const item of items) index.add(item);
  return (selector) =>
    index.candidatesFor({ matchLabels: selector }).filter((item) => hasLabels(labelsOf(item), selector));
}

const podsByNamespace = perOriginal((snapshot) => groupBy(snapshot.all('Pod'), ({ metadata }) => metadata.namespace));

class Neighbours {
  readonly guests: readonly Guest[];
  readonly guestsWith: (selector: Labels) => Guest[];
  readonly otherPodsWith: (selector: Labels) => unknown[];

  constructor(snapshot: Snapshot, namespace: string | undefined) {
    this.guests = guestsIn(snapshot, namespace);
    this.guestsWith = indexed(this.guests, ({ labels }) => labels);
    const pods = (podsByNamespace(snapshot).get(namespace) ?? []).filter(
      ({ metadata }) => metadata.labels?.['kubevirt.io'] !== 'virt-launcher',
    );
    this.otherPodsWith = indexed(pods, ({ metadata }) => metadata.labels);
  }
}

const memory = perOriginal(() => ({
  neighbours: new Map<string | undefined, Neighbours>(),
  backends: new Map<Service, Backends>(),
}));

function findBackends(snapshot: Snapshot, service: Service): Backends {
  const { namespace } = service.metadata;
  const near = cached(memory(snapshot).neighbours, namespace, () => new Neighbours(snapshot, namespace));
  const [selector, endpoints] = [selectorOf(service), endpointsOf(snapshot, service)];
  const listed = new Set(endpoints?.map(({ address }) => address));
  const isListed = (guest: Guest): boolean => listed.size > 0 && addressesOf(guest).some((one) => listed.has(one));
  const guests = selector ? near.guestsWith(selector) : near.guests.filter(isListed);
  const hasOthers = selector !== undefined && near.otherPodsWith(selector).length > 0;
  const mayMiss = selector ? !hasOthers && listed.size === 0 : listed.size > 0;
  const misses = guests.length === 0 && mayMiss ? missesOf(snapshot, service, near.guests) : [];
  // One without a selector may rightly list a load balancer or a database; only a VM's old address is a mistake.
  const isJudged = ({ guest }: Miss): boolean => selector !== undefined || addressesOf(guest).length > 0;
  return { endpoints, guests, hasOthers, misses: misses.filter(isJudged) };
}

export function backendsOf(snapshot: Snapshot, service: Service): Backends {
  return cached(memory(snapshot).backends, service, () => findBackends(snapshot, service));
}

/** Those that it leads to, or else those that it was meant to. */
export function guestsOfService(snapshot: Snapshot, service: Service): Guest[] {
  const { guests, misses } = backendsOf(snapshot, service);
  return guests.length > 0 ? guests : misses.map(({ guest }) => guest);
}

const servicesByNamespace = perOriginal((snapshot) =>
  groupBy(snapshot.all('Service'), ({ metadata }) => metadata.namespace),
);

/** Those that select it or may be meant for it, before their endpoints are known. */
export function candidateServicesOf(snapshot: Snapshot, guest: Guest): Service[] {
  return (servicesByNamespace(snapshot).get(guest.ref.namespace) ?? []).filter((service) => {
    const selector = selectorOf(service);
    return (selector && guest.labels && hasLabels(guest.labels, selector)) || signOfMiss(service, guest);
  });
}

export function servicesOf(snapshot: Snapshot, guest: Guest): Service[] {
  return candidateServicesOf(snapshot, guest).filter((service) => guestsOfService(snapshot, service).includes(guest));
}

export function namedServices(snapshot: Snapshot, targets: readonly Ref[], namespace?: string): Service[] {
  return targets
    .filter(({ kind, name }) => kind === 'Service' && name !== '')
    .map((target) => snapshot.get('Service', target.namespace ?? namespace, target.name))
    .filter(isDefined);
}

/** A Service can have thousands of VMs behind it, which are mostly alike. */
export const MOST_BACKENDS = 5;

/** The first few that get traffic or, if none does, that should. */
export function sampledGuests(snapshot: Snapshot, service: Service): Guest[] {
  const all = guestsOfService(snapshot, service);
  const ready = all.filter((guest) => getsTraffic(snapshot, service, guest));
  return (ready.length > 0 ? ready : all).slice(0, MOST_BACKENDS);
}

/** Undefined where neither the endpoints nor the VM's readiness were seen. */
export function getsTraffic(snapshot: Snapshot, service: Service, guest: Guest): boolean | undefined {
  const { endpoints } = backendsOf(snapshot, service);
  const addresses = addressesOf(guest);
  if (endpoints && (addresses.length > 0 || !endpoints.some(({ isReady }) => isReady)))
    return endpoints.some(({ address, isReady }) => isReady && addresses.includes(address));
  if (service.spec?.publishNotReadyAddresses) return addresses.length > 0 || undefined;
  const ready = guest.object.status?.conditions?.find(({ type }) => type === 'Ready')?.status;
  return ready === undefined ? undefined : ready === 'True';
}

/** To ask about a Service is to ask about the VMs behind it too. */
export function withBackends(snapshot: Snapshot, targets: readonly Ref[], namespace?: string): readonly Ref[] {
  const guests = namedServices(snapshot, targets, namespace).flatMap((service) => sampledGuests(snapshot, service));
  return guests.length === 0 ? targets : [...targets, ...unique(guests).map(({ ref }) => ref)];
}
