import { cite, defineRule, inNamespace, kubectl, type Signature } from '../kit/index.ts';
import { networkIn } from './shared/cni-plugin.ts';

const FAULTS: [Signature, string][] = [
  [
    { literal: 'error dialing DHCP daemon' },
    'Its IPAM type is dhcp, which needs the CNI DHCP daemon on every node. A bridged VM needs no IPAM: remove that section, and the guest asks the network itself.',
  ],
  [
    { literal: 'IPAM plugin returned missing IP config' },
    'Its IPAM section hands out no address. Give it a range, or leave it empty for a plain layer 2 network.',
  ],
  [{ literal: "IPAM config missing 'ipam' key" }, 'It has no IPAM section, and this plugin needs one.'],
  [
    { literal: 'no plugin name provided' },
    'It has no type, or its IPAM section has none. An old bridge plugin needs an IPAM type even for a plain layer 2 network: upgrade the CNI plugins.',
  ],
  [{ literal: 'no IP ranges specified' }, 'Its host-local IPAM section has no subnet or ranges.'],
  [{ literal: 'incompatible CNI versions' }, 'Its cniVersion is one that the installed plugin does not support.'],
  [{ literal: 'unsupported CNI result version' }, 'Its cniVersion is newer than Multus or the runtime supports.'],
  [
    { literal: 'failed to add route', pattern: /via .{1,120}: (?:file exists|network is unreachable)/ },
    "Its IPAM section has a route that the pod cannot take: a second default route, or a gateway outside the network's subnet.",
  ],
  [
    { literal: 'numerical result out of range', pattern: /failed to create bridge/ },
    "Its bridge's name is longer than the 15 characters that Linux allows.",
  ],
  [
    { literal: 'container veth name', pattern: /already exists/ },
    'Two networks give the pod an interface of the same name, or the default plugin is called twice.',
  ],
  [
    { literal: 'Network has host bits set' },
    "Its IPAM subnet is written with a host's address. Use the network address, such as 10.1.0.0/24.",
  ],
  [{ literal: 'too small to allocate from' }, 'Its IPAM subnet is too small: host-local needs at least a /30.'],
  [
    { literal: 'not in network', pattern: /Range(?:Start|End) \S{1,45} not in network/ },
    'Its rangeStart or rangeEnd lies outside its subnet.',
  ],
  [
    { literal: 'cannot set hairpin mode and promiscuous mode' },
    'It sets both hairpinMode and promiscMode, and the bridge plugin takes only one.',
  ],
  [
    { literal: 'cannot use IPAM when DisableContainerInterface' },
    'It sets disableContainerInterface, which rules out an IPAM section.',
  ],
  [
    { literal: 'LoadConf(): ', pattern: /LoadConf\(\): (?:non-zero )?(?:vlan|invalid link_state)/ },
    'Its vlan, vlanQoS, vlanProto or link_state is not valid for SR-IOV.',
  ],
  [{ literal: 'invalid VLAN ID' }, 'Its VLAN id is out of range.'],
  [{ literal: 'master MTU(' }, "Its MTU is larger than that of the node's interface."],
  [
    {
      literal: 'failed to unmarshal',
      pattern: /(?:getCNIConfigFromSpec|LoadDelegateNetConf).{0,80}failed to unmarshal/i,
    },
    'Its spec.config is not valid JSON.',
  ],
  [
    { literal: 'LoadDelegateNetConf', pattern: /error unmarshal|must have the 'type' field/ },
    'Its spec.config is not valid JSON, or names no plugin type.',
  ],
  [
    { literal: 'err in GetCNIConfigFromFile' },
    'Its spec.config is empty, and the node has no configuration file of that name.',
  ],
];

export default defineRule({
  id: 'network-attachment-invalid',
  summary: 'The CNI configuration of a network is wrong',
  tags: ['network'],
  manual: {
    see: 'A sandbox error about IPAM, the DHCP daemon, `cniVersion`, or JSON that cannot be read.',
    why: "Nothing checks a NetworkAttachmentDefinition's `spec.config` until a pod uses it.",
    confirm: '`kubectl get network-attachment-definitions NAME -o yaml`.',
    fix: 'Correct the configuration. The kubelet tries again by itself.',
  },
  sources: [cite.file('cni-plugins', 'plugins')],
  layer: 'workload',
  course: 'lasting',
  explains: ['sandbox-failure'],
  signatures: FAULTS.map(([signature]) => signature),
  onMessage({ message, signature }) {
    const network = networkIn(message.text);
    return {
      confidence: 'likely',
      title: `The CNI configuration of ${network ? `the network ${network}` : "the pod's network"} cannot be used.`,
      explanation: FAULTS.find(([known]) => known === signature)?.[1] ?? '',
      fixes: [
        {
          title: 'Correct spec.config of its NetworkAttachmentDefinition',
          risk: 'manual',
          actions: [kubectl`${inNamespace(message.about)} edit network-attachment-definitions ${network ?? 'NAME'}`],
        },
      ],
    };
  },
});
