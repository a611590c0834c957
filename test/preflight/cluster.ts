// A small cluster, seen in full, and what people apply to it.
import { readManifests } from '../../src/read/manifests.ts';
import { renderText } from '../../src/render/text.ts';
import { KINDS } from '../../src/snapshot/kinds.ts';
import { Snapshot } from '../../src/snapshot/snapshot.ts';
import { preflight } from '../support/built-in.ts';
import { installation, RUNNING } from '../support/objects.ts';
import { snapshotOf } from '../support/snapshots.ts';

export const CONTROL_PLANE = 'node-role.kubernetes.io/control-plane';
const DEVICES = Object.fromEntries(['kvm', 'tun', 'vhost-net'].map((name) => [`devices.kubevirt.io/${name}`, '1k']));

export function node(name, { labels = {}, memory = '16Gi', taints = [], bare = false } = {}) {
  const standard = { 'kubernetes.io/hostname': name, 'kubernetes.io/os': 'linux', 'kubernetes.io/arch': 'amd64' };
  const handled = { 'kubevirt.io/schedulable': 'true', 'machine-type.node.kubevirt.io/q35': 'true' };
  return {
    kind: 'Node',
    metadata: { name, labels: { ...standard, ...(!bare && handled), ...labels } },
    spec: { taints },
    status: {
      allocatable: { cpu: '8', memory, pods: '110', 'ephemeral-storage': '100Gi', ...(!bare && DEVICES) },
      conditions: [{ type: 'Ready', status: 'True' }],
      nodeInfo: { kubeletVersion: 'v1.33.2' },
    },
  };
}

export function home(name, labels = {}) {
  return { kind: 'Namespace', metadata: { name, labels }, status: { phase: 'Active' } };
}

export function installed(spec = {}, status = {}) {
  const [resource, ...components] = installation(status);
  return [{ ...resource, spec }, ...components];
}

export function vm(name, { memory = '1Gi', domain = {}, spec = {}, ...guest }: any = {}) {
  const template = { spec: { domain: { memory: { guest: memory }, devices: {}, ...domain }, ...guest } };
  const metadata = { namespace: 'shop', name };
  return {
    apiVersion: 'kubevirt.io/v1',
    kind: 'VirtualMachine',
    metadata,
    spec: { runStrategy: 'Always', template, ...spec },
  };
}

/** The VM, its VMI and its launcher. `whyNot` is what keeps it from migrating. */
export function running(manifest, nodeName, { whyNot, labels }: any = {}) {
  const { namespace, name } = manifest.metadata;
  const { spec } = manifest.spec.template;
  const migratable = {
    type: 'LiveMigratable',
    status: whyNot ? 'False' : 'True',
    reason: whyNot,
    message: whyNot && 'cannot migrate VMI',
  };
  const containers = [{ name: 'compute', resources: { requests: { memory: spec.domain.memory.guest } } }];
  return [
    { ...manifest, metadata: { namespace, name, labels }, status: { printableStatus: 'Running' } },
    {
      kind: 'VirtualMachineInstance',
      metadata: { namespace, name, uid: name },
      spec,
      status: { phase: 'Running', nodeName, conditions: [migratable] },
    },
    {
      kind: 'Pod',
      metadata: { namespace, name: `virt-launcher-${name}-x7k2p`, labels: { 'kubevirt.io/created-by': name } },
      spec: { nodeName, containers },
      status: RUNNING,
    },
  ];
}

export function storageClass(name, provisioner = 'csi.example', rest = {}) {
  const annotations = { 'storageclass.kubernetes.io/is-default-class': 'true' };
  return { kind: 'StorageClass', metadata: { name, annotations }, provisioner, ...rest };
}

export function quota(hard, used = {}) {
  return { kind: 'ResourceQuota', metadata: { namespace: 'shop', name: 'team' }, spec: { hard }, status: { used } };
}

function withApiVersion(manifest) {
  const { group, version } = KINDS.find(({ kind }) => kind === manifest.kind) ?? {};
  return { apiVersion: [group, version].filter(Boolean).join('/'), ...manifest };
}

export async function foresee(
  objects,
  { manifests, ...plan }: any,
  { unseen = [], unserved, dryRun, ...options }: any = {},
) {
  const complete = KINDS.map(({ kind }) => kind).filter((kind) => !unseen.includes(kind));
  const seen = await snapshotOf({ objects, complete, unserved, live: true });
  const content =
    typeof manifests === 'string'
      ? manifests
      : manifests?.map((manifest) => JSON.stringify(withApiVersion(manifest))).join('\n---\n');
  const written =
    content && (await readManifests([{ name: 'manifests.yaml', content }], { keepsFaulty: plan.action === 'apply' }));
  const review = dryRun && { dryRuns: new Map(written.map((one) => [one.seen.written, dryRun])) };
  const snapshot = review ? new Snapshot({ ...seen.contents, review }) : seen;
  const report = preflight(snapshot, { ...plan, manifests: written }, options);
  const text = renderText(report, { width: 400 });

  const status = Object.fromEntries(report.checks.map((check) => [check.id, check.status]));
  return { ...report, text, status, ids: report.findings.map(({ id }) => id) };
}
