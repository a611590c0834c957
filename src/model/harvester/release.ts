import { isAtLeast, oldestFirst, parseVersion } from '../../base/version.ts';
import type { Node } from '../../snapshot/objects/index.ts';
import type { Snapshot } from '../../snapshot/snapshot.ts';
import { minorsBetween } from '../releases.ts';
import { harvesterReleases } from '../versions/shipped.ts';

/** The release that the nodes run; the oldest, if they differ. Unset on any other cluster, a guest cluster included. */
export function harvesterReleaseOf(snapshot: Snapshot): string | undefined {
  return snapshot
    .all('Node')
    .flatMap(({ status }) => /^Harvester (v\d+\.\d+\.\d+)/.exec(status?.nodeInfo?.osImage ?? '')?.[1] ?? [])
    .toSorted(oldestFirst)[0];
}

/** The two products number their releases alike, but Harvester's is always ahead of the KubeVirt in it. */
export function isLaterHarvesterRelease(running: string, version: string): boolean {
  if (isAtLeast(running, version)) return false;
  const isKnown = harvesterReleases().some(({ harvester }) => harvester === version.split('-')[0]);
  return isKnown || (minorsBetween(running, version) ?? 0) > 0;
}

/** From package/upgrade-matrix.yaml, by release or by minor release. From v1.6 it is the first of the minor before. */
const OLDEST_SOURCES: Readonly<Record<string, string>> = {
  'v1.3.1': 'v1.2.2',
  'v1.3.2': 'v1.3.1',
  'v1.4.0': 'v1.3.2',
  'v1.4.1': 'v1.4.0',
  'v1.4': 'v1.4.1',
  'v1.5': 'v1.4.2',
};

/** The oldest release that can be upgraded to this one. */
function oldestSourceOf(release: string): string {
  const { minor = 0, patch } = parseVersion(release) ?? {};
  return OLDEST_SOURCES[`v1.${minor}.${patch}`] ?? OLDEST_SOURCES[`v1.${minor}`] ?? `v1.${Math.max(0, minor - 1)}.0`;
}

/** Each release to install in turn, the target last. */
export function harvesterStops(from: string, to: string): string[] {
  const oldest = oldestSourceOf(to);
  if (isAtLeast(from, oldest) || isAtLeast(oldest, to)) return [to];
  const newest = harvesterReleases().findLast(({ harvester }) => minorsBetween(harvester, oldest) === 0)?.harvester;
  return [...harvesterStops(from, minorsBetween(oldest, to) === 0 ? oldest : (newest ?? oldest)), to];
}

export const WITNESS_LABEL = 'node-role.harvesterhci.io/witness';

/** It runs only etcd. */
export function isWitness({ metadata }: Node): boolean {
  return metadata.labels?.[WITNESS_LABEL] === 'true';
}
