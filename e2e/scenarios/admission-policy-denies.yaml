about: A ValidatingAdmissionPolicy wants a label on every pod of the namespace.
files:
  policy.yaml:
    - apiVersion: admissionregistration.k8s.io/v1
      kind: ValidatingAdmissionPolicy
      metadata: { name: e2e-cost-center }
      spec:
        matchConstraints:
          { resourceRules: [{ apiGroups: [''], apiVersions: [v1], operations: [CREATE], resources: [pods] }] }
        validations:
          [{ expression: "'cost-center' in object.metadata.labels", message: every pod needs a cost-center label }]
    - apiVersion: admissionregistration.k8s.io/v1
      kind: ValidatingAdmissionPolicyBinding
      metadata: { name: e2e-cost-center }
      spec:
        policyName: e2e-cost-center
        validationActions: [Deny]
        matchResources: { namespaceSelector: { matchLabels: { kubernetes.io/metadata.name: '${NS}' } } }
setup: kubectl apply -f policy.yaml && sleep 3
until: said cost-center
cause: policy-denied
mend: { by: hand, first: kubectl delete -f policy.yaml }
restore: kubectl delete -f policy.yaml --ignore-not-found
