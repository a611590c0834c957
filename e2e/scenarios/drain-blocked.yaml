about: A VM that must migrate, and has a local disk, holds up a drain.
alone: true
files:
  claim.yaml:
    - {
        apiVersion: v1,
        kind: PersistentVolumeClaim,
        metadata: { name: data },
        spec: { accessModes: [ReadWriteOnce], resources: { requests: { storage: 64Mi } } },
      }
template:
  evictionStrategy: LiveMigrate
  nodeSelector: { kubernetes.io/hostname: '${WORKER_NODE}' }
  volumes: [{ name: root, persistentVolumeClaim: { claimName: data } }]
setup: kubectl apply -f claim.yaml && start
preflight: { run: 'drain ${WORKER_NODE}', foresees: true }
break: kubectl drain ${WORKER_NODE} --pod-selector kubevirt.io=virt-launcher --delete-emptydir-data --timeout 6s || true
ask: node/${WORKER_NODE}
until: is node/${WORKER_NODE} .spec.unschedulable true
cause: disk-not-migratable
mend: { by: hand, first: virtctl stop guest }
mended: gone pods
restore: kubectl uncordon ${WORKER_NODE}
