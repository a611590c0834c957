import { listOf } from '../base/words.ts';
import { servesImageVolumes } from '../model/image-volumes.ts';
import type { CauseId } from '../rules/ids.ts';
import type { Step, Tag } from '../rules/kit/index.ts';
import { pluralOf } from '../snapshot/kinds.ts';
import type { Kind } from '../snapshot/objects/index.ts';
import type { Ref } from '../snapshot/ref.ts';
import type { Snapshot } from '../snapshot/snapshot.ts';
import type { Flaw } from './manifests/flaw.ts';

/** What a topic may ask of a cause that the engine found. */
export interface Found {
  id: string;
  tags: readonly Tag[];
  /** It holds up something that the plan would make. */
  isForeseen: boolean;
  /** It is a fault, as opposed to advice on something that works. */
  holdsUp: boolean;
  /** Whether it is at or under this object. */
  affects(ref: Ref): boolean;
}

/** One check. It fails if a cause that it claims is an error. A cause goes to the first that claims it, or is left out. */
export interface Topic {
  id: string;
  title: string;
  /** What was found, if nothing is wrong. */
  detail?: string;
  /** Sums up, after their number, those like it that pass with no warning. */
  group?: string;
  /** What would happen, if it fails. */
  consequence?: string;
  /** Why it cannot be told that nothing is wrong. */
  unknown?: string;
  /** Being unknown does not keep the plan from passing. */
  isOptional?: boolean;
  claims?(found: Found): boolean;
  /** Also answers for these causes, of those that some topic claims. */
  shares?(found: Found): boolean;
  /** Overrides the severity of what it claims. */
  severity?: 'error' | 'warning';
  /** Its causes rest on fields that the scenario has edited. */
  isPrediction?: boolean;
}

/** One plan, played through. */
export interface Scenario {
  /** The cluster as the plan would leave it. */
  future: Snapshot;
  /** The objects that have to come through. */
  targets: readonly Ref[];
  topics: readonly Topic[];
  /** Such as `installing KubeVirt v1.7.0`. */
  doing: string;
  /** Added to the headline. */
  upshot?: string;
  /** In place of the headline "… should work", where that would claim too much. */
  whenWell?: string;
  /** In place of the number of checks that could not be made. */
  whyUnknown?: string;
  /** What is wrong in the manifests themselves. Each counts against the topic that it names. */
  flaws?: readonly Flaw[];
  /** How to carry the plan out. */
  steps?: readonly Step[];
  /** The keys of new pods that lack a node only because other new pods came first. */
  crowdedOut?: ReadonlySet<string>;
}

export function withId(...ids: CauseId[]): (found: Found) => boolean {
  return ({ id }) => ids.some((one) => one === id);
}

/** A topic's `unknown`, where it rests on full lists of these kinds: in each of the namespaces, or else everywhere. */
export function unseen(
  snapshot: Snapshot,
  kinds: readonly Kind[],
  namespaces: readonly (string | undefined)[] = [undefined],
): string | undefined {
  const missing = kinds.filter((kind) => namespaces.some((namespace) => !snapshot.isComplete(kind, namespace)));
  return missing.length > 0 ? `needs a full list of ${listOf(missing.map(pluralOf), 5)}` : undefined;
}

/** A topic's `unknown`, where it rests on whether the nodes serve image volumes. */
export function unknownRuntimes(snapshot: Snapshot): string | undefined {
  const isKnown = snapshot.all('Node').every((node) => servesImageVolumes(node) !== undefined);
  return isKnown ? undefined : "the nodes' container runtime is not known";
}
