export function pushTo<K, V>(map: Map<K, V[]>, key: K, value: V): void {
  const values = map.get(key);
  if (values) values.push(value);
  else map.set(key, [value]);
}

/** No group is empty. */
export function groupBy<K, V>(values: Iterable<V>, keyOf: (value: V) => K): Map<K, [V, ...V[]]> {
  const groups = new Map<K, [V, ...V[]]>();
  for (const value of values) pushTo(groups, keyOf(value), value);
  return groups;
}

/** Keeps the first value of each key. */
export function uniqueBy<V>(values: Iterable<V>, keyOf: (value: V) => unknown): V[] {
  const firsts = new Map<unknown, V>();
  for (const value of values) {
    const key = keyOf(value);
    if (!firsts.has(key)) firsts.set(key, value);
  }
  return [...firsts.values()];
}

export function unique<V>(values: Iterable<V>): V[] {
  return [...new Set(values)];
}

export function cached<K, V>(
  cache: Pick<Map<K, V>, 'get' | 'has'> & { set(key: K, value: V): unknown },
  key: K,
  compute: () => V,
): V {
  const known = cache.get(key);
  if (known !== undefined || cache.has(key)) return known as V;
  const value = compute();
  cache.set(key, value);
  return value;
}

/** For a key from the input, which may be `constructor`. */
export function lookUp<V>(table: Readonly<Partial<Record<string, V>>>, key: string): V | undefined {
  return Object.hasOwn(table, key) ? table[key] : undefined;
}

export function isDefined<V>(value: V | undefined | null): value is V {
  return value !== undefined && value !== null;
}

/** Orders by code unit, so that the answer is the same in every locale. */
export function compareText(a: string, b: string): number {
  if (a === b) return 0;
  return a < b ? -1 : 1;
}

export function falseFirst(a: boolean, b: boolean): number {
  return Number(a) - Number(b);
}

export function trueFirst(a: boolean, b: boolean): number {
  return falseFirst(b, a);
}

/** Computes at the first call, if there is one. */
export function once<T>(compute: () => T): () => T {
  let result: { value: T } | undefined;
  return () => (result ??= { value: compute() }).value;
}
