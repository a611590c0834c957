import { isKind, type Pod } from '../snapshot/objects/index.ts';
import { type Ref, refOf } from '../snapshot/ref.ts';
import { perSnapshot, type Snapshot } from '../snapshot/snapshot.ts';
import { type Component, componentOf } from './components.ts';
import { descendantsOf, guestOf } from './graph.ts';
import { isSameGuest } from './guests/identity.ts';
import { isUnready } from './readiness/index.ts';

/** Where a fault happened. Each part is unset when the input does not show it. */
export interface Site {
  node?: string;
  /** The VM, or the VMI where no VM is known. */
  guest?: Ref;
  launcher?: Pod;
  /** The virt-handler on that node. */
  handler?: Pod;
}

export function podsOfComponent(snapshot: Snapshot, component: Component): Pod[] {
  return snapshot.all('Pod').filter((pod) => componentOf(refOf(pod)) === component);
}

const handlersByNode = perSnapshot(
  (snapshot) => new Map(podsOfComponent(snapshot, 'virt-handler').map((pod) => [pod.spec?.nodeName, pod])),
);

/** A bare line in a paste that shows one stuck guest is taken to be about that guest. */
const onlyStuckGuest = perSnapshot((snapshot) => {
  const parts = [
    ...snapshot.all('VirtualMachine'),
    ...snapshot.all('VirtualMachineInstance'),
    ...podsOfComponent(snapshot, 'virt-launcher'),
  ];
  const stuck = parts.map(refOf).filter((ref) => isUnready(snapshot, ref));
  const guests = stuck.flatMap((ref) => guestOf(snapshot, ref) ?? []);
  const first = guests.find(({ namespace }) => namespace) ?? guests[0];
  return first && guests.every((guest) => isSameGuest(first, guest)) ? first : undefined;
});

/** Likewise for the node, where every pod that is in trouble is on the same one. */
const onlyTroubledNode = perSnapshot((snapshot) => {
  const troubled = snapshot.all('Pod').filter((pod) => isUnready(snapshot, refOf(pod)));
  const [node, ...others] = new Set(troubled.map(({ spec }) => spec?.nodeName));
  return others.length === 0 ? node : undefined;
});

function onlyNode(snapshot: Snapshot): string | undefined {
  const nodes = snapshot.all('Node');
  return nodes.length === 1 && snapshot.isComplete('Node') ? nodes[0]?.metadata.name : undefined;
}

function launcherOf(snapshot: Snapshot, guest: Ref | undefined): Pod | undefined {
  const pods = guest ? descendantsOf(snapshot, guest, 'Pod') : [];
  const launchers = pods.filter((pod) => componentOf(refOf(pod)) === 'virt-launcher');
  return launchers.find(({ status }) => status?.phase === 'Running') ?? launchers.at(-1);
}

/** Takes a message, or anything else that says what it is about. */
export function siteOf(snapshot: Snapshot, { about, speaker }: { about?: Ref; speaker?: Ref }): Site {
  const guest = about ? guestOf(snapshot, about) : onlyStuckGuest(snapshot);
  const pod = [about, speaker].map((ref) => ref && snapshot.find(ref)).find((object) => isKind(object, 'Pod'));
  const component = pod && componentOf(refOf(pod));
  const launcher = component === 'virt-launcher' ? pod : launcherOf(snapshot, guest);
  const node =
    (about?.kind === 'Node' ? about.name : pod?.spec?.nodeName) ??
    snapshot.get('VirtualMachineInstance', guest?.namespace, guest?.name)?.status?.nodeName ??
    launcher?.spec?.nodeName ??
    (about ? undefined : onlyTroubledNode(snapshot)) ??
    onlyNode(snapshot);
  const neighbour = node === undefined ? undefined : handlersByNode(snapshot).get(node);
  return { node, guest, launcher, handler: component === 'virt-handler' ? pod : neighbour };
}
