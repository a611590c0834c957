import { cite, defineRule, editKubeVirt } from '../kit/index.ts';

export default defineRule({
  id: 'host-device-not-assigned',
  summary: 'The pod got the GPU or host device resource, but no device that a VM can use',
  manual: {
    see: '`failed to create GPU host-devices: the number of GPU/s do not match the number of devices`.',
    why: "The launcher learns a device's address from a variable that the device plugin sets. A plugin for containers, such as the one behind `nvidia.com/gpu`, sets none.",
    confirm: 'The `compute` container has no `PCI_RESOURCE_…` or `MDEV_PCI_RESOURCE_…` variable.',
    fix: 'Bind the device to vfio-pci, and list it in `permittedHostDevices` under a resource name that no container plugin uses.',
  },
  sources: [
    cite.file('kubevirt', 'pkg/virt-launcher/virtwrap/device/hostdevice/addresspool.go'),
    cite.issue('kubevirt', 6459),
  ],
  layer: 'workload',
  course: 'lasting',
  explains: ['domain-failure', 'crash'],
  signatures: [
    {
      literal: 'do not match the number of devices',
      pattern: /number of devices(?:.{0,60}? (?<resource>[\w.-]{1,60}\/[\w.-]{1,63}))?/,
    },
    {
      literal: 'no more addresses to allocate for resource',
      pattern: /for resource (?<resource>[\w.-]{1,60}\/[\w.-]{1,63})/,
      unless: /SR-IOV/,
    },
  ],
  onMessage: ({ groups: { resource = 'the resource' } }, snapshot) => ({
    confidence: 'likely',
    title: `The device plugin behind ${resource} gave the launcher no device that can be passed through.`,
    explanation:
      "The pod was scheduled on the resource, but was told no PCI address. That resource is served by a plugin for containers, such as NVIDIA's standard one, not by KubeVirt or a plugin made for it.",
    fixes: [
      {
        title:
          'Bind the device to vfio-pci, and let KubeVirt serve it under a resource name of its own; use that name in the VM',
        risk: 'manual',
        actions: [
          editKubeVirt(
            snapshot,
            'list it in spec.configuration.permittedHostDevices with externalResourceProvider: false',
            'list it in spec.permittedHostDevices with externalResourceProvider: false',
          ),
        ],
      },
    ],
  }),
});
