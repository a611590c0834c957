import { expect, it } from 'vitest';
import { firstFixAfter, standingOf } from '../../src/model/versions/affected.ts';
import { versionsOf } from '../../src/model/versions/index.ts';
import { snapshotOf } from '../support/snapshots.ts';

const VIRTCTL = 'Client Version: version.Info{GitVersion:"v1.6.0", GitCommit:"a"}';
const KUBECTL = '$ kubectl version\nClient Version: v1.33.0\nServer Version: v1.31.4+rke2r1';

it.each([
  [
    'kubevirt',
    `$ virtctl version\n${VIRTCTL}\nServer Version: version.Info{GitVersion:"v1.4.1", GitCommit:"b"}`,
    'v1.4.1',
  ],
  ['kubevirt', `- KubeVirt version (use \`virtctl version\`): ${VIRTCTL}`, ''],
  ['kubevirt', '- KubeVirt version (use `virtctl version`): v1.7.0-rc.1', 'v1.7.0-rc'],
  ['kubevirt', KUBECTL, ''],
  ['kubernetes', KUBECTL, 'v1.31.4'],
  ['kubevirt', 'Pulling image "registry.suse.com/suse/sles/15.6/virt-launcher:1.3.1-150600.5.9.1"', 'v1.3.1'],
  ['kubevirt', 'It worked on KubeVirt 1.4.0, but we run KubeVirt 1.5 now.', 'v1.5'],
  ['kubevirt', 'It does not work on KubeVirt 1.4.0.', 'v1.4.0'],
  ['kubevirt', 'The docs want KubeVirt v1.1.0 or later.', ''],
  ['kubevirt', 'We upgraded KubeVirt from v1.5.2 to v1.6.0.', 'v1.6.0'],
  ['harvester', 'Upgrading Harvester from v1.4.1 to v1.4.2 hangs.', 'v1.4.1 v1.4.2'],
  ['longhorn', 'Upgrading Longhorn from v1.9.2 to v1.10.1 hangs.', 'v1.9.2 v1.10.1'],
  ['harvester', 'The upgrade from v1.6.1 to v1.7.0 hangs.\nHarvester version: v1.6.1', 'v1.6.1 v1.7.0'],
  ['harvester', 'We upgraded from v1.6.1 to v1.7.0.\nHarvester version: v1.7.0', 'v1.7.0'],
  ['harvester', 'The upgrade from v1.2.0 to v1.3.0 of our app hangs.\nHarvester version: v1.6.1', 'v1.6.1'],
  ['harvester', '### Harvester version\n\nv1.5.1', 'v1.5.1'],
  ['kubevirt', 'Harvester ISO version: v1.4.2', 'v1.3.1'],
  ['longhorn', 'We have Harvester 1.6.', 'v1.9.1 v1.9.2'],
  ['kubevirt', 'We have OpenShift Virtualization 4.18.3.', 'v1.4'],
  ['cdi', 'CDI version (use `kubectl get deployments cdi-deployment -o yaml`): 1.61.0', 'v1.61.0'],
  [
    'kubevirt',
    "$ kubectl get kubevirt -A -o 'custom-columns=KubeVirt version:.status.observedKubeVirtVersion'\nKubeVirt version\nv1.8.1",
    'v1.8.1',
  ],
  ['kube-ovn', 'We use kube-ovn v1.13.2 here.', 'v1.13.2'],
  ['capk', 'We use cluster-api-provider-kubevirt v0.1.9.', 'v0.1.9'],
  ['aks-arc', 'PS C:\\> Get-AksHciVersion\n1.0.17.10310', 'v1.0.17'],
  ['aks-arc', 'We run AKS-HCI (build 1.0.12.10727) on two hosts.', 'v1.0.12'],
  ['aks-arc', 'kvactl.exe --kubeconfig="C:\\Aks\\WorkingDir\\1.0.9.10413\\kubeconfig-mgmt" failed', 'v1.0.9'],
  ['aks-arc', 'The module is AksHci 1.1.25, and the host is 10.0.8.102.', ''],
  ['aks-arc', 'It worked on AKS Arc 1.0.16.10113.', ''],
  ['azure-local', 'We are on Azure Local, version 2503.', '2503'],
  ['azure-local', 'Azure Stack HCI 23H2 (10.2408.0.29)', '2408'],
  [
    'azure-local',
    'PS C:\\> Get-SolutionUpdateEnvironment | Format-List CurrentVersion\n\nCurrentVersion : 12.2508.1001.52',
    '2508',
  ],
  ['azure-local', 'It is said to be fixed in Azure Local 2507. We have Azure Local 23H2.', ''],
  ['kube-ovn', '### Kube-OVN Version\n\nv1.15.10', 'v1.15.10'],
  ['longhorn', 'I gave Longhorn 1.5 TB.', ''],
  [
    'kubevirt',
    'kind: KubeVirt\napiVersion: kubevirt.io/v1\nmetadata: {name: kubevirt}\nstatus:\n  observedKubeVirtVersion: v1.5.2\n  targetKubeVirtVersion: v1.6.1',
    'v1.5.2 v1.6.1',
  ],
])('reads the version of %s in %j', async (product, paste, versions) => {
  expect(versionsOf(await snapshotOf({ paste }), product).versions.join(' ')).toBe(versions);
});

const RANGE = { since: 'v1.3.1', fixed: ['v1.4.2', 'v1.6.1', 'v1.7.0'] };

it.each([
  ['v1.3.0', 'clear'],
  ['v1.4.1', 'affected'],
  ['v1.4.2', 'clear'],
  ['v1.5.9', 'affected'],
  ['v1.5', 'affected'],
  ['v1.6', 'unsure'],
  ['v1.7.0-rc', 'unsure'],
  ['v1.8.0-rc', 'clear'],
  ['v1.6.0 v1.7.0', 'unsure'],
])('finds that %s is %s', (versions, standing) => {
  expect(standingOf(RANGE, { versions: versions.split(' ') })).toBe(standing);
});

it('counts either release of an upgrade, and names the nearest fix', () => {
  expect(standingOf(RANGE, { versions: ['v1.6.0', 'v1.7.0'], isUpgrade: true })).toBe('affected');
  expect(['v1.4.0', 'v1.5.3'].map((version) => firstFixAfter(RANGE, version))).toEqual(['v1.4.2', 'v1.6.1']);
});

it("orders Azure Local's releases by year and month", () => {
  const standings = ['2411', '2503', '2504', '2505'].map((version) =>
    standingOf({ since: '2503', fixed: ['2505'] }, { versions: [version] }),
  );
  expect(standings).toEqual(['clear', 'affected', 'affected', 'clear']);
});

it.each(['\n', '---\n'])("reads a form's bullets that stand above a dump (%j)", async (gap) => {
  const dump = 'apiVersion: v1\nkind: Pod\nmetadata: { name: web, namespace: shop }\n';
  const snapshot = await snapshotOf({ paste: `- CDI version: v1.60.0\n${gap}${dump}` });
  expect([versionsOf(snapshot, 'cdi').versions, snapshot.all('Pod').length]).toEqual([['v1.60.0'], 1]);
});
