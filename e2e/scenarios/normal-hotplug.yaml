about: A disk is plugged into a running VM.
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
setup: kubectl apply -f claim.yaml && start
do: virtctl addvolume guest --volume-name extra
done: is vmi/guest '.status.volumeStatus[?(@.name=="extra")].phase' Ready
