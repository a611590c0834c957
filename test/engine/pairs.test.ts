import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Snapshot } from '../../src/snapshot/snapshot.ts';
import { diagnose } from '../support/built-in.ts';
import { loadCases } from '../support/rule-cases.ts';
import { snapshotOf } from '../support/snapshots.ts';

const confirmedIn = (snapshot) =>
  diagnose(snapshot)
    .findings.filter(({ confidence, severity }) => confidence === 'confirmed' && severity === 'error')
    .map(({ id }) => id);

it('keeps a confirmed finding beside any unrelated one', async () => {
  const lone = (await loadCases()).filter(({ snapshot }) => {
    const { objects, logs, hosts, plan } = snapshot.contents;
    return objects.length + logs.length + hosts.length === 0 && !plan && confirmedIn(snapshot).length === 1;
  });
  expect(lone.length).toBeGreaterThan(200);
  const pairs = fc.sample(fc.tuple(fc.constantFrom(...lone), fc.constantFrom(...lone)), { seed: 1, numRuns: 2000 });
  const lost = pairs.flatMap((pair) => {
    const both = new Snapshot({ lines: pair.flatMap(({ snapshot }) => snapshot.contents.lines) });
    const found = diagnose(both).findings.map(({ id }) => id);
    const missing = pair.flatMap(({ snapshot }) => confirmedIn(snapshot)).filter((id) => !found.includes(id));
    return missing.length > 0 ? [`${pair.map(({ path }) => path).join(' + ')}: ${missing.join()}`] : [];
  });
  expect(lost, lost.join('\n')).toEqual([]);
});

it.each([
  ['namespace-terminating', 'unable to create new content in namespace shop because it is being terminated'],
  ['operator-gone', 'Warning: Detected changes to resource kubevirt which is currently being deleted.'],
])("keeps %s beside a VM's or PVC's own stuck deletion", async (id, paste) => {
  const { lines } = (await snapshotOf({ paste })).contents;
  const others = (await loadCases()).filter(
    ({ path, snapshot }) =>
      /cni-cache-empty|qemu-survives-kill|claim-being-deleted/.test(path) && snapshot.contents.lines.length > 0,
  );
  expect(others.length).toBeGreaterThan(2);
  for (const { path, snapshot } of others) {
    const { findings } = diagnose(new Snapshot({ lines: [...lines, ...snapshot.contents.lines] }));
    expect(
      findings.map((finding) => finding.id),
      path,
    ).toContain(id);
  }
});
