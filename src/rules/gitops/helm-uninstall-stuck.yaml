id: helm-uninstall-stuck
summary: Helm gives up waiting for a release's objects to be deleted
match:
  - text: uninstallation completed with
    regex: timed out|deadline exceeded
confidence: possible
role: suspect
of: stuck-uninstall
impact: a release cannot be uninstalled
title: An object of the release is still terminating, most likely held by a finalizer.
explanation: >-
  Helm deletes everything at once. If the chart holds both an operator and its CR, such as the KubeVirt or CDI CR, Helm has
  deleted the operator that would remove the CR's finalizer. The CR then blocks the deletion of its namespace and CRD.
fixes:
  - title: Install the operator again until the CR is gone; next time, delete the CR before the release
next:
  - title: Find what is left
    run: [virtwhy -n NAMESPACE]
manual:
  confirm: Look for objects of the release that have a deletionTimestamp.
sources:
  - https://github.com/helm/helm/issues/12000
  - https://github.com/kubevirt/user-guide/issues/367
examples:
  fires:
    - 'Error: uninstallation completed with 1 error(s): context deadline exceeded'
  quiet:
    - 'Error: uninstallation completed with 1 error(s): uninstall: Failed to purge the release: release: not found'
