// The words in which the kept fields are declared, and the copy that follows such a declaration.
import { type Fields, isRecord, tryParseJson } from '../../base/json.ts';
import type { Marks } from '../mark.ts';
import { isCredentialField, redactText } from '../text.ts';

/** Use one for all objects that may be compared with each other. */
export interface Keeping {
  marks: Marks;
  /** The keys of the labels that something in the snapshot selects by. */
  selected: ReadonlySet<string>;
  /** What becomes of a field that is not declared. By default it is left out. */
  undeclared?: (value: unknown, field: string) => unknown;
}

/** Gives what to keep of a value, or undefined for nothing. */
export type Filter = (value: unknown, keeping: Keeping) => unknown;

/** `true` keeps a text, number or flag, and a record keeps the fields that it names. In a list, each item is kept so. */
export type Declaration = true | Filter | { readonly [field: string]: Declaration };

/** A declaration that decides on every field of the type, so that a field cannot be added to one and not the other. */
export type Kept<T> = Filter | KeptFields<NonNullable<T>>;

type KeptFields<T> = [T] extends [string | number | boolean]
  ? true
  : [T] extends [readonly (infer Item)[]]
    ? Kept<Item>
    : string extends keyof T
      ? never
      : { readonly [Field in Exclude<keyof T, 'seen'>]: Kept<T[Field]> };

type Word<Words extends string> = Words extends `${infer First} ${infer Rest}` ? First | Word<Rest> : Words;

/** Fields that hold a text, number or flag, or a list of them, and then any others. */
export function fields<Words extends string, const Others extends Record<string, Declaration> = Record<never, never>>(
  words: Words,
  others?: Others,
): Record<Word<Words>, true> & NoInfer<Others> {
  const plain = Object.fromEntries(words.split(' ').map((word) => [word, true]));
  return { ...plain, ...others } as Record<Word<Words>, true> & Others;
}

/** A copy in which each field is changed, or left out if that gives undefined. */
export function mapFields(value: unknown, change: (child: unknown, field: string) => unknown): Fields | undefined {
  if (!isRecord(value)) return undefined;
  const kept: [string, unknown][] = [];
  for (const [field, child] of Object.entries(value)) {
    const changed = child === undefined ? undefined : change(child, field);
    if (changed !== undefined) kept.push([field, changed]);
  }
  return Object.fromEntries(kept);
}

/** A value of another shape than the declared one is left out: it may hold anything. */
export function keep(value: unknown, declaration: Declaration, keeping: Keeping): unknown {
  if (value === null) return null;
  if (typeof declaration === 'function') return declaration(value, keeping);
  if (Array.isArray(value))
    return value.map((item) => keep(item, declaration, keeping)).filter((item) => item !== undefined);
  if (declaration !== true) {
    return mapFields(value, (child, field) => {
      const declared = Object.hasOwn(declaration, field) ? declaration[field] : undefined;
      return declared ? keep(child, declared, keeping) : keeping.undeclared?.(child, field);
    });
  }
  if (typeof value === 'string') return redactText(value);
  return isRecord(value) ? undefined : value;
}

/** For a field that a reader fills in and nothing reads. */
export const nothing: Filter = () => undefined;

/** For a value that is only compared with another. */
export const masked: Filter = (value, { marks }) => (value === '' || value === null ? value : marks.markFor(value));

/** A record of texts or amounts under any keys, such as a node selector or the requests of a container. */
export const pairs: Filter = (value, keeping) => mapFields(value, (child) => keep(child, true, keeping));

/** For settings that a fix must repeat in full. Only for a part of the API that has no place for a secret. */
export const everything: Filter = (value, keeping) => {
  if (Array.isArray(value)) return value.map((item) => everything(item, keeping));
  if (!isRecord(value)) return keep(value, true, keeping);
  return mapFields(value, (child, field) => (isCredentialField(field) ? masked : everything)(child, keeping));
};

/** For a text that holds JSON. */
export function inJson(declaration: Declaration): Filter {
  return (value, keeping) => {
    const parsed = typeof value === 'string' ? tryParseJson(value) : undefined;
    return isRecord(parsed) ? JSON.stringify(keep(parsed, declaration, keeping)) : undefined;
  };
}

/** Any field that is not declared is masked whole. */
export function sealed(declaration: Declaration): Filter {
  return (value, keeping) => keep(value, declaration, { ...keeping, undeclared: (other) => masked(other, keeping) });
}

/**
 * For a part that is compared field by field with another. What is not declared keeps its shape, numbers and flags.
 * Its texts are masked, except in fields with one of these names.
 */
export function compared(declaration: Declaration, shown: ReadonlySet<string>): Filter {
  return (value, keeping) => {
    const undeclared = (other: unknown, field: string): unknown => {
      if (isCredentialField(field)) return masked(other, keeping);
      if (Array.isArray(other)) return other.map((item) => undeclared(item, field));
      if (typeof other === 'string') return shown.has(field) ? redactText(other) : masked(other, keeping);
      return isRecord(other) ? mapFields(other, undeclared) : other;
    };
    return keep(value, declaration, { ...keeping, undeclared });
  };
}
