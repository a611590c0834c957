import { MINUTE } from '../../base/duration.ts';
import { shorten } from '../../base/words.ts';
import { cdiNamespaceOf, installationOf, workloadRef } from '../../model/installation.ts';
import { type Ref, refOf } from '../../snapshot/ref.ts';
import type { Snapshot } from '../../snapshot/snapshot.ts';
import { cite, defineRule, type Diagnosis, fieldEvidence, kubectl } from '../kit/index.ts';

/** The installation that lives in the namespace, and so goes with it. */
function installedIn(snapshot: Snapshot, namespace: string | undefined): Ref | undefined {
  const { ref } = installationOf(snapshot);
  if (namespace === ref.namespace) return ref;
  if (namespace !== cdiNamespaceOf(snapshot)) return undefined;
  return { kind: 'CDI', name: snapshot.all('CDI')[0]?.metadata.name ?? 'cdi' };
}

/** virt-controller removes the finalizers of VMs, and virt-api must admit that edit. CDI's have another owner. */
function removersOf(snapshot: Snapshot, finalizers: string): Ref[] {
  if (!/(?<!cdi\.)kubevirt\.io\/|foregroundDeleteVirtualMachine/.test(finalizers)) return [];
  const { ref, object } = installationOf(snapshot);
  if (snapshot.isAbsent(ref) || object?.metadata.deletionTimestamp) return [ref];
  return [workloadRef(snapshot, 'virt-controller'), workloadRef(snapshot, 'virt-api')];
}

/** What blocks an uninstall says nothing of any other namespace. */
function linksOf(snapshot: Snapshot, namespace: string | undefined, finalizers = ''): Partial<Diagnosis> {
  const leaving = finalizers.includes('foregroundDeleteKubeVirt')
    ? installationOf(snapshot).ref
    : installedIn(snapshot, namespace);
  return leaving
    ? { role: 'suspect', of: 'stuck-uninstall', dependsOn: [leaving] }
    : { dependsOn: removersOf(snapshot, finalizers) };
}

/** A table shows that KubeVirt's namespace is being deleted, but not the conditions that say what blocks that. */
function fromRows(snapshot: Snapshot): Diagnosis[] {
  return snapshot
    .all('Namespace')
    .filter(({ metadata: { name }, seen }) => seen.cells?.['STATUS'] === 'Terminating' && installedIn(snapshot, name))
    .map((namespace) => ({
      confidence: 'possible',
      key: namespace.metadata.name,
      title: `Namespace ${namespace.metadata.name} is stuck in Terminating, most often because of a leftover APIService or finalizer.`,
      explanation:
        "When the operator is deleted before its CR, its APIServices stay without a backend, which keeps every namespace from being deleted, and nothing removes the CR's finalizer.",
      subject: refOf(namespace),
      ...linksOf(snapshot, namespace.metadata.name),
      role: 'symptom',
      course: 'lasting',
      evidence: [fieldEvidence(namespace, 'status.phase', 'Terminating')],
      next: [{ title: 'See which it is', actions: [kubectl`describe namespace ${namespace.metadata.name}`] }],
      fixes: [
        {
          title:
            "If it is being uninstalled, delete KubeVirt's or CDI's APIServices and webhook configurations, then remove the finalizer from the CR",
          risk: 'manual',
          actions: [
            kubectl`get apiservices,validatingwebhookconfigurations,mutatingwebhookconfigurations | grep -E 'virt|cdi'`,
          ],
        },
      ],
    }));
}

export default defineRule({
  id: 'namespace-terminating',
  summary: 'A namespace stays in Terminating because objects in it keep their finalizers',
  manual: {
    see: 'A namespace never goes away, and creating anything in it fails with `because it is being terminated`.',
    why: 'A namespace is deleted only when everything in it is gone. VMs, VMIs and the KubeVirt CR have finalizers that only virt-controller and virt-operator remove.',
    confirm: 'The conditions of the namespace name the kinds and finalizers that remain.',
    fix: "Get the controller that owns the finalizer running. Remove a finalizer by hand only if that controller is gone for good, and never the namespace's own, which orphans what is in it.",
  },
  sources: [
    cite.issue('kubevirt', 5572),
    cite.issue('kubevirt', 1491),
    cite.userGuide('cluster_admin/updating_and_deletion'),
  ],
  layer: 'workload',
  course: { clearsWithin: 5 * MINUTE },
  check: fromRows,
  signatures: [
    { literal: 'has finalizers remaining', pattern: /finalizers remaining: (?<finalizers>.{1,400})/ },
    { literal: 'because it is being terminated', pattern: /in namespace (?<namespace>[a-z0-9-]{1,63}) because/ },
  ],
  onMessage({ message: { about }, groups: { finalizers, namespace: named } }, snapshot) {
    const name = named ?? (about?.kind === 'Namespace' ? about.name : undefined);
    const namespace = name ?? 'NAMESPACE';
    return {
      confidence: 'likely',
      key: namespace,
      title: finalizers
        ? `The namespace cannot finish deleting, because finalizers remain: ${shorten(finalizers.replace(/["'\s]+$/, ''), 200)}.`
        : `Namespace ${namespace} is still being deleted, so nothing can be created in it.`,
      explanation:
        "Each finalizer waits for the controller that set it. KubeVirt's are removed by virt-controller and virt-operator, so those must keep running until the VMs and the CR are gone.",
      impact: 'a namespace does not finish deleting',
      // The object that was refused only waits for the namespace, and its other faults have no part in this.
      ...(named && { subject: { kind: 'Namespace', name: named }, also: about && [about] }),
      ...linksOf(snapshot, name, finalizers),
      next: [{ title: 'See what remains in it', actions: [kubectl`describe namespace ${namespace}`] }],
      fixes: [
        {
          title:
            'Get that controller running again or, if it is gone for good, remove the finalizer from each object that remains',
          risk: 'manual',
          actions: [kubectl`-n ${namespace} patch TYPE NAME --type merge -p '{"metadata":{"finalizers":null}}'`],
        },
      ],
    };
  },
});
