import { cite, defineRule, editKubeVirt } from '../kit/index.ts';

export default defineRule({
  id: 'disk-check-out-of-memory',
  summary: 'qemu-img runs into its memory limit while it checks a containerDisk',
  manual: {
    see: '`failed to invoke qemu-img`, followed by a signal or a failure to allocate memory.',
    why: 'Before each start, qemu-img reads the image under a limit on its address space, which guards against crafted images.',
    confirm: '`qemu-img info` reads the same file without that limit.',
    fix: 'Raise `diskVerification.memoryLimit` in the KubeVirt CR.',
  },
  sources: [cite.file('kubevirt', 'pkg/os/disk/validation.go'), cite.issue('kubevirt', 6005)],
  layer: 'workload',
  course: 'lasting',
  explains: ['domain-failure', 'crash'],
  signatures: [{ literal: 'failed to invoke qemu-img', pattern: /qemu-img: signal: |allocate|out of memory/i }],
  onMessage(_, snapshot) {
    const note = 'raise spec.configuration.developerConfiguration.diskVerification.memoryLimit';
    return {
      confidence: 'likely',
      title: 'qemu-img runs into its memory limit while it checks the containerDisk.',
      explanation:
        "The limit is KubeVirt's own, a guard against crafted images, and has nothing to do with the VM's memory.",
      fixes: [{ title: 'Raise the limit', risk: 'manual', actions: [editKubeVirt(snapshot, note)] }],
    };
  },
});
