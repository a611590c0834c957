import { describe, expect, it } from 'vitest';
import { analyze } from '../../src/engine/analyze.ts';
import { renderHtml } from '../../src/render/html.ts';
import { renderMarkdown } from '../../src/render/markdown.ts';
import { RULES } from '../../src/rules/index.ts';
import { guest } from '../support/objects.ts';
import { assertValidReport } from '../support/schema.ts';
import { snapshotOf } from '../support/snapshots.ts';

const reportOf = async (evidence) => analyze(await snapshotOf(evidence), RULES).report;
const unexplainedIn = async (evidence) => (await reportOf(evidence)).findings.find(({ id }) => id === 'unexplained');
const findingOf = (paste) => unexplainedIn({ paste });
const searchOf = ({ next }) => next.map(({ link }) => link).find((link) => link?.includes('?q='));
const commandsOf = ({ next }) => next.flatMap(({ commands }) => commands).join('\n');

describe('an error that no cause knows', () => {
  it.each([
    ['[ 4211.102233] blk_update_request: I/O error, dev zz9, sector 8', 'warning', 'The kernel'],
    [
      'Mar 02 10:11:12 n1 rancherd[812]: time="2026-03-02T10:11:12Z" level=info msg="failed to fold plan"',
      'warning',
      'rancherd',
    ],
    [
      '2026-03-02T10:11:12.131415926Z stderr F E0302 10:11:12.131415 7 fold.go:43] the fold is lost',
      'warning',
      'A program',
    ],
    ['[   15.018046] cloud-init[1119]: error execution phase fold: the sheet is torn', 'error', 'cloud-init'],
    ['tar: cannot open sheet.tar: Is a directory', 'warning', 'tar'],
    ['{"component":"virt-handler","level":"fatal","msg":"the sheet is torn"}', 'error', 'virt-handler'],
    ['time="2026-03-02T10:11:12Z" level=fatal msg="the sheet is torn"', 'error', 'A program'],
    [
      '$ kubectl logs cdi-deployment-6d5b8c9f7d-x7k2p\nF0302 10:11:12.131415 1 fold.go:9] torn',
      'error',
      'cdi-deployment',
    ],
    ['Get-Sheet : The sheet is torn.', 'error', 'Get-Sheet'],
    ["Type 'FoldSheet' of Role 'Laundry' raised an exception:", 'error', 'A program'],
  ])('is noticed in %s', async (paste, severity, speaker) => {
    const finding = await findingOf(paste);
    expect(finding).toMatchObject({ severity, title: expect.stringMatching(`^${speaker} reported`) });
    expect(finding.explanation).not.toContain('harmless');
  });

  it.each([
    'I0302 10:11:12.131415 1 fold.go:9] failed to find the sheet, making one',
    '{"component":"virt-launcher","level":"info","msg":"Folding failed: error: not yet"}',
    '[    0.412233] EXT4-fs (vda1): re-mounted. Opts: errors=remount-ro',
    'RX errors 0  dropped 0  overruns 0  frame 0',
    'I think that it failed to fold because we cannot lift it.',
  ])('is not seen in %s', async (paste) => {
    expect(await findingOf(paste)).toBeUndefined();
  });

  it('leads with the first, and keeps the fatal one in view', async () => {
    const lines = ['E the sheet is damp', 'E the peg is bent', 'E the line sags', 'F the line broke'];
    const finding = await findingOf(
      lines.map((line) => `${line[0]}0302 10:11:12.131415 1 a.go:9]${line.slice(1)}`).join('\n'),
    );
    expect(finding.severity).toBe('error');
    expect(finding.title).toMatch(/matches: the sheet is damp$/);
    expect(finding.explanation).toContain('the line broke');
    expect(finding.evidence.map(({ text }) => text.split(' ').at(-1))).toEqual(['damp', 'broke', 'bent', 'sags']);
  });
});

describe('the search for it', () => {
  it.each([
    ['E0302 10:11:12.131415 1 data-processor.go:9] checksum header missing', 'kubevirt/containerized-data-importer'],
    ['level=error msg="replica header missing" controller=longhorn-engine', 'longhorn/longhorn'],
    ['Kube-OVN logs this:\nE0302 10:11:12.131415 1 gc.go:9] route header missing', 'kubeovn/kube-ovn'],
    ['On Harvester 1.5:\nError: request header missing', 'harvester/harvester'],
    ['Update-AksHci : request header missing', 'Azure/aksArc'],
    ['Error: request header missing', 'kubevirt/kubevirt'],
  ])('goes to the tracker of %s', async (paste, repository) => {
    expect(searchOf(await findingOf(paste))).toMatch(
      new RegExp(`^https://github.com/${repository}/issues\\?q=\\w+\\+header\\+missing$`),
    );
  });

  it('holds no name, address, id or path', async () => {
    const paste =
      'Error: failed to fold volume payroll of acme in namespace storage for Jones at 192.0.2.7 (02:00:00:aa:bb:cc) ' +
      'on db-3.corp.example, uid 0f8fad5b-d9cb-469f-a165-70867728950e, "backup" /srv/ledger/disk ann@corp.example ' +
      'owner=admin C:\\Users\\ann: zanzibar header missing';
    expect(
      searchOf(await findingOf(paste))
        .split('?q=')[1]
        .replace('uid+', ''),
    ).toBe('failed+fold+volume+namespace+header+missing');
  });

  it('leaves out a common word that is the name of an object', async () => {
    const finding = await unexplainedIn({ objects: guest('backup'), paste: 'Error: backup header missing' });
    expect(searchOf(finding)).toMatch(/q=header\+missing$/);
  });

  it('is a link in each form of the report, beside the offer of a bundle', async () => {
    const report = await reportOf({ paste: 'Error: request header missing' });
    const link = searchOf(report.findings[0]);
    assertValidReport(report);
    expect(renderMarkdown(report)).toContain(`<${link}>`);
    expect(renderHtml(report)).toContain(`href="${link}"`);
    expect(commandsOf(report.findings[0])).toContain('virtwhy collect --anonymize -f FILE');
  });
});

it("never asks for KubeVirt's objects on AKS Arc", async () => {
  const report = await reportOf({ paste: 'AKS on Azure Local 2504.\nError from server (InternalError): torn' });
  expect(JSON.stringify(report)).not.toMatch(/kubevirt|vmi/i);
  expect(commandsOf(report.findings[0])).toContain('Get-VM');
});

it.each([
  ['cdi-apiserver', '10s ago', 0, 'progressing'],
  ['cdi-apiserver', '10s ago', 2, 'stuck'],
  ['cdi-apiserver', '1h ago', 0, 'stuck'],
])('%s, made %s, that exits after %i restarts is %s', async (name, creationTimestamp, restartCount, verdict) => {
  const container = { name, restartCount, ready: false, state: { terminated: { reason: 'Error', exitCode: 255 } } };
  const pod = {
    kind: 'Pod',
    metadata: { namespace: 'cdi', name: `${name}-59b6c47566-lfx5z`, creationTimestamp },
    status: { phase: 'Running', containerStatuses: [container] },
  };
  expect((await reportOf({ objects: [pod] })).verdict).toBe(verdict);
});
