about: The VM's network needs a device, and nothing adds that to its pod.
alone: true
files:
  crd.yaml:
    - apiVersion: apiextensions.k8s.io/v1
      kind: CustomResourceDefinition
      metadata: { name: network-attachment-definitions.k8s.cni.cncf.io }
      spec:
        group: k8s.cni.cncf.io
        scope: Namespaced
        names: { kind: NetworkAttachmentDefinition, plural: network-attachment-definitions }
        versions:
          [
            {
              name: v1,
              served: true,
              storage: true,
              schema: { openAPIV3Schema: { type: object, x-kubernetes-preserve-unknown-fields: true } },
            },
          ]
  network.yaml:
    - apiVersion: k8s.cni.cncf.io/v1
      kind: NetworkAttachmentDefinition
      metadata: { name: fast, annotations: { k8s.v1.cni.cncf.io/resourceName: vendor.example/vf } }
      spec: { config: '{"cniVersion":"0.4.0","name":"fast","type":"sriov"}' }
template:
  domain: { devices: { interfaces: [{ name: default, masquerade: {} }, { name: fast, sriov: {} }] } }
  networks: [{ name: default, pod: {} }, { name: fast, multus: { networkName: fast } }]
setup: kubectl create -f crd.yaml && await kubectl apply -f network.yaml
until: said . --field-selector type=Warning
cause: network-resources-not-injected
restore: kubectl delete vm guest --ignore-not-found && kubectl delete -f crd.yaml
