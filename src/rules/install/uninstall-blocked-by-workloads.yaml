id: uninstall-blocked-by-workloads
summary: The uninstall is refused while VMs or DataVolumes exist
match:
  - text: Rejecting the uninstall request
    regex: 'there are still (?<workloads>[\w ]{1,60}) present'
confidence: confirmed
layer: platform
explains: [stuck-uninstall, create-failure]
impact: the uninstall was refused
title: The uninstall is refused on purpose, because {workloads|workloads} still exist.
explanation: The CR has uninstallStrategy BlockUninstallIfWorkloadsExist, because uninstalling would delete them.
fixes:
  - title: >-
      Delete these workloads once you have saved what you need, or set spec.uninstallStrategy to RemoveWorkloads to have
      them all deleted
    run: ['kubectl get vm,vmi,datavolumes -A']
manual:
  see: Deleting the KubeVirt, CDI or HyperConverged CR fails with `Rejecting the uninstall request`.
sources: [https://github.com/kubevirt/kubevirt/blob/v1.9.0/pkg/virt-operator/webhooks/webhook.go]
examples:
  quiet:
    - 'admission webhook "kubevirt-validator.kubevirt.io" denied the request: the server was unable to return a response in the time allotted'
