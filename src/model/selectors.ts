import { InputError } from '../base/errors.ts';
import { matchesWildcard } from '../base/wildcard.ts';
import type { LabelSelector, Labels, SelectorRequirement } from '../snapshot/objects/index.ts';

export function pairOf(key: string, value: string): string {
  return `${key}=${value}`;
}

export function pairsOf(labels: Labels = {}): string[] {
  return Object.entries(labels).map(([key, value]) => pairOf(key, value));
}

export function meetsRequirement(labels: Labels, { key, operator, values = [] }: SelectorRequirement): boolean {
  const value = Object.hasOwn(labels, key) ? labels[key] : undefined;
  switch (operator) {
    case 'In':
      return value !== undefined && values.includes(value);
    case 'NotIn':
      return value === undefined || !values.includes(value);
    case 'Exists':
      return value !== undefined;
    case 'DoesNotExist':
      return value === undefined;
    case 'Gt':
      return Number.parseInt(value ?? '', 10) > Number(values[0]);
    case 'Lt':
      return Number.parseInt(value ?? '', 10) < Number(values[0]);
    default:
      return false;
  }
}

export function hasLabels(labels: Labels | undefined, wanted: Labels | undefined): boolean {
  return Object.entries(wanted ?? {}).every(([key, value]) => labels?.[key] === value);
}

/** As in Kubernetes: no selector matches nothing, and an empty one matches everything. */
export function matchesSelector(labels: Labels | undefined, selector: LabelSelector | undefined): boolean {
  if (!selector || !hasLabels(labels, selector.matchLabels)) return false;
  return (selector.matchExpressions ?? []).every((requirement) => meetsRequirement(labels ?? {}, requirement));
}

function parseRequirement(term: string, hasWildcards: boolean): SelectorRequirement {
  const set = /^([\w./-]+) +(in|notin) *\(([^()]*)\)$/.exec(term);
  if (set?.[1]) {
    const values = (set[3] ?? '').split(',').map((value) => value.trim());
    return { key: set[1], operator: set[2] === 'in' ? 'In' : 'NotIn', values };
  }
  const comparison = /^([\w./-]+) *(!=|==?) *([\w.*-]*)$/.exec(term);
  if (comparison?.[1] && (hasWildcards || !term.includes('*'))) {
    return { key: comparison[1], operator: comparison[2] === '!=' ? 'NotIn' : 'In', values: [comparison[3] ?? ''] };
  }
  const presence = /^(!?)([\w./-]+)$/.exec(term);
  if (presence?.[2]) return { key: presence[2], operator: presence[1] ? 'DoesNotExist' : 'Exists' };
  throw new InputError(`"${term}" is not a label selector; write it like app=web, app!=web or "app in (a,b)"`);
}

/** Reads kubectl's `-l` syntax. */
export function parseSelector(text: string, { hasWildcards = false } = {}): LabelSelector {
  const terms = text.match(/(?:[^,(]|\([^()]*\)?)+/g) ?? [];
  return { matchExpressions: terms.map((term) => parseRequirement(term.trim(), hasWildcards)) };
}

/** Reads a selector whose values may have `*`, and gives its test. */
export function wildcardSelector(text: string): (labels: Labels) => boolean {
  const { matchExpressions = [] } = parseSelector(text, { hasWildcards: true });
  return (labels) =>
    matchExpressions.every((requirement) => {
      const value = Object.hasOwn(labels, requirement.key) ? labels[requirement.key] : undefined;
      const fits = value !== undefined && requirement.values?.some((pattern) => matchesWildcard(pattern, value));
      return meetsRequirement(labels, { ...requirement, values: fits ? [value] : [] });
    });
}

/** A field selector for one exact value. */
export function fieldEquals(field: string, value: string): string {
  return `${field}=${value.replaceAll(/[\\,=]/g, '\\$&')}`;
}
