import { cached } from '../base/collections.ts';
import { isRecord } from '../base/json.ts';
import { isCommonWord } from './aliases.ts';
import { mapFields } from './kept/keep.ts';
import { NAMED_LABELS, SELECTOR_MAPS } from './kept/metadata.ts';

/** A pair as a selector, the scheduler, YAML or JSON writes it. */
const PAIR =
  /(?<![\w./-])([\w./-]{1,317})((?:\\{0,15}")?(?:[!=]?=|: ?)(?:\\{0,15}")?)(\w(?:[\w.-]{0,61}\w)?)(?![\w-])/g;
const SET = /([\w./-]{1,317})( (?:in|notin) ?\()([^()]{1,2000})(?=\))/g;

/** The model knows what these mean, or gives them to a pod that it foresees. */
function isPlatformKey(key: string): boolean {
  return NAMED_LABELS.has(key) || key === 'metadata.name' || /^(?:[\w.-]{1,200}\.)?kubevirt\.io\//.test(key);
}

/**
 * Gives each value of a label or taint a stand-in, the same in labels and in selectors. In other text a value is
 * replaced only beside its key: many are ordinary words, which a message may use in their own right.
 */
export class LabelValues {
  readonly #names: ReadonlyMap<string, string>;
  readonly #aliases = new Map<string, string>();
  readonly #keys = new Set<string>();
  /** The heads of the columns that `kubectl get -L` makes of those keys. */
  readonly #columns = new Set<string>();

  /** A value that is one of these names is left to be replaced as a name. */
  constructor(names: ReadonlyMap<string, string>) {
    this.#names = names;
  }

  /** A deep copy of plain data. Call it before `replaceInText`, which knows only the keys met here. */
  replaceInFields<T>(value: T): T {
    return this.#copy(value, '') as T;
  }

  replaceInText(text: string): string {
    if (this.#keys.size === 0) return text;
    return text.replace(PAIR, (pair: string, key: string, sign: string, value: string) => {
      const alias = this.#keys.has(key) && this.#aliases.get(value);
      return alias ? key + sign + alias : pair;
    });
  }

  replaceInCell(text: string, column: string): string {
    return this.#columns.has(column) ? this.#aliasOf(text) : text;
  }

  /** As for `kubectl -l`. */
  replaceInSelector(selector: string): string {
    return selector
      .replace(/([\w./-]{1,317})( ?[!=]?= ?)([\w.-]+)/g, (_, key: string, sign: string, value: string) =>
        [key, sign, this.#replace(key, value)].join(''),
      )
      .replace(SET, (_, key: string, sign: string, values: string) =>
        [key, sign, values.replace(/[\w.-]+/g, (value) => this.#replace(key, value))].join(''),
      );
  }

  #aliasOf(value: string): string {
    // A small number may be compared by size.
    if (/^\d{0,6}$/.test(value) || isCommonWord(value) || this.#names.has(value)) return value;
    return cached(this.#aliases, value, () => `anonlabel${this.#aliases.size + 1}`);
  }

  #replace(key: string, value: string): string {
    if (isPlatformKey(key)) return value;
    this.#keys.add(key);
    this.#columns.add(key.slice(key.lastIndexOf('/') + 1).toUpperCase());
    return this.#aliasOf(value);
  }

  /** `key` is set where the value is that of a label with this key. */
  #copy(value: unknown, field: string, key?: string): unknown {
    if (typeof value === 'string') return key === undefined ? value : this.#replace(key, value);
    if (Array.isArray(value)) return value.map((item) => this.#copy(item, field, key));
    if (!isRecord(value)) return value;
    const isMap = field === 'labels' || SELECTOR_MAPS.has(field);
    const stated = typeof value.key === 'string' ? value.key : undefined;
    return mapFields(value, (child, name) => {
      if (isMap && typeof child === 'string') return this.#replace(name, child);
      return this.#copy(child, name, name === 'value' || name === 'values' ? stated : undefined);
    });
  }
}
