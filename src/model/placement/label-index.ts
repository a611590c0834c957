// Narrows down what a selector may match, so that no selector is tried on every pod, nor a pod on every selector.
import { pushTo, unique } from '../../base/collections.ts';
import type { LabelSelector, Labels } from '../../snapshot/objects/index.ts';
import { pairOf, pairsOf } from '../selectors.ts';

/** For each demand of the selector that names values: the labels of which a match must have one. */
function demandsOf(selector: LabelSelector | undefined): string[][] {
  const sets = (selector?.matchExpressions ?? []).filter(({ operator }) => operator === 'In');
  return [
    ...pairsOf(selector?.matchLabels).map((pair) => [pair]),
    ...sets.map(({ key, values = [] }) => unique(values).map((value) => pairOf(key, value))),
  ];
}

/** The demand with the fewest entries under it. */
function rarestOf(selector: LabelSelector | undefined, index: ReadonlyMap<string, unknown[]>): string[] | undefined {
  const sizeOf = (pairs: string[]): number => pairs.reduce((sum, pair) => sum + (index.get(pair)?.length ?? 0), 0);
  return demandsOf(selector).toSorted((a, b) => sizeOf(a) - sizeOf(b))[0];
}

/** Things that have labels. */
export class ByLabels<T> {
  readonly #all: T[] = [];
  readonly #byPair = new Map<string, T[]>();
  #indexed = 0;

  constructor(private readonly labelsOf: (item: T) => Labels | undefined) {}

  add(item: T): void {
    this.#all.push(item);
  }

  /** All that the selector matches, and perhaps others. Most clusters never ask, so the index is made only now. */
  candidatesFor(selector: LabelSelector | undefined): readonly T[] {
    for (const item of this.#all.slice(this.#indexed))
      for (const pair of pairsOf(this.labelsOf(item))) pushTo(this.#byPair, pair, item);
    this.#indexed = this.#all.length;
    return rarestOf(selector, this.#byPair)?.flatMap((pair) => this.#byPair.get(pair) ?? []) ?? this.#all;
  }
}

/** Things that have a selector. */
export class BySelector<T> {
  readonly #byPair = new Map<string, { item: T; order: number }[]>();
  readonly #vague: { item: T; order: number }[] = [];
  size = 0;

  add(item: T, selector: LabelSelector | undefined): void {
    const entry = { item, order: this.size++ };
    const pairs = rarestOf(selector, this.#byPair);
    if (!pairs) this.#vague.push(entry);
    for (const pair of pairs ?? []) pushTo(this.#byPair, pair, entry);
  }

  /** All whose selector matches the labels, and perhaps others, in the order in which they were added. */
  candidatesFor(labels: Labels | undefined): T[] {
    const entries = [...this.#vague, ...pairsOf(labels).flatMap((pair) => this.#byPair.get(pair) ?? [])];
    return entries.toSorted((a, b) => a.order - b.order).map(({ item }) => item);
  }
}
