// The first two hops: whether a Service takes the connection, and whether it has somewhere to send it.
import { isInCidr } from '../../base/cidr.ts';
import { isDefined } from '../../base/collections.ts';
import { count, listOf } from '../../base/words.ts';
import type { Service, ServicePort } from '../../snapshot/objects/index.ts';
import { shows } from '../../snapshot/sighting.ts';
import type { Snapshot } from '../../snapshot/snapshot.ts';
import { nodeNameOf } from '../pods.ts';
import { pairsOf } from '../selectors.ts';
import { addressesOf, declaredPortsOf, type Guest, hasProtocol } from './guests.ts';
import { blocked, open, type Outcome, passed, portText } from './hop.ts';
import type { Sender } from './senders.ts';
import { selectorOf } from './service-selectors.ts';
import { backendsOf, getsTraffic, slicesOf } from './services.ts';

export interface Asked {
  port: number | string;
  protocol: string;
}

export function isHeadless({ spec }: Service): boolean {
  return spec?.clusterIP === 'None';
}

export function isExposed({ spec }: Service): boolean {
  return spec?.type === 'NodePort' || spec?.type === 'LoadBalancer' || (spec?.externalIPs ?? []).length > 0;
}

export function balancerAddressesOf({ status }: Service): string[] {
  return (status?.loadBalancer?.ingress ?? []).map(({ ip, hostname }) => ip ?? hostname).filter(isDefined);
}

export function lacksBalancer(service: Service): boolean {
  const { type, externalIPs = [] } = service.spec ?? {};
  const hasNone = shows(service, 'status.loadBalancer') && balancerAddressesOf(service).length === 0;
  return type === 'LoadBalancer' && hasNone && externalIPs.length === 0;
}

export function entryOf(service: Service, { port, protocol }: Asked): ServicePort | undefined {
  const ports = service.spec?.ports ?? [];
  if (typeof port === 'string') return ports.find(({ name }) => name === port);
  // The name of a headless Service resolves to the pod, so no port is translated or refused.
  if (isHeadless(service)) return { port, protocol };
  const ofProtocol = ports.filter((entry) => hasProtocol(entry, protocol));
  return ofProtocol.find((entry) => entry.port === port) ?? ofProtocol.find(({ nodePort }) => nodePort === port);
}

/** The guest's port that an entry leads to: a name where the guest does not declare it, or its ports were not seen. */
export function targetPortOf(
  snapshot: Snapshot,
  service: Service,
  entry: ServicePort,
  guest?: Guest,
): number | string | undefined {
  if (isHeadless(service)) return entry.port;
  const slicePorts = selectorOf(service) ? [] : slicesOf(snapshot, service).flatMap(({ ports }) => ports ?? []);
  const target =
    slicePorts.find(({ name }) => (name ?? '') === (entry.name ?? ''))?.port ?? (entry.targetPort || entry.port);
  if (typeof target !== 'string' || !guest) return target;
  const declared = declaredPortsOf(guest)?.find(
    (own) => own.name === target && hasProtocol(own, entry.protocol ?? 'TCP'),
  );
  return declared?.port ?? target;
}

function fromOutside(service: Service, entry: ServicePort, asked: Asked, { address }: Sender): Outcome {
  const { type, loadBalancerSourceRanges: ranges = [], externalIPs = [], externalTrafficPolicy } = service.spec ?? {};
  if (!isExposed(service))
    return shows(service, 'spec.externalIPs')
      ? blocked('it has no address outside the cluster', { type: 'not-exposed', service, ...asked })
      : open('its type was not seen');
  if (entry.nodePort === asked.port || (type === 'NodePort' && externalIPs.length === 0)) {
    const nodes =
      externalTrafficPolicy === 'Local' ? "only the VM's node, as its externalTrafficPolicy is Local" : 'every node';
    return passed(`it takes this on port ${entry.nodePort ?? 'NodePort'} of ${nodes}`);
  }
  if (lacksBalancer(service)) return blocked('its load balancer has no address', { type: 'no-address', service });
  if (type === 'LoadBalancer' && ranges.length > 0 && !ranges.includes('0.0.0.0/0')) {
    if (!address) return open(`it takes only ${listOf(ranges)}; give the client's address as the source`);
    if (ranges.every((range) => isInCidr(address, range) === false))
      return blocked(`it takes only ${listOf(ranges)}`, { type: 'source-not-in-ranges', service, address });
  }
  const addresses = [...balancerAddressesOf(service), ...externalIPs];
  return addresses.length > 0
    ? passed(`it takes this at ${listOf(addresses)}`)
    : open('its outside address was not seen');
}

export function serviceHop(service: Service, asked: Asked, sender: Sender): Outcome {
  const { type, clusterIP } = service.spec ?? {};
  if (type === 'ExternalName') return open('it is of type ExternalName, which is only a name in DNS');
  const entry = entryOf(service, asked);
  const port = portText(asked.port, asked.protocol);
  if (!entry)
    return shows(service, 'spec.ports') && shows(service, 'spec.clusterIP')
      ? blocked(`it has no ${port}`, { type: 'no-such-port', service, ...asked })
      : open('its ports were not seen');
  if (sender.isOutside) return fromOutside(service, entry, asked, sender);
  if (isHeadless(service)) return passed("it is headless, so its name resolves to the pod's own address");
  return passed(`${type ?? 'ClusterIP'}${clusterIP ? ` ${clusterIP}` : ''} takes ${port}`);
}

function withoutGuests(snapshot: Snapshot, service: Service, guest: Guest | undefined): Outcome {
  const { endpoints, misses, hasOthers } = backendsOf(snapshot, service);
  const selector = selectorOf(service);
  const miss = misses.find((one) => one.guest === guest);
  const listed = endpoints?.map(({ address }) => address) ?? [];
  if (miss && !selector)
    return blocked(`it lists ${listOf(listed)}, but the VM has ${listOf(addressesOf(miss.guest))}`, {
      type: 'old-endpoint',
      service,
      guest: miss.guest,
      listed,
    });
  const wanted = pairsOf(selector).join();
  if (miss) return blocked(`its selector ${wanted} does not match the VM's pod`, { type: 'selector', service, miss });
  const ready = endpoints?.filter(({ isReady }) => isReady) ?? [];
  if (ready.length > 0) return passed(`it has ${count(ready.length, 'ready endpoint')}`);
  if (!endpoints) return open('they were not seen');
  if (hasOthers || endpoints.length > 0) return open('none is ready, and none is a VM');
  return blocked(selector ? `its selector ${wanted} matches no ready pod` : 'it has no selector and no endpoints', {
    type: 'selector',
    service,
  });
}

export function endpointsHop(
  snapshot: Snapshot,
  service: Service,
  entry: ServicePort | undefined,
  sender: Sender,
  guest?: Guest,
): Outcome {
  const { guests, endpoints, hasOthers } = backendsOf(snapshot, service);
  if (!guest || guests.length === 0) return withoutGuests(snapshot, service, guest);
  const [name, protocol = 'TCP'] = [guest.ref.name, entry?.protocol];
  const target = entry && targetPortOf(snapshot, service, entry, guest);
  if (typeof target === 'string' && guest.spec)
    return blocked(`VM ${name} has no port named ${target}`, {
      type: 'port-name',
      service,
      guest,
      name: target,
      protocol,
    });
  const isServing = getsTraffic(snapshot, service, guest);
  if (isServing === undefined) return open(`it selects VM ${name}, whose readiness was not seen`);
  if (!isServing) return blocked(`VM ${name} is not a ready endpoint`, { type: 'not-serving', guest, service });
  if (!sender.isOutside && service.spec?.internalTrafficPolicy === 'Local' && !isHeadless(service)) {
    const { node } = sender;
    const nodes = guests.map(({ instance }) => nodeNameOf(instance));
    const areAllKnown = !hasOthers && !nodes.includes(undefined) && (endpoints?.length ?? 0) <= guests.length;
    if (node && areAllKnown && !nodes.includes(node))
      return blocked(`its internalTrafficPolicy is Local, and none is on ${node}`, {
        type: 'other-node',
        service,
        guest,
        node,
      });
    if (!node || !nodes.includes(node))
      return open("its internalTrafficPolicy is Local, so only a source on the VM's node gets through");
  }
  const where = target === undefined ? '' : `${portText(target, protocol)} of `;
  return passed(
    `it sends this to ${where}VM ${name}${hasOthers ? ', and to other pods that its selector matches' : ''}`,
  );
}
