import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { Reach } from '../../src/mcp/reach.ts';
import { folderForSuite } from '../support/files.ts';

const folder = folderForSuite();
const { signal } = new AbortController();

function kubeconfigAt(current?: string): { kubeconfig: string } {
  const kubeconfig = join(folder, 'config');
  const contexts = ['staging', 'lab', 'production'].map((name) => ({ name, context: { cluster: name } }));
  writeFileSync(kubeconfig, JSON.stringify({ kind: 'Config', contexts, 'current-context': current }));
  return { kubeconfig };
}

it('reaches only the context that was current at the start', () => {
  const reach = new Reach(kubeconfigAt('staging'), []);
  kubeconfigAt('production');
  expect(reach.connectionFor(undefined, signal).context).toBe('staging');
  expect(reach.connectionFor('staging', signal).context).toBe('staging');
  expect(() => reach.connectionFor('production', signal)).toThrow('the context "staging" alone');
});

it('reaches the named contexts in place of the current one', () => {
  const reach = new Reach(kubeconfigAt('production'), ['lab', 'staging']);
  expect(reach.connectionFor(undefined, signal).context).toBe('lab');
  expect(reach.connectionFor('staging', signal).context).toBe('staging');
  expect(() => reach.connectionFor('production', signal)).toThrow('the contexts "lab" and "staging" alone');
});

it('lets the agent choose none while no context is current', () => {
  expect(() => new Reach(kubeconfigAt(), []).connectionFor('lab', signal)).toThrow('started for no context');
});
