import { cached, unique } from '../../base/collections.ts';
import { oldestFirst } from '../../base/version.ts';
import { perOriginal, type Snapshot } from '../../snapshot/snapshot.ts';
import { kubernetesVersionOf } from '../distribution.ts';
import { installationOf } from '../installation.ts';
import { plausible, type Stated, statedIn, versionsOfImages } from './in-text.ts';
import type { ProductId } from './products.ts';
import { shippedByHarvester, shippedByOpenShift } from './shipped.ts';

/** Oldest first. Each is like `v1.6.3`, `v1.7.0-rc` or, where the patch is not known, `v1.6`. None if the version was not seen. */
export interface SeenVersions extends Stated {
  /** The product that it came with, whose vendor may have patched it. */
  shippedBy?: 'harvester' | 'openshift-virtualization';
}

const pastedText = perOriginal(({ contents: { lines } }) =>
  lines.flatMap(({ text, voice, isFromDump }) => (voice === 'command' || isFromDump ? [] : text)).join('\n'),
);

const imageNames = perOriginal((snapshot) => {
  const specs = [
    ...snapshot.all('Pod').map(({ spec }) => spec),
    ...[...snapshot.all('Deployment'), ...snapshot.all('DaemonSet')].map(({ spec }) => spec?.template?.spec),
  ];
  return unique(specs.flatMap((spec) => spec?.containers?.map(({ image }) => image) ?? [])).join('\n');
});

/** What the product's own objects say. During an upgrade they name two. */
function reported(snapshot: Snapshot, product: ProductId): (string | undefined)[] {
  if (product === 'kubevirt') {
    const status = installationOf(snapshot).object?.status;
    // A planned upgrade has not begun.
    return [status?.observedKubeVirtVersion, snapshot.contents.plan ? undefined : status?.targetKubeVirtVersion];
  }
  if (product === 'cdi')
    return snapshot.all('CDI').flatMap(({ status }) => [status?.observedVersion, status?.targetVersion]);
  if (product === 'kubernetes') return [kubernetesVersionOf(snapshot)];
  if (product === 'harvester')
    return snapshot.all('Node').map(({ status }) => /^Harvester (.+)/.exec(status?.nodeInfo?.osImage ?? '')?.[1]);
  if (product !== 'openshift-virtualization') return [];
  return snapshot.all('HyperConverged').flatMap(({ status }) => status?.versions?.map(({ version }) => version) ?? []);
}

function seenDirectly(snapshot: Snapshot, product: ProductId): Stated {
  const own = unique(plausible(product, reported(snapshot, product)));
  const versions = own.length > 0 ? own : unique(versionsOfImages(product, imageNames(snapshot)));
  return versions.length > 0 ? { versions, isUpgrade: versions.length > 1 } : statedIn(product, pastedText(snapshot));
}

function seenOrImplied(snapshot: Snapshot, product: ProductId): SeenVersions {
  const direct = seenDirectly(snapshot, product);
  if (product !== 'kubevirt' && product !== 'cdi' && product !== 'longhorn') return direct;
  for (const [shippedBy, shipped] of [
    ['harvester', shippedByHarvester],
    ['openshift-virtualization', shippedByOpenShift],
  ] as const) {
    const { versions: releases, isUpgrade } = versionsOf(snapshot, shippedBy);
    const versions = releases.flatMap((release) => shipped(release, product));
    if (versions.length > 0) return { ...(direct.versions.length > 0 ? direct : { versions, isUpgrade }), shippedBy };
  }
  return direct;
}

const memoOf = perOriginal(() => new Map<ProductId, SeenVersions>());

/** From the product's objects, else its images, else the text, else the product that ships it. */
export function versionsOf(snapshot: Snapshot, product: ProductId): SeenVersions {
  return cached(memoOf(snapshot), product, () => {
    const seen = seenOrImplied(snapshot.original, product);
    return { ...seen, versions: unique(seen.versions).toSorted(oldestFirst) };
  });
}
