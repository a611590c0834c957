import { cite, defineRule, editKubeVirt, followedBy } from '../kit/index.ts';

const FIRST_UNPRIVILEGED_PORT = 1024;

export default defineRule({
  id: 'passt-port-denied',
  summary: 'passt may not listen on a port below 1024 in the launcher pod',
  tags: ['network'],
  manual: {
    see: 'A VM with the passt binding fails with `Failed to bind port 22 (Permission denied)`, or passt exits with status 1.',
    why: "passt runs unprivileged. The binding plugin's own CNI step lowers `net.ipv4.ip_unprivileged_port_start` in the pod, and a plugin that is registered with only its sidecar skips that step.",
    confirm: 'The passt entry under `spec.configuration.network.binding` has no `networkAttachmentDefinition`.',
    fix: 'Install the passt binding CNI plugin with Multus, and name its NetworkAttachmentDefinition there.',
  },
  sources: [
    cite.file('kubevirt', 'cmd/cniplugins/passt-binding/pkg/plugin/plugin.go'),
    cite.userGuide('network/net_binding_plugins/passt'),
    cite.issue('kubevirt', 16735),
    cite.issue('kubevirt', 11471),
  ],
  layer: 'workload',
  course: 'lasting',
  explains: ['domain-failure', 'crash'],
  signatures: [
    { literal: 'Failed to bind port', pattern: /port (?<port>\d{1,5}) \(Permission denied\)/ },
    { literal: 'Failed to bind any port', pattern: /for '{0,2}-[tu] (?<port>\d{1,5})/ },
    {
      literal: '/usr/bin/passt',
      pattern: /--(?:tcp|udp)-ports (?<port>\d{1,5}).{0,200}(?<exited>unexpected exit status 1)/,
      unless: /Failed to bind|socket bound/,
    },
  ],
  onMessage({ groups: { port, exited } }, snapshot) {
    if (Number(port) >= FIRST_UNPRIVILEGED_PORT) return undefined;
    return {
      ...(exited ? { confidence: 'possible', role: 'suspect', of: 'domain-failure' } : { confidence: 'likely' }),
      title: `passt is not allowed to listen on the privileged port ${port} in the launcher pod.`,
      explanation:
        "It runs unprivileged, and relies on the passt binding's CNI plugin to set net.ipv4.ip_unprivileged_port_start to 0 in the pod. That needs Multus, the plugin's binary on each node, and a NetworkAttachmentDefinition.",
      fixes: [
        {
          ...followedBy(
            'Install the passt binding CNI plugin and register its NetworkAttachmentDefinition',
            ', then restart the VM',
          ),
          risk: 'manual',
          actions: [editKubeVirt(snapshot, 'spec.configuration.network.binding.passt.networkAttachmentDefinition')],
        },
        { title: 'Or forward only ports from 1024 up, or use the masquerade binding', risk: 'manual' },
      ],
    };
  },
});
