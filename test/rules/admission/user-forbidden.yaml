fires:
  - name: the console is forbidden
    says: [kubectl -n shop create rolebinding kubevirt-access --clusterrole kubevirt.io:edit --user dev]
    paste: |
      Error from server (Forbidden): virtualmachineinstances.subresources.kubevirt.io "db" is forbidden: User "dev" cannot get resource "virtualmachineinstances/console" in API group "subresources.kubevirt.io" in the namespace "shop"
  - name: "a UI's account named like KubeVirt's own"
    says: ['kubevirt-portal']
    paste: |
      Error from server (Forbidden): User "system:serviceaccount:ui:kubevirt-portal" cannot get resource "virtualmachineinstances/vnc" in API group "subresources.kubevirt.io" in the namespace "shop"
  - name: DataVolumes have a role of their own
    says: [--clusterrole cdi.kubevirt.io:edit]
    paste: |
      Error from server (Forbidden): datavolumes.cdi.kubevirt.io is forbidden: User "dev" cannot create resource "datavolumes" in API group "cdi.kubevirt.io" in the namespace "shop"
quiet:
  - name: KubeVirt's own account
    finds: [operator-rbac-outdated]
    paste: |
      E0102 10:00:00.000000 1 reflector.go:150] failed to list *v1.VirtualMachinePool: virtualmachinepools.pool.kubevirt.io is forbidden: User "system:serviceaccount:kubevirt:kubevirt-controller" cannot list resource "virtualmachinepools" in API group "pool.kubevirt.io" at the cluster scope
