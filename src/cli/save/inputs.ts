import { fstatSync, realpathSync, type BigIntStats, statSync } from 'node:fs';
import { dirname } from 'node:path';
import type { ClusterOptions } from '../options/cluster.ts';

/** Of a path or an open descriptor. Undefined if there is nothing, or it cannot be seen. */
function statsOf(file: string | number): BigIntStats | undefined {
  try {
    return typeof file === 'number' ? fstatSync(file, { bigint: true }) : statSync(file, { bigint: true });
  } catch {
    return undefined;
  }
}

/** By identity, since links and case give a file many names. */
export function isSameFile(one: string | number, other: string | number): boolean {
  const [a, b] = [statsOf(one), statsOf(other)];
  return a !== undefined && a.dev === b?.dev && a.ino === b.ino;
}

/** Whether the existing file is one of the inputs, or lies in a folder that is. `-` is stdin. */
export function isAmongInputs(path: string, inputs: readonly string[]): boolean {
  for (let place = realpathSync(path); ; place = dirname(place)) {
    if (inputs.some((input) => isSameFile(place, input === '-' ? 0 : input))) return true;
    if (place === dirname(place)) return false;
  }
}

/** The kubeconfigs, and the certificates, keys and tokens that they name. */
export async function connectionFiles({ kubeconfig, certificateAuthority }: ClusterOptions): Promise<string[]> {
  const { kubeconfigPaths, loadKubeconfig } = await import('../../cluster/kubeconfig.ts');
  // A pipe can be read only once, and that is for connecting.
  const files = kubeconfigPaths(kubeconfig).filter((path) => statsOf(path)?.isFile());
  const configs = files.map((path) => loadKubeconfig(path));
  const named = configs
    .flatMap(({ clusters, users }) => [...clusters.values(), ...users.values()])
    .flatMap((entry) =>
      ['certificate-authority', 'client-certificate', 'client-key', 'tokenFile'].map((key) => entry.path(key)),
    );
  return [...files, ...named, certificateAuthority].filter((path) => path !== undefined);
}
