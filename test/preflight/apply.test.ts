import { expect, it } from 'vitest';
import { ObjectRedactor } from '../../src/redact/objects.ts';
import { CRASHING, pod } from '../support/objects.ts';
import { foresee, home, installed, node, quota, running, storageClass, vm } from './cluster.ts';

const cluster = [node('a'), installed(), home('shop'), home('default')];
const apply = (manifests, objects = [], options?) =>
  foresee([cluster, objects], { action: 'apply', manifests }, options);
const size = { resources: { requests: { storage: '1Gi' } } };
const modes = { accessModes: ['ReadWriteOnce'] };
const withDisk = (storage = {}, source: object = { blank: {} }) =>
  vm('web', {
    volumes: [{ name: 'root', dataVolume: { name: 'root' } }],
    spec: { dataVolumeTemplates: [{ metadata: { name: 'root' }, spec: { source, storage: { ...size, ...storage } } }] },
  });
const claim = (name, spec = {}) => ({
  kind: 'PersistentVolumeClaim',
  metadata: { namespace: 'shop', name },
  spec: { ...size, ...modes, ...spec },
});
const withClaim = vm('web', { volumes: [{ name: 'data', persistentVolumeClaim: { claimName: 'data' } }] });
const withNetwork = vm('web', {
  domain: { devices: { interfaces: [{ name: 'lan', bridge: {} }] } },
  networks: [{ name: 'lan', multus: { networkName: 'lan' } }],
});
const withHostDisk = vm('web', { volumes: [{ name: 'host', hostDisk: { path: '/disk.img', type: 'Disk' } }] });
const sized = (domain = {}) =>
  vm('web', { domain: { memory: undefined, ...domain }, spec: { instancetype: { name: 'small' } } });
const instancetype = (guest) => ({
  kind: 'VirtualMachineClusterInstancetype',
  metadata: { name: 'small' },
  spec: { cpu: { guest: 1 }, memory: { guest } },
});
const profile = (claimPropertySets) => ({
  kind: 'StorageProfile',
  metadata: { name: 'fast' },
  status: { claimPropertySets },
});
const local = storageClass('local', 'kubernetes.io/no-provisioner', { volumeBindingMode: 'WaitForFirstConsumer' });
const volume = {
  kind: 'PersistentVolume',
  metadata: { name: 'one' },
  spec: { ...modes, storageClassName: 'local', capacity: { storage: '1Gi' } },
  status: { phase: 'Available' },
};

it.each([
  ['a plain VM', [vm('web')], []],
  ['a VM that stays stopped, however large', [vm('web', { memory: '1Ti', spec: { runStrategy: 'Halted' } })], []],
  ['a disk of the default class', [withDisk()], [storageClass('fast'), profile([modes])]],
  ['a claim that comes with it', [withClaim, claim('data')], [storageClass('fast')]],
  ['a volume made by hand', [withClaim, claim('data')], [local, volume]],
  [
    'a network that comes with it',
    [withNetwork, { kind: 'NetworkAttachmentDefinition', metadata: { namespace: 'shop', name: 'lan' } }],
    [],
  ],
  ['an instancetype that comes with it', [sized(), instancetype('1Gi')], []],
  [
    'a gate that comes with it',
    [
      withHostDisk,
      {
        kind: 'KubeVirt',
        metadata: { namespace: 'kubevirt', name: 'kubevirt' },
        spec: { configuration: { developerConfiguration: { featureGates: ['HostDisk'] } } },
      },
    ],
    [],
  ],
  ['a quota with room for the overhead', [vm('web')], [quota({ 'requests.memory': '1400Mi' })]],
  ['an unchanged VM that fills its node', [vm('web', { memory: '15Gi' })], running(vm('web', { memory: '15Gi' }), 'a')],
  ['no VM at all', [{ kind: 'Service', metadata: { name: 'web' }, spec: { ports: [{ port: 80 }] } }], []],
])('passes %s', async (_, manifests, objects) => {
  expect(await apply(manifests, objects)).toMatchObject({ verdict: 'healthy', ids: [] });
});

it.each([
  ['insufficient-resources', 'placement', [vm('web', { memory: '16Gi' })], []],
  ['insufficient-resources', 'placement', [vm('one', { memory: '9Gi' }), vm('two', { memory: '9Gi' })], []],
  ['insufficient-resources', 'placement', [sized()], [instancetype('64Gi')]],
  ['node-selector-unmatched', 'placement', [vm('web', { nodeSelector: { disk: 'ssd' } })], []],
  ['cpu-model-unsupported', 'placement', [vm('web', { domain: { cpu: { model: 'EPYC' } } })], []],
  ['claim-missing', 'storage', [withClaim], []],
  ['storage-class-missing', 'storage', [withDisk({ storageClassName: 'slow' })], [storageClass('fast')]],
  ['no-default-storage-class', 'storage', [withDisk()], []],
  ['no-default-storage-class', 'storage', [withClaim, claim('data')], []],
  ['storage-profile-incomplete', 'storage', [withDisk()], [storageClass('fast'), profile([])]],
  ['no-matching-volume', 'storage', [withClaim, claim('data'), claim('before')].toReversed(), [local, volume]],
  [
    'clone-source-missing',
    'storage',
    [withDisk(modes, { pvc: { namespace: 'images', name: 'gold' } })],
    [storageClass('fast')],
  ],
  ['network-attachment-missing', 'networks', [withNetwork], []],
  ['quota-exceeded', 'quota', [vm('web')], [quota({ 'requests.memory': '1Gi' })]],
  ['quota-exceeded', 'quota', [vm('web')], [quota({ 'limits.memory': '2Gi' })]],
  ['quota-exceeded', 'quota', [withDisk(modes)], [storageClass('fast'), quota({ 'requests.storage': '500Mi' })]],
  ['feature-gate-disabled', 'admission', [withHostDisk], []],
  ['instancetype-not-found', 'admission', [sized()], []],
  ['instancetype-conflict', 'admission', [sized({ cpu: { cores: 2 } })], [instancetype('1Gi')]],
  ['secure-boot-needs-smm', 'admission', [vm('web', { domain: { firmware: { bootloader: { efi: {} } } } })], []],
  [
    'cloud-init-too-large',
    'admission',
    [vm('web', { volumes: [{ name: 'init', cloudInitNoCloud: { userData: 'hunter2'.repeat(300) } }] })],
    [],
  ],
  ['api-version-removed', 'fields', [{ ...instancetype('1Gi'), apiVersion: 'instancetype.kubevirt.io/v1alpha2' }], []],
])('foresees %s, case %#', async (id, check, manifests, objects) => {
  const report = await apply(manifests, objects);
  expect(report).toMatchObject({ verdict: 'stuck', ids: [id], status: { [check]: 'failed' } });
  // Nothing of it exists yet.
  expect(report.text).not.toMatch(
    /virt-launcher-|hunter2|virtctl|(?:edit|delete|patch|describe) (?:vm|pod|pvc|datavolume) /,
  );
});

it.each([
  ['cdi-not-installed', [cluster, storageClass('fast')], ['DataVolume']],
  [
    'kubevirt-not-installed',
    [node('a', { bare: true })],
    ['KubeVirt', 'VirtualMachine', 'VirtualMachineInstance', 'DataVolume'],
  ],
])('foresees %s', async (id, objects, unserved) => {
  const report = await foresee(objects, { action: 'apply', manifests: [withDisk()] }, { unserved });
  expect(report.verdict).toBe('stuck');
  expect(report.ids).toEqual([id]);
});

it('puts a manifest without a namespace where it is told to', async () => {
  const homeless = { ...vm('web'), metadata: { name: 'web' } };
  const full = [quota({ pods: '0' })];
  expect((await apply([homeless], full)).verdict).toBe('healthy');
  expect((await apply([homeless], full, { namespace: 'shop' })).ids).toEqual(['quota-exceeded']);
});

it('judges an edit as it would be after the restart, with the old pod gone', async () => {
  const objects = [
    running(vm('web', { memory: '10Gi' }), 'a'),
    quota({ 'requests.memory': '13Gi' }, { 'requests.memory': '10Gi' }),
  ];
  const edited = (memory) => [vm('web', { memory, domain: { cpu: { cores: 2 } } })];
  expect(await apply(edited('12Gi'), objects)).toMatchObject({ verdict: 'healthy', ids: ['edit-would-need-restart'] });
  expect((await apply(edited('20Gi'), objects)).status).toMatchObject({ placement: 'failed', quota: 'failed' });
});

it('fails an edit that Flux would hang on, even one that is applied live', async () => {
  const labels = { 'kustomize.toolkit.fluxcd.io/name': 'vms', 'kustomize.toolkit.fluxcd.io/namespace': 'shop' };
  const kustomization = { kind: 'Kustomization', metadata: { namespace: 'shop', name: 'vms' }, spec: { wait: true } };
  const report = await apply([vm('web', { memory: '2Gi' })], [running(vm('web'), 'a', { labels }), kustomization]);
  expect(report.findings).toMatchObject([
    { id: 'edit-would-hang-gitops', severity: 'error' },
    { id: 'edit-would-need-restart', severity: 'info' },
  ]);
  expect(report.findings[0].fixes[0].commands).toEqual(['virtctl --context lab -n shop restart web']);
});

it('does not take what a bundle has redacted for an edit', async () => {
  const manifest = vm('web', {
    volumes: [{ name: 'init', cloudInitNoCloud: { userData: '#cloud-config\npassword: hunter2' } }],
  });
  const bundled = running(manifest, 'a').map((object) => new ObjectRedactor().redact({ ...object, seen: {} }));
  expect(await apply([manifest], bundled)).toMatchObject({ ids: [], status: { redacted: 'not-checked' } });
});

/** Copies of a value, each with one part replaced. */
function* withOnePart(value, junk) {
  yield junk;
  for (const key of typeof value === 'object' ? Object.keys(value) : []) {
    for (const part of withOnePart(value[key], junk)) yield Object.assign(structuredClone(value), { [key]: part });
  }
}

it.each([null, 7, [{}]])('survives %j in any field of a VM', async (junk) => {
  const { spec, ...head } = withDisk(modes, { pvc: { name: 'gold' } });
  Object.assign(spec.template.spec, { networks: withNetwork.spec.template.spec.networks, nodeSelector: { a: 'b' } });
  for (const broken of withOnePart({ ...spec, instancetype: { name: 'small' } }, junk)) {
    const { text } = await apply([{ ...head, spec: broken }], [storageClass('fast'), quota({ pods: '9' })]);
    expect(text).not.toMatch(/bug in virtwhy|\[object|undefined/);
  }
});

it('is not failed by faults that do not touch it', async () => {
  const others = [
    pod('kubevirt', 'virt-handler-x7k2p', CRASHING, { nodeName: 'b' }),
    pod('shop', 'virt-launcher-old-x7k2p', CRASHING),
  ];
  expect((await apply([vm('web')], others)).verdict).toBe('healthy');
});

it.each([
  ['Node', [vm('web', { memory: '64Gi' })]],
  ['Pod', [vm('web')]],
  ['ResourceQuota', [vm('web')]],
  ['PersistentVolumeClaim', [withClaim]],
  ['StorageClass', [withDisk({ storageClassName: 'fast' })]],
  ['NetworkAttachmentDefinition', [withNetwork]],
  ['VirtualMachineClusterInstancetype', [sized()]],
])('cannot tell without a list of %s', async (kind, manifests) => {
  expect((await apply(manifests, [], { unseen: [kind] })).verdict).toBe('unknown');
});

it('counts what already runs against a quota or a limit that comes with the manifests', async () => {
  const wanted = (hard) => ({ ...quota(hard), status: undefined });
  const old = running(vm('old', { memory: '4Gi' }), 'a');
  const statusWith = async (hard, objects, options?) =>
    (await apply([vm('web'), wanted(hard)], objects, options)).status.quota;
  expect(await statusWith({ 'requests.memory': '5Gi' }, old)).toBe('failed');
  expect(await statusWith({ 'requests.memory': '6Gi' }, old)).toBe('passed');
  expect(await statusWith({ 'count/virtualmachines.kubevirt.io': '1' }, old)).toBe('failed');
  expect(await statusWith({ pods: '9', 'requests.memory': '5Gi' }, [old, quota({ pods: '9' }, { pods: '1' })])).toBe(
    'failed',
  );
  expect(await statusWith({ 'requests.memory': '6Gi' }, [], { unseen: ['Pod'] })).toBe('not-checked');
});
