import { sentences } from '../../base/words.ts';
import { hasVirtualizationFlag, kvmFault, type LinuxHost, linuxHosts } from '../../model/hosts/linux.ts';
import { outerPlatformOf } from '../../model/hosts/outer-platform.ts';
import { type Site, siteOf } from '../../model/site.ts';
import { defineHostRule, loadModules, NOT_SHOWN, type Problem } from '../kit/host.ts';
import { cite, type Diagnosis, sh, type Signature } from '../kit/index.ts';
import { enableNesting } from '../kit/outer-platform.ts';
import { onHost, settledByHost, theNode } from '../kit/site.ts';
import { copesWithoutKvm, isEmulated } from '../kit/emulation.ts';
import { labellerSuspects } from './shared/labeller.ts';

const ALSO_UNDER_EMULATION: Signature[] = [
  { literal: 'Unable to open /dev/kvm: No such file' },
  { literal: "device '/dev/kvm' is not present" },
  { literal: 'cannot work without KVM device' },
];

function diagnosis(site: Site): Diagnosis {
  return {
    confidence: 'likely',
    title: 'QEMU cannot use KVM on the node.',
    explanation: `That happens when, on ${theNode(site)}, hardware virtualization (VT-x or AMD-V) is off in the firmware, it is a VM without nested virtualization, the kvm_intel or kvm_amd module is not loaded, or another hypervisor holds the CPU's extensions.`,
    fixes: [
      onHost(
        site,
        'turn on hardware or nested virtualization, and load the module',
        sh`modprobe kvm_intel || modprobe kvm_amd`,
        sh`virt-host-validate qemu`,
      ),
      {
        title:
          'For tests only: set spec.configuration.developerConfiguration.useEmulation in the KubeVirt CR, which is many times slower',
        risk: 'manual',
      },
    ],
  };
}

function causeOf(host: LinuxHost): Pick<Problem, 'title' | 'fixes' | 'next'> {
  const { linux } = host;
  const platform = outerPlatformOf(host);
  const hasFlag = hasVirtualizationFlag(linux);
  const next = [{ title: 'Read what the kernel says about KVM', actions: [sh`sudo dmesg | grep -i kvm`] }];
  if (linux.kvm?.exists) {
    const title = 'Find what hides or holds the device: a mount over it, a device cgroup, or another hypervisor';
    return {
      title: '/dev/kvm is there, but does not work.',
      fixes: [{ title, risk: 'manual', actions: [sh`findmnt /dev/kvm; ls -l /dev/kvm`] }],
      next,
    };
  }
  if (hasFlag) {
    const module = linux.cpu?.flags?.includes('svm') ? 'kvm_amd' : 'kvm_intel';
    const isKnown = linux.architecture === 'x86_64';
    const fix = isKnown
      ? loadModules([module])
      : { title: 'Load the KVM module for this CPU: kvm_intel or kvm_amd on x86', risk: 'manual' as const };
    return {
      title: 'The CPU can virtualize, but there is no /dev/kvm: the module is not loaded, or the firmware forbids it.',
      fixes: [fix],
      next,
    };
  }
  if (platform) {
    return {
      title: `The host is a guest of ${platform.name}, which gives it no nested virtualization.`,
      fixes: [enableNesting(platform)],
    };
  }
  const title =
    'Turn on VT-x or AMD-V in the firmware or, if the host is itself a VM, nested virtualization in its hypervisor';
  return {
    title: 'The host has no hardware virtualization, and so no /dev/kvm.',
    fixes: [{ title, risk: 'manual' }],
    next,
  };
}

export default defineHostRule({
  id: 'kvm-unusable',
  summary: 'KVM does not work on a node or host',
  manual: {
    see: "A host check finds /dev/kvm missing or unusable, or libvirt says `KVM is not supported by '/usr/libexec/qemu-kvm' on this host`, `does not support virt type 'kvm'` or `failed to initialize KVM`. `Unable to open /dev/kvm: Permission denied` is harmless: every launcher logs it before it is given the device.",
    why: 'The module is not loaded, the firmware has virtualization off, or the host is a VM without nested virtualization.',
    confirm:
      'Run `virtwhy host --node NODE`, or `virt-host-validate qemu` on the node. CPU flags alone do not decide it: some kinds of KVM work without vmx or svm.',
    fix: 'Turn on hardware or nested virtualization and load the KVM module.',
  },
  sources: [
    cite.file('libvirt', 'tools/virt-host-validate-qemu.c'),
    cite.issue('kubevirt', 7913),
    cite.issue('kubevirt', 8604),
    cite.issue('kubevirt', 9346),
    cite.issue('harvester', 3900),
  ],
  explains: ['crash', 'domain-failure', 'host-failure'],
  signatures: [
    { literal: 'KVM is not supported by' },
    { literal: "does not support virt type 'kvm'" },
    { literal: "accel 'kvm' is not supported by" },
    { literal: 'Domain requires KVM, but it is not available' },
    { literal: 'failed to initialize KVM', unless: /Cannot allocate memory/ },
    { literal: 'ioctl(KVM_CREATE_VM) failed', unless: /Cannot allocate memory/ },
    { literal: 'Could not access KVM kernel module' },
    // What people run on the node to check.
    {
      literal: '/dev/kvm',
      pattern: /(?:cannot (?:access|statx?)|^ls:) \W?\/dev\/kvm\W?: No such file|INFO: \/dev\/kvm does not exist/,
    },
    { literal: 'KVM acceleration can NOT be used' },
    { literal: 'Your CPU does not support KVM extensions' },
    { literal: "could not insert 'kvm_" },
    { literal: 'disabled by bios', pattern: /kvm\S{0,6}: |VMX \(outside TXT\)/ },
    { literal: 'kvm: no hardware support' },
    { literal: 'KVM has been disabled by BIOS' },
    ...ALSO_UNDER_EMULATION,
  ],
  onMessage({ message, signature }, snapshot) {
    const site = siteOf(snapshot, message);
    if (!ALSO_UNDER_EMULATION.includes(signature)) return settledByHost(snapshot, site, kvmFault, diagnosis(site));
    if (snapshot.isFromCluster || message.isIncidental || copesWithoutKvm(snapshot)) return undefined;
    return {
      ...diagnosis(site),
      confidence: 'possible',
      severity: 'warning',
      role: 'remark',
      title: 'The node has no /dev/kvm, so VMs run there only if useEmulation is on.',
    };
  },
  // The script copes with a missing device, so only one that is there and broken can crash it.
  check: (snapshot) =>
    labellerSuspects(
      snapshot,
      (facts) => facts.kvm?.exists !== false && kvmFault(facts),
      ({ site, exitCode = 1 }) => (exitCode === 1 ? { ...diagnosis(site), confidence: 'possible' } : undefined),
    ),
  checkTitle: 'KVM works',
  required: true,
  hosts: linuxHosts,
  judge(host, snapshot) {
    const { linux } = host;
    const fault = kvmFault(linux);
    const platform = outerPlatformOf(host);
    if (fault === false)
      return { passed: `/dev/kvm opens${platform ? `; this host is a guest of ${platform.name}` : ''}` };
    if (fault === undefined && linux.kvm?.exists) return { unseen: 'this user may not open /dev/kvm; run it as root' };
    if (fault === undefined && hasVirtualizationFlag(linux) !== false) return NOT_SHOWN;
    const emulates = isEmulated(snapshot);
    return {
      ...causeOf(host),
      fact: fault ?? 'the CPU shows no virtualization flag',
      confidence: fault ? 'confirmed' : 'likely',
      severity: emulates ? 'warning' : 'error',
      explanation: sentences(
        emulates
          ? 'KubeVirt is set to emulate, so VMs run here, but many times slower.'
          : 'KubeVirt places no VM on a node without KVM.',
        !fault && 'The device itself was not seen; `virtwhy host` opens it.',
      ),
    };
  },
});
