import { listOf } from '../../base/words.ts';
import { type Fault, type LinuxHost, linuxHosts, tunFault, vhostNetFault } from '../../model/hosts/linux.ts';
import { DEVICE_PREFIX } from '../../model/placement/index.ts';
import { siteOf } from '../../model/site.ts';
import type { LinuxFacts } from '../../snapshot/host.ts';
import type { Snapshot } from '../../snapshot/snapshot.ts';
import { isEmulated } from '../kit/emulation.ts';
import { defineHostRule, fromFault, type Judgement, loadModules, NOT_SHOWN, severityOnNode } from '../kit/host.ts';
import { cite } from '../kit/index.ts';
import { replaceHandler, settledByHost, theNode } from '../kit/site.ts';
import { faultyHosts, keysOf, whenBlockedBy } from '../kit/placement/blocked.ts';

const deviceFault = (facts: LinuxFacts): Fault => tunFault(facts) || vhostNetFault(facts);

function judgeTun({ linux }: LinuxHost): Judgement {
  return fromFault(tunFault(linux), '/dev/net/tun exists', {
    title: 'The host has no /dev/net/tun.',
    explanation: 'A VM with a network interface needs it, and will not be placed here.',
    fixes: [loadModules(['tun'])],
  });
}

/** To libvirt the device is only a speed-up, but KubeVirt asks for it unless it emulates. */
function judgeVhostNet(host: LinuxHost, snapshot: Snapshot): Judgement {
  const fault = vhostNetFault(host.linux);
  if (fault === undefined) return { ...NOT_SHOWN, optional: true };

  return fromFault(fault, '/dev/vhost-net exists', {
    severity: isEmulated(snapshot) ? 'info' : severityOnNode(host),
    title: 'The host has no /dev/vhost-net.',
    explanation:
      'Unless KubeVirt emulates, it will not place a VM with a virtio network card here, and virtio is the default.',
    fixes: [loadModules(['vhost_net'])],
  });
}

export default defineHostRule({
  id: 'network-device-missing',
  summary: 'The nodes lack /dev/vhost-net or /dev/net/tun',
  tags: ['placement'],
  manual: {
    see: 'A VM is unschedulable with "Insufficient devices.kubevirt.io/vhost-net" or tun, although KVM is there. Or it fails with `failed to set up tun device` or `vhost-net was requested for an interface, but is unavailable`.',
    why: 'A VM with a network interface needs tun, and a virtio one needs vhost-net too. virt-handler offers each only where its kernel module is loaded.',
    confirm: 'Run `virtwhy host --node NODE`, or `ls /dev/vhost-net /dev/net/tun` on the node.',
    fix: 'Load the modules, now and at boot. An e1000e interface needs no vhost-net.',
  },
  sources: [
    cite.file('kubevirt', 'pkg/virt-controller/services/renderresources.go'),
    cite.file('libvirt', 'tools/virt-host-validate-qemu.c'),
  ],
  explains: ['unschedulable', 'domain-failure', 'crash'],
  check: whenBlockedBy(['network-device'], (blocked) => {
    const devices = keysOf(blocked).map((key) => key.slice(DEVICE_PREFIX.length));
    const modules = devices.map((device) => device.replace('-', '_'));
    // Under emulation a VM asks only for tun, so lost device plugins give the same message. Only the nodes tell them apart.
    const mayBePlugins = devices.includes('tun') && blocked.snapshot.all('Node').length === 0;
    return {
      ...(mayBePlugins && { confidence: 'likely' }),
      dependsOn: faultyHosts(blocked, deviceFault),
      title: `No node offers the ${listOf(devices)} device that the VM's network interface needs.`,
      explanation: `virt-handler offers it only where the kernel module ${listOf(modules)} is loaded.`,
      fixes: [loadModules(modules, 'each node')],
    };
  }),
  signatures: [
    { literal: 'failed to set up tun device' },
    { literal: 'failed to set up vhost-net device' },
    { literal: 'vhost-net was requested for an interface, but is unavailable' },
    { literal: "'/dev/vhost-net' not present", unless: /Falling back/i },
    { literal: 'Unable to open /dev/net/tun' },
    { literal: 'error creating tap device', pattern: /\/dev\/net\/tun|no such (?:file|device)/ },
  ],
  onMessage({ message }, snapshot) {
    const site = siteOf(snapshot, message);
    return settledByHost(snapshot, site, deviceFault, {
      confidence: 'likely',
      title: `The launcher cannot use ${message.text.includes('vhost') ? '/dev/vhost-net' : '/dev/net/tun'}, which the VM's network interface needs.`,
      explanation: `The kernel module is not loaded on ${theNode(site)}, or the device is not passed to the launcher, as happens with useEmulation.`,
      fixes: [loadModules(['tun', 'vhost_net'], theNode(site), replaceHandler(snapshot, site))],
    });
  },
  checkTitle: "The devices for a VM's network cards exist",
  required: true,
  hosts: linuxHosts,
  judge: (host, snapshot) => [judgeTun(host), judgeVhostNet(host, snapshot)],
});
