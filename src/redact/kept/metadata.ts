// The labels, annotations and table cells that the model and the rules read.
import { isRecord } from '../../base/json.ts';
import { DEFAULT_CLASS } from '../../snapshot/labels.ts';
import { type Declaration, fields, type Filter, inJson, keep, mapFields, masked } from './keep.ts';

const FLUX_MARKS = ['kustomize.toolkit.fluxcd.io/reconcile', 'kustomize.toolkit.fluxcd.io/ssa'];

/** Labels that are read by name. Their values are the platform's own words, or the names of objects. */
export const NAMED_LABELS: ReadonlySet<string> = new Set([
  ...FLUX_MARKS,
  'app.kubernetes.io/managed-by',
  'argocd.argoproj.io/instance',
  'helm.toolkit.fluxcd.io/name',
  'helm.toolkit.fluxcd.io/namespace',
  'kubernetes.io/arch',
  'kubernetes.io/hostname',
  'kubernetes.io/metadata.name',
  'kubernetes.io/os',
  'kubernetes.io/role',
  'kubernetes.io/service-name',
  'kubevirt.io',
  'kubevirt.io/created-by',
  'kubevirt.io/install-strategy',
  'kubevirt.io/migrationJobUID',
  'kubevirt.io/outdatedLauncherImage',
  'kustomize.toolkit.fluxcd.io/name',
  'kustomize.toolkit.fluxcd.io/namespace',
  'node.kubernetes.io/instance-type',
  'persistent-state-for',
  'pod-security.kubernetes.io/enforce',
  'pod-template-hash',
  'vm.kubevirt.io/name',
  'vmi.kubevirt.io/id',
]);

const PLAIN_ANNOTATIONS = [
  ...FLUX_MARKS,
  DEFAULT_CLASS,
  'argocd.argoproj.io/tracking-id',
  'cdi.kubevirt.io/clonePhase',
  'cdi.kubevirt.io/storage.condition.bound.message',
  'cdi.kubevirt.io/storage.condition.running.message',
  'cdi.kubevirt.io/storage.condition.running.reason',
  'cdi.kubevirt.io/storage.condition.source.running.message',
  'cdi.kubevirt.io/storage.import.requiresDirectIo',
  'cdi.kubevirt.io/storage.pod.phase',
  'cdi.kubevirt.io/storage.pod.restarts',
  'cdi.kubevirt.io/storage.populatedFor',
  'cdi.kubevirt.io/storage.populator.progress',
  'cdi.kubevirt.io/storage.usePopulator',
  'k8s.v1.cni.cncf.io/resourceName',
  'kubevirt.io/domain',
  'kubevirt.io/ephemeral-provisioning',
  'kubevirt.io/evacuationMigration',
  'kubevirt.io/heartbeat',
  'kubevirt.io/migrationJobName',
  'kubevirt.io/workloadUpdateMigration',
  'kubevirt.kubevirt.io/jsonpatch',
  'longhorn.io/volume-scheduling-error',
  'meta.helm.sh/release-name',
  'meta.helm.sh/release-namespace',
  'pv.kubernetes.io/bind-completed',
  'storageclass.beta.kubernetes.io/is-default-class',
  'storageclass.kubevirt.io/is-default-virt-class',
  'volume.beta.kubernetes.io/storage-class',
  'volume.kubernetes.io/selected-node',
];

const ANNOTATIONS: Record<string, Declaration> = {
  ...Object.fromEntries(PLAIN_ANNOTATIONS.map((key) => [key, true])),
  'hooks.kubevirt.io/hookSidecars': masked,
  'kubectl.kubernetes.io/last-applied-configuration': inJson(fields('apiVersion')),
};

/** The columns of `kubectl get` that are read. */
export const CELLS: Declaration = {
  ...fields('AGE AVAILABLE COMPLETE COMPLETIONS CURRENT DESIRED LIVE-MIGRATABLE MESSAGE NODENAME PAUSED PHASE PORT(S)'),
  ...fields('PROGRESS READY READYTOUSE RESTARTS ROLES STATUS UP-TO-DATE VMI'),
  'HEALTH STATUS': true,
  'SYNC STATUS': true,
};

export const annotations: Filter = (value, keeping) => keep(value, ANNOTATIONS, keeping);

export const labels: Filter = (value, keeping) =>
  mapFields(value, (label, key) =>
    NAMED_LABELS.has(key) || keeping.selected.has(key) ? keep(label, true, keeping) : undefined,
  );

/** Their keys name labels. */
export const SELECTOR_MAPS: ReadonlySet<string> = new Set([
  'matchLabels',
  'nodeSelector',
  'nodeSelectors',
  'addedNodeSelector',
  'selector',
]);

/** Adds the key of each label that a selector in the value names. */
export function addSelectedKeys(value: unknown, field: string, into: Set<string>): void {
  if (Array.isArray(value)) for (const item of value) addSelectedKeys(item, field, into);
  else if (typeof value === 'string' && (field === 'key' || field === 'matchLabelKeys')) into.add(value);
  else if (isRecord(value)) {
    for (const [key, child] of Object.entries(value)) {
      if (SELECTOR_MAPS.has(field) && typeof child === 'string') into.add(key);
      else addSelectedKeys(child, key, into);
    }
  }
}
