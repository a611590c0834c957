about: The VM names a PVC that does not exist.
template: { volumes: [{ name: root, persistentVolumeClaim: { claimName: data } }] }
files:
  claim.yaml:
    - {
        apiVersion: v1,
        kind: PersistentVolumeClaim,
        metadata: { name: data },
        spec: { accessModes: [ReadWriteOnce], resources: { requests: { storage: 64Mi } } },
      }
preflight: { foresees: true }
until: status ErrorPvcNotFound
cause: claim-missing
mend: { by: hand, first: kubectl apply -f claim.yaml }
