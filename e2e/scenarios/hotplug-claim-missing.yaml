about: A hotplugged volume names a PVC that does not exist. The VM runs on.
files:
  claim.yaml:
    - {
        apiVersion: cdi.kubevirt.io/v1beta1,
        kind: DataVolume,
        metadata: { name: extra },
        spec:
          {
            source: { blank: {} },
            storage: { accessModes: [ReadWriteOnce], resources: { requests: { storage: 64Mi } } },
          },
      }
template: { domain: { devices: { disks: [{ name: root, disk: { bus: virtio } }] } } }
setup: start
break: >-
  kubectl patch vm guest --type json -p '[
  {"op":"add","path":"/spec/template/spec/volumes/-","value":{"name":"extra","persistentVolumeClaim":{"claimName":"extra","hotpluggable":true}}},
  {"op":"add","path":"/spec/template/spec/domain/devices/disks/-","value":{"name":"extra","disk":{"bus":"scsi"}}}]'
until: is vmi/guest .status.volumeStatus extra
cause: claim-missing
mend: { by: hand, first: kubectl apply -f claim.yaml }
mended: is vmi/guest '.status.volumeStatus[?(@.name=="extra")].phase' Ready
