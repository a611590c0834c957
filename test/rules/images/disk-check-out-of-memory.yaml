fires:
  - name: out of memory
    says: [diskVerification]
    paste: |
      Warning  SyncFailed  9s  virt-handler  failed to get image info: failed to invoke qemu-img: exit status 1: 'qemu-img: failed to create thread: Cannot allocate memory'
  - name: HCO would revert an edit of the KubeVirt CR
    says: [edit hyperconvergeds.v1beta1.hco.kubevirt.io kubevirt-hyperconverged, kubevirt.kubevirt.io/jsonpatch]
    never: [edit kubevirt]
    objects:
      - { kind: HyperConverged, metadata: { name: kubevirt-hyperconverged, namespace: kubevirt-hyperconverged } }
    paste: |
      failed to invoke qemu-img: signal: killed
quiet:
  - name: a file that it may not read
    finds: [container-disk-unreadable]
    paste: |
      Warning  SyncFailed  9s  virt-handler  failed to get image info: failed to invoke qemu-img: exit status 1: 'qemu-img: Could not open '/var/run/kubevirt/container-disks/disk_0.img': Permission denied'
