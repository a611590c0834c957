import { isDefined } from '../base/collections.ts';
import { parseDuration } from '../base/duration.ts';
import { InputError } from '../base/errors.ts';
import { fieldAt, isRecord } from '../base/json.ts';
import { parseQuantity, type Quantity } from '../base/quantity.ts';
import { lastAppliedOf } from '../model/guests/planned.ts';
import { groupOf, kindInfo } from '../snapshot/kinds.ts';
import type { Resource } from '../snapshot/objects/index.ts';
import { type Ref, refOf } from '../snapshot/ref.ts';
import type { Snapshot } from '../snapshot/snapshot.ts';

/** They are done once they exist, or are never read. As a target, a namespace would stand for all that is in it. */
const NOT_AWAITED =
  /^(?:Secret|ConfigMap|Namespace|ServiceAccount|NetworkPolicy|PriorityClass|(?:Cluster)?Role(?:Binding)?|Kustomization\.kustomize\.config\.k8s\.io)$/;

function targetOf(object: Resource): Ref {
  const { kind, apiVersion } = object;
  const group = kindInfo(kind) || kind.includes('.') ? '' : groupOf(apiVersion ?? '');
  return { ...refOf(object), kind: group ? `${kind}.${group}` : kind };
}

/** What there is to wait for after these manifests were applied. */
export function targetsInManifests(manifests: Snapshot): Ref[] {
  const { objects, gaps } = manifests.contents;
  if (gaps[0]) throw new InputError(`cannot read ${gaps[0].what}: ${gaps[0].why}`);
  const awaited = objects.filter(({ kind, apiVersion }) => apiVersion && !NOT_AWAITED.test(kind));
  const generated = awaited.find(({ metadata }) => metadata.name.endsWith('-'));
  if (generated) {
    throw new InputError(
      `${generated.kind} ${generated.metadata.name} gets its name from the server; pipe \`kubectl create -o yaml\` to -f -`,
    );
  }
  if (awaited.length === 0) throw new InputError('-f holds no manifest of anything that can be waited for');
  return awaited.map(targetOf);
}

function isUnset(value: unknown): boolean {
  return !value || (typeof value === 'object' && Object.values(value).every(isUnset));
}

/** The first field that the manifest sets and the object lacks. The server adds fields and items, and drops empty ones. */
function firstUnmet(written: unknown, live: unknown, path: string): string | undefined {
  if (written === undefined) return undefined;
  if (isUnset(written) && (live === undefined || typeof written === 'object' || written === '')) return undefined;
  if (Array.isArray(written)) {
    const items: unknown[] = Array.isArray(live) ? live : [];
    const isMet = (item: unknown): boolean => items.some((other) => firstUnmet(item, other, path) === undefined);
    return written.every(isMet) ? undefined : path;
  }
  if (isRecord(written)) {
    const fields = isRecord(live) ? live : {};
    return Object.entries(written)
      .map(([key, value]) => firstUnmet(value, fields[key], `${path}.${key}`))
      .find(isDefined);
  }
  const [one, other] = [written, live].map(
    (value) => parseQuantity(value as Quantity) ?? parseDuration(String(value)) ?? String(value),
  );
  return one === other ? undefined : path;
}

/** A field in which the object is not what its manifest says, unless that manifest is the one that was last applied. */
export function unappliedField(manifest: Resource, live: Resource): string | undefined {
  // A webhook or an autoscaler may have changed what was applied.
  const applied = fieldAt(lastAppliedOf(live), 'spec');
  const isLastApplied = applied !== undefined && firstUnmet(manifest.spec, applied, 'spec') === undefined;
  if (!isLastApplied) return firstUnmet(manifest.spec, live.spec, 'spec');
  const removed = firstUnmet(applied, manifest.spec, 'spec');
  return removed && firstUnmet(live.spec, manifest.spec, 'spec') ? removed : undefined;
}
