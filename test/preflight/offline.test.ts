import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { dump, load } from 'js-yaml';
import { describe, expect, it } from 'vitest';
import { preflight } from '../../src/index.ts';
import { renderText } from '../../src/render/text.ts';
import { CLI, runCli } from '../support/cli.ts';
import { folderForSuite } from '../support/files.ts';
import { foresee, home, installed, node, vm } from './cluster.ts';

const WEB = `apiVersion: kubevirt.io/v1
kind: VirtualMachine
metadata:
  name: web
spec:
  runStrategy: Always
  template:
    metadata:
      labels: { app: web }
    spec:
      domain:
        memory:
          guest: 2Gi
        cpu: { cores: 2 }
        devices:
          disks:
            - name: root
              disk: { bus: virtio }
            - name: init
          interfaces:
            - name: default
              masquerade: {}
              ports: [{ port: 80 }]
      networks:
        - { name: default, pod: {} }
      volumes:
        - name: root
          containerDisk: { image: registry.example/web:1 }
        - name: init
          cloudInitNoCloud:
            userData: |
              #cloud-config
              password: hunter2
`;
const TYPO = WEB.replace('cores', 'coers');
const ROOT = 'containerDisk: { image: registry.example/web:1 }';
const inSpec = (line) => ['      networks:', `      ${line}\n      networks:`];
const inDomain = (line) => ['cpu: { cores: 2 }', line];
const document = (apiVersion, kind, name, spec) =>
  `---\n${JSON.stringify({ apiVersion, kind, metadata: { name }, spec })}\n`;
const resource = (configuration) => document('kubevirt.io/v1', 'KubeVirt', 'kubevirt', { configuration });
const size = { resources: { requests: { storage: '1Gi' } } };
const claim = (name) => document('v1', 'PersistentVolumeClaim', name, { accessModes: ['ReadWriteOnce'], ...size });
const withTemplate = (source) =>
  WEB.replace(ROOT, 'dataVolume: { name: disk }').replace(
    '  template:',
    `  dataVolumeTemplates: ${JSON.stringify([{ metadata: { name: 'disk' }, spec: { source, storage: size } }])}\n  template:`,
  );

const check = (content, options = {}) =>
  preflight({ action: 'apply', offline: true, manifests: [{ name: 'vm.yaml', content }], ...options });
const found = async (content, options?) =>
  (await check(content, options)).findings.map(
    ({ severity, id, location, title }) => `${severity} ${id} ${location.line} ${title}`,
  );

it('passes a valid VM, and says what it could not check', async () => {
  const { verdict, findings, checks } = await check(WEB);
  expect({ verdict, findings }).toEqual({ verdict: 'healthy', findings: [] });
  expect(checks.at(-1)).toMatchObject({ id: 'cluster', status: 'not-checked', required: false });
});

it.each([
  [['cores', 'coers'], /^error manifest-field-not-in-schema 14 .*Did you mean cores\?/],
  [inSpec('cpu: { cores: 2 }'), /^error manifest-field-not-in-schema 24 .*belongs under spec.template.spec.domain/],
  [inDomain('clock: { utc: {}, timers: {} }'), /^error manifest-field-not-in-schema 14 .*mean timer\?/],
  [['cores: 2', 'cores: "2"'], /^error vm-spec-invalid 14 cpu.cores must be a whole number/],
  [['app: web', 'app: yes'], /^error vm-spec-invalid 9 .*must be text, and is a boolean/],
  [inDomain('resources: { limits: { memory: Gi } }'), /^error vm-spec-invalid 14 .*a unit with no number/],
  [['2Gi', '2GB'], /^error vm-spec-invalid 13 .*Did you mean 2Gi\?/],
  [['name: web', 'name: Web_1'], /^error vm-spec-invalid 4 .*not a valid name/],
  [['  name: web', '  labels: {}'], /^error vm-spec-invalid 3 .*no metadata.name/],
  [['kubevirt.io/v1', 'kubevirt.io/v2'], /^error vm-spec-invalid 1 .*not served/],
  [['kind: VirtualMachine', 'kind: Virtualmachine'], /^error vm-spec-invalid 2 .*Did you mean VirtualMachine\?/],
  [['kind: VirtualMachine\n', ''], /^error vm-spec-invalid 1 .*no kind/],
  [['- name: root', '- name: boot'], /^error vm-spec-invalid 17 .*no volume/],
  [['pod: {}', 'multus: { networkName: lan }'], /^error vm-spec-invalid 22 masquerade works only/],
  [['masquerade: {}', 'masquerade:'], /^error vm-spec-invalid 22 .*no binding/],
  [inDomain('firmware: { bootloader: { efi: {} } }'), /^error secure-boot-needs-smm 14 /],
  [[ROOT, 'hostDisk: { path: /a.img, type: Disk }'], /^warning feature-gate-disabled 28 .*HostDisk/],
  [['2Gi', '2048m'], /^error guest-memory-too-small 13 .*Did you mean 2048Mi\?/],
  [inDomain('resources: { limits: { memory: 4096m } }'), /^error launcher-out-of-memory 14 /],
  [inDomain('resources: { limits: { memory: 1Gi } }'), /^warning launcher-out-of-memory 14 /],
  [inDomain('resources: { requests: { cpu: 2Gi } }'), /^error insufficient-resources 14 /],
  [['guest: 2Gi', 'guest: 2G\n          hugepages: { pageSize: 2M }'], /^error hugepages-unavailable 14 /],
  [['cores: 2', 'model: host-passthru'], /^error cpu-model-unsupported 14 .*host-passthrough/],
  [['#cloud-config', '# cloud-config'], /^error cloud-init-header-missing 31 /],
  [['hunter2', '[hunter2'], /^error cloud-init-failed 31 .*not valid YAML/],
  [['userData: |', 'userData: >'], /^error cloud-init-failed 31 .*all on its first line/],
  [['password:', 'pasword:'], /^warning cloud-init-failed 31 .*Did you mean password\?/],
  [inSpec('readinessProbe: { tcpSocket: { port: 22 } }'), /^error probe-failing 24 /],
  [[ROOT, 'containerDisk: {}'], /^error vm-spec-invalid 28 .*required field image/],
  [['registry.example', 'docker://registry.example'], /^error image-name-invalid 28 /],
  [[ROOT, 'persistentVolumeClaim: { claimName: Web_Root }'], /^error launcher-pod-refused 28 /],
  [[/name: root/g, `name: ${'a'.repeat(58)}`], /^error launcher-name-too-long 27 /],
  [
    [
      /(bus: virtio|masquerade: \{\})/g,
      (at) => `${at}${at[0] === 'b' ? ',' : '\n             '} pciAddress: '0000:00:07.0'`,
    ],
    /^error pci-address-invalid 23 Two/,
  ],
  [['ports: [{ port: 80 }]', "macAddress: '01:00:5e:10:00:01'"], /^error mac-address-unusable 23 /],
  [['disk: { bus: virtio }', 'io: native\n              cache: writeback'], /^error libvirt-error 19 /],
  [inDomain('firmware: { uuid: web-01 }'), /^error libvirt-error 14 .*not a UUID/],
  [inDomain('features: { hyperv: { spinlocks: { spinlocks: 100 } } }'), /^error libvirt-error 14 .*4095/],
  [inDomain('clock: { utc: {}, timer: { pit: { tickPolicy: catch-up } } }'), /^error libvirt-error 14 .*catchup/],
  [['pod: {}', 'pod: { vmNetworkCIDR: 10.0.2.0 }'], /^error libvirt-error 25 .*not a CIDR/],
] as any[])('finds the one mistake, case %#', async ([before, after], expected) => {
  const report = await check(WEB.replace(before, after));
  expect(await found(WEB.replace(before, after))).toEqual([expect.stringMatching(expected)]);
  expect(JSON.stringify(report)).not.toContain('hunter2');
});

const onClaim = WEB.replace(ROOT, 'persistentVolumeClaim: { claimName: web-root }');
const onLan = (name) =>
  WEB.replace('name: web', `name: ${name}`)
    .replace('pod: {}', 'multus: { networkName: lan }')
    .replace('masquerade: {}', "bridge: {}\n              macAddress: '02:00:5e:10:00:01'");
const service = (app, port = 80) => document('v1', 'Service', 'web', { selector: { app }, ports: [{ port }] });
const sized = WEB.replace('  template:', '  instancetype: { name: small }\n  template:');
const small = document('instancetype.kubevirt.io/v1beta1', 'VirtualMachineInstancetype', 'small', {
  cpu: { guest: 1 },
  memory: { guest: '1Gi' },
});

it.each([
  [
    /^warning disk-not-migratable 24 /,
    onClaim.replace(...(inSpec('evictionStrategy: LiveMigrate') as [string, string])) + claim('web-root'),
  ],
  [/^warning claim-missing 28 .*Did you mean web-rot\?/, onClaim + claim('web-rot')],
  [/^warning service-misses-workload 35 .*Did you mean app=web\?/, WEB + service('webb')],
  [/^warning port-not-forwarded 35 /, WEB + service('web', 22)],
  [/^warning kustomize-object-listed-twice 38 .*vm.yaml:1\./, `${WEB}---\n${WEB.replace('2Gi', '4Gi')}`],
  [/^warning mac-address-taken 58 /, `${onLan('a')}---\n${onLan('b')}`],
  [
    /^error claim-name-taken 42 /,
    `${withTemplate({ blank: {} })}---\n${withTemplate({ blank: {} }).replace('name: web', 'name: db')}`,
  ],
  [
    /^warning instancetype-not-found 7 .*u1.small/,
    sized.replace(/ +memory:[^]*cores: 2 \}\n/, '').replace('small', 'u1.smal'),
  ],
  [/^warning instancetype-not-found 7 /, sized.replace(/ +memory:[^]*cores: 2 \}\n/, '') + small],
  [/^error feature-gate-disabled 28 /, WEB.replace(ROOT, 'hostDisk: { path: /a.img, type: Disk }') + resource({})],
  [
    /^error vm-spec-invalid 2 .*must be kubevirt.io/,
    document('snapshot.kubevirt.io/v1beta1', 'VirtualMachineSnapshot', 'now', {
      source: { kind: 'VirtualMachine', name: 'web' },
    }),
  ],
])('finds %s', async (expected, content) => {
  expect(await found(content)).toEqual([expect.stringMatching(expected)]);
});

it.each([
  ['half a core as a number', WEB.replace('cpu: { cores: 2 }', 'resources: { requests: { cpu: 0.5 } }')],
  ["a clone from the VM's own namespace", withTemplate({ pvc: { name: 'golden' } })],
  ['a script as user data', WEB.replace('#cloud-config', '#!/bin/sh')],
  ['a Secret alone', 'apiVersion: v1\nkind: Secret\nmetadata: { name: key }'],
  ['a Service for the VM', WEB + service('web')],
  ['a PVC that the cluster may have', onClaim + claim('other')],
  [
    'a gate that the CR turns on',
    WEB.replace(ROOT, 'hostDisk: { path: /a.img, type: Disk }') +
      resource({ developerConfiguration: { featureGates: ['HostDisk'] } }),
  ],
  [
    'kinds of other projects',
    WEB + document('vmoperator.vmware.com/v1alpha1', 'VirtualMachine', 'x', { className: 'a' }),
  ],
])('is quiet about %s', async (_, content) => {
  expect(await found(content)).toEqual([]);
});

it('judges by the release in `to`', async () => {
  const content = WEB.replace('ports: [{ port: 80 }]', 'model: igb').replace(
    'cpu: { cores: 2 }',
    'rebootPolicy: Terminate',
  );
  expect(await found(content)).toEqual([]);
  expect(await found(content, { to: 'v1.2' })).toEqual([
    expect.stringMatching(/no field rebootPolicy. It came with v1.8/),
  ]);
  await expect(check(WEB, { to: 'v0.59.0' })).rejects.toThrow('v1.0 and later');
});

it('leaves out what is ignored, but does not pass what that kept from being checked', async () => {
  expect((await check(WEB.replace('2Gi', '2048m'), { ignore: ['guest-memory-too-small:web'] })).verdict).toBe(
    'healthy',
  );
  expect((await check(WEB.replace('2Gi', '2048m'), { ignore: ['guest-memory-too-small:db'] })).verdict).toBe('stuck');
  expect((await check(TYPO, { ignore: ['manifest-field-not-in-schema'] })).verdict).toBe('unknown');
});

describe('lines', () => {
  const json = JSON.stringify(load(TYPO), undefined, 2);
  const list = { apiVersion: 'v1', kind: 'List', items: [load(WEB.replace('name: web', 'name: a')), load(TYPO)] };
  const several = `# Source: a\n---\n\n---\n${claim('a')}--- # the VM\n${TYPO}...\n`;
  it.each([
    ['several documents', several],
    ['Windows line ends and a byte order mark', `\ufeff${several.replaceAll('\n', '\r\n')}`],
    ['a YAML directive', `%YAML 1.1\n---\n${TYPO}`],
    ['an anchor', TYPO.replace('cpu: {', 'cpu: &cpu {')],
    ['a List', dump(list)],
    ['JSON', `\n${json}`],
    ['a List in JSON with tabs', JSON.stringify(list, undefined, '\t')],
    ["jq's objects in a row", `${JSON.stringify(list.items[0], undefined, 2)}\n${json}\n`],
  ])('are right in %s, also as UTF-16', async (_, text) => {
    const line = text.split('\n').findIndex((one) => one.includes('coers')) + 1;
    for (const content of [text, Buffer.from(`\ufeff${text.replace('\ufeff', '')}`, 'utf16le')])
      expect((await check(content)).findings.map(({ location }) => location)).toEqual([{ file: 'vm.yaml', line }]);
  });

  it('are all printed, where there are many findings', async () => {
    const report = await check(
      [1, 2, 3, 4].map((index) => TYPO.replace('name: web', `name: web-${index}`)).join('---\n'),
    );
    for (const line of [14, 48, 82, 116]) expect(renderText(report)).toContain(`vm.yaml:${line}: `);
  });

  it.each([
    ['insufficient-resources', 'memory:', vm('web', { memory: '1Ti' })],
    ['node-selector-unmatched', 'disk: ssd', vm('web', { nodeSelector: { disk: 'ssd' } })],
    [
      'claim-missing',
      'claimName:',
      vm('web', { volumes: [{ name: 'data', persistentVolumeClaim: { claimName: 'data' } }] }),
    ],
  ])('are given for %s, which only the cluster shows', async (id, words, manifest) => {
    const text = dump(manifest);
    const { findings } = await foresee([node('a'), installed(), home('shop')], { action: 'apply', manifests: text });
    expect(findings.map(({ id: one, location }) => [one, text.split('\n')[location.line - 1]])).toEqual([
      [id, expect.stringContaining(words)],
    ]);
  });
});

it("lets a cluster's virt-api overrule a refusal, but not a server without it", async () => {
  const manifests = [vm('web', { domain: { devices: { inputs: [{ name: 'keys', type: 'keyboard' }] } } })];
  const severitiesWith = async (...more) => {
    const objects = [node('a'), installed(), home('shop'), ...more];
    const dryRun = { outcome: 'accepted', message: '' };
    const { findings } = await foresee(objects, { action: 'apply', manifests }, { dryRun });
    return findings.filter(({ id }) => id === 'vm-spec-invalid').map(({ severity }) => severity);
  };
  const webhook = { kind: 'ValidatingWebhookConfiguration', metadata: { name: 'virt-api-validator' } };
  expect(await severitiesWith(webhook)).toEqual(['warning']);
  expect(await severitiesWith()).toEqual(['error']);
});

describe.concurrent('the command', () => {
  const cwd = folderForSuite();
  const files = { 'vms/web.yaml': TYPO, 'good.yaml': WEB, 'values.yaml': 'not: [yaml', '.git/HEAD': '' };
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(cwd, name)), { recursive: true });
    writeFileSync(join(cwd, name), text);
  }
  const run = (args, env = {}) =>
    runCli(['preflight', 'apply', ...args.split(' ')], { cwd, env: { KUBECONFIG: '/dev/null', ...env } });

  it('gives the file and line to SARIF and to annotations, with no cluster', async () => {
    const { code, stdout, stderr } = await run('-f vms -o sarif', { GITHUB_ACTIONS: 'true' });
    expect(code).toBe(1);
    const { artifactLocation, region } = JSON.parse(stdout).runs[0].results[0].locations[0].physicalLocation;
    expect([artifactLocation.uri, region.startLine]).toEqual(['vms/web.yaml', 14]);
    expect(stderr).toContain('::error file=vms/web.yaml,line=14,');
  });

  it('never passes with no cluster, unless told to do without', async () => {
    const { code, stdout } = await run('-f good.yaml -o gitlab');
    expect([code, JSON.parse(stdout)[0].description]).toEqual([3, expect.stringContaining('--offline')]);
  });

  it("runs as the Git hook's entry, on files of every sort", async () => {
    const [{ entry }] = load(readFileSync(new URL('../../.pre-commit-hooks.yaml', import.meta.url), 'utf8')) as any;
    const hook = (names) => runCli([...entry.split(' ').slice(1), ...names], { cwd });
    expect((await hook(['values.yaml'])).code).toBe(0);
    expect(await hook(['values.yaml', 'vms/web.yaml'])).toMatchObject({
      code: 1,
      stdout: expect.stringContaining('vms/web.yaml:14'),
    });
  });

  it('keeps the schemas out of what a paste loads from the library', () => {
    const folder = join(dirname(CLI), 'library');
    const loaded = new Set([join(folder, 'index.js')]);
    for (const path of loaded) {
      const text = readFileSync(path, 'utf8');
      expect(text).not.toContain('preferredAutoattachMemBalloon');
      for (const [, name] of text.matchAll(/(?:from|import) ?"(\.[^"]+)"/g)) loaded.add(join(dirname(path), name));
    }
    expect(loaded.size).toBeGreaterThan(1);
    const chunks = readdirSync(join(folder, 'chunks')).map((name) =>
      readFileSync(join(folder, 'chunks', name), 'utf8'),
    );
    expect(chunks.filter((text) => text.includes('preferredAutoattachMemBalloon'))).toHaveLength(1);
  });
});
