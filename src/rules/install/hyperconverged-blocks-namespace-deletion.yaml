id: hyperconverged-blocks-namespace-deletion
summary: A namespace cannot be deleted while the HyperConverged CR is in it
match:
  - text: HyperConverged CR is still present, please remove it
confidence: confirmed
layer: platform
explains: [stuck-uninstall, create-failure]
impact: the uninstall was refused
title: The namespace may not be deleted while the HyperConverged CR is in it.
explanation: The operators would be deleted first, and leave their finalizers and webhooks behind.
fixes:
  - title: Delete the VMs, then the HyperConverged CR, and the namespace once the CR is gone
sources:
  [https://github.com/kubevirt/hyperconverged-cluster-operator/blob/v1.18.1/pkg/webhooks/mutator/namespace_mutator.go]
examples:
  fires:
    - 'Error from server: admission webhook "mutate-ns-hco.kubevirt.io" denied the request: HyperConverged CR is still present, please remove it before deleting the containing hcoNamespace'
  quiet:
    - 'Error from server (NotFound): HyperConverged CR is not present, please create it first'
