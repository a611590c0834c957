import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { Clusters } from '../../src/mcp/clusters.ts';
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
  const clusters = new Clusters(kubeconfigAt('staging'), []);
  kubeconfigAt('production');
  expect(clusters.connectionFor(undefined, signal).context).toBe('staging');
  expect(clusters.connectionFor('staging', signal).context).toBe('staging');
  expect(() => clusters.connectionFor('production', signal)).toThrow('the context "staging" alone');
});

it('reaches the named contexts in place of the current one', () => {
  const clusters = new Clusters(kubeconfigAt('production'), ['lab', 'staging']);
  expect(clusters.connectionFor(undefined, signal).context).toBe('lab');
  expect(clusters.connectionFor('staging', signal).context).toBe('staging');
  expect(() => clusters.connectionFor('production', signal)).toThrow('the contexts "lab" and "staging" alone');
});

it('lets the agent choose none while no context is current', () => {
  expect(() => new Clusters(kubeconfigAt(), []).connectionFor('lab', signal)).toThrow('started for no context');
});
