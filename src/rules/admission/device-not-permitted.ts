import { cite, defineRule, editKubeVirt } from '../kit/index.ts';

export default defineRule({
  id: 'device-not-permitted',
  summary: "The VM asks for a GPU or host device that KubeVirt's configuration does not list",
  tags: ['admission'],
  manual: {
    see: 'No launcher pod, and `GPU nvidia.com/… is not permitted in permittedHostDevices configuration`.',
    why: 'Once permittedHostDevices is set, a VM may use only the resource names in it, also those of an external device plugin.',
    confirm: "Compare the VM's deviceName with each resourceName in that list.",
    fix: 'Add the device to the list, or correct the name.',
  },
  sources: [cite.file('kubevirt', 'pkg/virt-controller/services/renderresources.go'), cite.issue('kubevirt', 4950)],
  layer: 'workload',
  course: 'lasting',
  explains: ['create-failure'],
  signatures: [
    {
      literal: ' is not permitted in ',
      pattern:
        /(?:GPU|HostDevice) (?<device>[\w./-]{1,317}) is not permitted in (?:permittedHostDevices|kubevirt-host-device)/,
    },
  ],
  onMessage({ groups: { device = '' } }, snapshot) {
    return {
      confidence: 'confirmed',
      title: `The device ${device} is not in KubeVirt's permittedHostDevices.`,
      explanation:
        "The VM's deviceName must equal a resourceName there. For a device that another plugin offers, the entry also needs externalResourceProvider: true.",
      fixes: [
        {
          title: "Add it to the list, or correct the VM's deviceName",
          risk: 'manual',
          actions: [
            editKubeVirt(snapshot, 'under spec.configuration.permittedHostDevices', 'under spec.permittedHostDevices'),
          ],
        },
      ],
    };
  },
});
