import { expect, it } from 'vitest';
import { instanceOfLauncher } from '../../src/model/owners.ts';
import { snapshotOf } from '../support/snapshots.ts';

it("completes a launcher's cut name only from its own namespace", async () => {
  const stem = 'a'.repeat(44);
  const instance = (namespace, end) => ({ kind: 'VirtualMachineInstance', metadata: { namespace, name: stem + end } });
  const snapshot = await snapshotOf({ objects: [instance('bank', '-one'), instance('shop', '-two')] });
  const pod = { kind: 'Pod', namespace: 'shop', name: `virt-launcher-${stem}x7k2p` };
  expect(instanceOfLauncher(snapshot, pod, undefined).name).toBe(`${stem}-two`);
});
