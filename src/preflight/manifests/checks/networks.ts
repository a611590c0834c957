// KubeVirt's pkg/network/admitter.
import { isAddress } from '../../../base/cidr.ts';
import { didYouMean } from '../../../base/suggest.ts';
import type { Checker } from '../checker.ts';
import type { Field } from '../field.ts';
import { checkPciAddress, type GuestCheck, type GuestSpec, named, nameOf } from './guest.ts';
import { checkPortName } from './names.ts';

const BINDINGS = ['masquerade', 'bridge', 'sriov', 'binding', 'passtBinding'];
const OLD_BINDINGS = ['slirp', 'passt', 'macvtap'];
const MODELS = ['virtio', 'e1000', 'e1000e', 'ne2k_pci', 'pcnet', 'rtl8139'];
/** The forms of Go's net.ParseMAC. */
const MAC = /^(?:[\da-f]{2}([:-])(?:[\da-f]{2}\1){4}[\da-f]{2}|(?:[\da-f]{4}\.){2}[\da-f]{4})$/i;
const BRIDGE_MAC = '02:00:00:00:00:00';
const MOST_PORT_RANGES = 10;
const LAST_PORT = 65535;

export function hasPodNetwork({ devices, interfaces, networks }: GuestSpec): boolean {
  const isAutomatic = networks.length + interfaces.length === 0 && devices.at('autoattachPodInterface').value !== false;
  return isAutomatic || networks.some((network) => network.has('pod'));
}

function checkBinding(check: Checker, nic: Field, network: Field | undefined, { hasPreference }: GuestSpec): void {
  const oldKey = OLD_BINDINGS.find((key) => nic.has(key));
  const old = oldKey && nic.child(oldKey);
  if (old && check.setting.minor >= 3) {
    const fix = 'Use masquerade, bridge or a binding plugin';
    return check
      .at(check.setting.minor >= 9 ? 'template' : 'vm')
      .refuse(old, `The ${old.key} binding was removed in v1.3.`, { id: 'feature-removed', fix });
  }
  if (old && old.key !== 'slirp') check.needsGate(old, old.key === 'passt' ? 'Passt' : 'Macvtap');
  if (hasPreference) check.since(9).atMostOne(nic, BINDINGS);
  else check.since(9).exactlyOne(nic, BINDINGS, 'binding');
  if (nic.has('binding')) {
    for (const key of ['masquerade', 'bridge', 'sriov']) check.since(3, 8).atMostOne(nic, ['binding', key]);
    check.since(1, 4).needsGate(nic.at('binding'), 'NetworkBindingPlugins');
  }
  if (nic.has('passtBinding')) check.needsGate(nic.at('passtBinding'), 'PasstBinding');
  for (const key of network && !network.has('pod') ? ['masquerade', 'passtBinding', 'passt', 'slirp'] : [])
    if (nic.has(key))
      check.refuse(nic.child(key), `${key} works only on the pod network, and ${nic.child('name').shown} is another.`, {
        fix: 'Use `bridge: {}` on a Multus network',
      });
  if (nic.has('masquerade') && nic.at('macAddress').text === BRIDGE_MAC)
    check.refuse(
      nic.at('macAddress'),
      `With masquerade, the MAC address ${BRIDGE_MAC} is reserved for the bridge in the pod.`,
    );
  if (
    nic.has('bridge') &&
    network?.has('pod') &&
    check.setting.configuration?.at('network.permitBridgeInterfaceOnPodNetwork').value === false
  )
    check.refuse(nic.at('bridge'), 'The KubeVirt CR does not permit bridge on the pod network.', {
      restsOnOthers: true,
      fix: 'Use `masquerade: {}`',
    });
}

function checkState(check: Checker, nic: Field, network: Field | undefined): void {
  const state = nic.child('state');
  if (!state.text) return;
  check.oneOf(state, check.setting.minor >= 5 ? ['up', 'down', 'absent'] : ['absent']);
  if (nic.has('sriov') && /^(?:up|down)$/.test(state.text))
    check.since(5).refuse(state, 'An SR-IOV interface cannot be set up or down.');
  if (state.text === 'absent' && (!nic.has('bridge') || network?.has('pod') || network?.at('multus.default').isTrue))
    check.refuse(state, 'Only a bridge interface on a secondary network can be absent.');
}

function checkPortRanges(check: Checker, nic: Field): void {
  const field = nic.at('portRanges');
  const ranges = field.items;
  check.atMostOne(nic, ['ports', 'portRanges']);
  if (!nic.has('masquerade')) check.refuse(field, 'Only a masquerade interface can have portRanges.');
  if (ranges.length > MOST_PORT_RANGES)
    return check.refuse(field, `An interface can have at most ${MOST_PORT_RANGES} portRanges.`);
  for (const [index, range] of ranges.entries()) {
    const start = range.at('start');
    const end = range.at('end');
    const protocol = range.at('protocol');
    check.oneOf(protocol, ['TCP', 'UDP'], true);
    check.inRange(start, 1, LAST_PORT);
    check.inRange(end, start.number, LAST_PORT);
    const overlaps = (other: Field): boolean =>
      other.at('protocol').text === protocol.text &&
      other.at('start').number <= end.number &&
      start.number <= other.at('end').number;
    if (ranges.slice(0, index).some(overlaps)) check.refuse(range, 'Two portRanges overlap.');
  }
}

function checkPorts(check: Checker, nic: Field): void {
  const ports = nic.at('ports').items;
  check.distinct(
    ports.map((port) => port.child('name')).filter(({ text }) => text),
    'ports have the name',
  );
  for (const port of ports) {
    checkPortName(check, port.child('name'));
    check.inRange(port.child('port'), 1, LAST_PORT);
    check.oneOf(port.child('protocol'), ['TCP', 'UDP']);
  }
  if (nic.has('portRanges')) checkPortRanges(check, nic);
}

function checkDhcp(check: Checker, options: Field): void {
  const codes = options.at('privateOptions').items.map((option) => option.child('option'));
  check.distinct(codes, 'privateOptions are the option');
  for (const code of codes) check.inRange(code, 224, 254);
  for (const server of options.at('ntpServers').items)
    if (!isAddress(server.text) || server.text.includes(':'))
      check.refuse(server, `An NTP server must be an IPv4 address, and ${server.shown} is not.`);
}

function checkInterface(check: Checker, nic: Field, network: Field | undefined, guest: GuestSpec): void {
  const name = nic.child('name');
  const mac = nic.child('macAddress');
  if (!/^[\w-]+$/.test(name.text))
    check.refuse(name, `The name of an interface may have only letters, digits, - and _, and is ${name.shown}.`);
  checkBinding(check, nic, network, guest);
  checkState(check, nic, network);
  check.oneOf(nic.child('model'), check.setting.minor >= 4 ? [...MODELS, 'igb'] : MODELS);
  if (mac.text && !MAC.test(mac.text))
    check.refuse(mac, `${mac.shown} is not a MAC address.`, { fix: 'Write it like 02:00:5e:10:00:01' });
  checkPciAddress(check, nic.child('pciAddress'));
  if (nic.has('portRanges')) check.needsGate(nic.at('portRanges'), 'PortRangesSpec');
  if (network?.has('pod') && (nic.has('ports') || nic.has('portRanges'))) checkPorts(check, nic);
  if (nic.has('dhcpOptions')) checkDhcp(check, nic.at('dhcpOptions'));
}

function checkNetwork(check: Checker, network: Field, networks: readonly Field[], nic: Field | undefined): void {
  check.exactlyOne(network, check.setting.minor >= 9 ? ['pod', 'multus', 'resourceClaim'] : ['pod', 'multus'], 'type');
  if (network.has('multus')) check.needs(network.at('multus.networkName'));
  if (!network.has('resourceClaim')) return;
  check.needsGate(network.at('resourceClaim'), 'NetworkDevicesWithDRA');
  if (networks.some((other) => other.has('multus')))
    check.refuse(network, 'A VM cannot have both Multus and resourceClaim networks.');
  if (nic && !nic.has('sriov') && !nic.has('binding'))
    check.refuse(nic, 'A resourceClaim network needs sriov or a binding plugin.');
}

function checkPairing(check: Checker, { interfaces, networks }: GuestSpec): void {
  const bare = networks.filter((network) => !named(interfaces, nameOf(network)));
  const loose = interfaces.filter((nic) => !named(networks, nameOf(nic)));
  if (bare.length + loose.length === 0) return;
  const fix = 'Give each interface under domain.devices one entry of the same name under networks';
  for (const name of loose.map((nic) => nic.child('name'))) {
    const hint =
      bare.length === 1 ? ` Did you mean ${bare.map(nameOf).join()}?` : didYouMean(name.text, bare.map(nameOf));
    check.refuse(name, `The interface ${name.shown} has no network of that name.${hint}`, { fix });
  }
  // A misspelt name is one mistake, not two.
  for (const name of bare.slice(loose.length).map((network) => network.child('name')))
    check.refuse(name, `The network ${name.shown} has no interface of that name.`, { fix });
}

export const checkNetworks: GuestCheck = (check, guest) => {
  const { interfaces, networks } = guest;
  if (interfaces.length + networks.length === 0) return;
  check.distinctNames(networks, 'networks');
  check.distinctNames(interfaces, 'interfaces');
  checkPairing(check, guest);
  const second = networks.filter((network) => network.has('pod') || network.at('multus.default').isTrue)[1];
  if (second)
    check.refuse(
      second,
      'A VM can have only one default network: the pod network, or a Multus one with `default: true`.',
    );
  for (const network of networks) checkNetwork(check, network, networks, named(interfaces, nameOf(network)));
  for (const nic of interfaces) checkInterface(check, nic, named(networks, nameOf(nic)), guest);
};
