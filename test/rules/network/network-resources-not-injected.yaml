fires:
  - name: the launcher lacks the device
    says: [vendor.example/vf, '"disabledFeatureGates":["ExternalNetResourceInjection"]']
    objects:
      - &current
        kind: KubeVirt
        metadata: { namespace: kubevirt, name: kubevirt }
        spec: {}
        status:
          {
            phase: Deployed,
            observedKubeVirtVersion: v1.9.0,
            targetKubeVirtVersion: v1.9.0,
            conditions: [{ type: Available, status: 'True' }],
          }
      - &guest
        - kind: NetworkAttachmentDefinition
          metadata: { namespace: shop, name: fast, annotations: { k8s.v1.cni.cncf.io/resourceName: vendor.example/vf } }
          spec: { config: '{"cniVersion":"0.4.0","name":"fast","type":"sriov"}' }
        - kind: VirtualMachineInstance
          metadata: { namespace: shop, name: db }
          spec: { networks: [{ name: fast, multus: { networkName: fast } }] }
          status: { phase: Scheduling }
      - &bare
        kind: Pod
        metadata: { namespace: shop, name: virt-launcher-db-x7k2p }
        spec: { nodeName: a, containers: [{ name: compute }] }
        status: { phase: Pending }
  - name: before an upgrade to v1.9
    says: [before the upgrade]
    plan: { action: upgrade, version: v1.9.0 }
    complete: [MutatingWebhookConfiguration]
    objects: [*current, *guest]
quiet:
  - name: the device has been injected
    objects:
      - *current
      - *guest
      - {
          <<: *bare,
          spec: { nodeName: a, containers: [{ name: compute, resources: { limits: { vendor.example/vf: '1' } } }] },
        }
  - name: the gate is off
    objects:
      - {
          <<: *current,
          spec: { configuration: { developerConfiguration: { disabledFeatureGates: [ExternalNetResourceInjection] } } },
        }
      - *guest
      - *bare
  - name: the injector is there before the upgrade
    plan: { action: upgrade, version: v1.9.0 }
    complete: [MutatingWebhookConfiguration]
    objects:
      [
        *current,
        *guest,
        { kind: MutatingWebhookConfiguration, metadata: { name: network-resources-injector-mutating-config } },
      ]
