about: A policy engine was removed, and its webhook for pods was not.
files:
  hook.yaml:
    - apiVersion: admissionregistration.k8s.io/v1
      kind: ValidatingWebhookConfiguration
      metadata: { name: e2e-gatekeeper }
      webhooks:
        - name: pods.policy.example
          admissionReviewVersions: [v1]
          sideEffects: None
          namespaceSelector: { matchLabels: { kubernetes.io/metadata.name: '${NS}' } }
          rules: [{ apiGroups: [''], apiVersions: [v1], operations: [CREATE], resources: [pods] }]
          clientConfig: { service: { namespace: '${NS}', name: policy } }
alone: true
setup: kubectl apply -f hook.yaml && sleep 2
until: said 'failed calling webhook'
cause: uninstall-leftovers
mend: { by: hand, first: kubectl delete -f hook.yaml }
restore: kubectl delete -f hook.yaml --ignore-not-found
