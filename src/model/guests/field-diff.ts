import { compareText, unique } from '../../base/collections.ts';
import { isRecord } from '../../base/json.ts';
import { parseQuantity, type Quantity } from '../../base/quantity.ts';
import { shorten } from '../../base/words.ts';
import { holdsMark } from '../../redact/mark.ts';

/** One field that differs between two VM specs. */
export interface FieldChange {
  /** Such as `spec.template.spec.domain.devices.disks[root].disk.bus`. List items are named where they have names. */
  path: string;
  /** Safe to print. Unset where the field is absent on that side. */
  before?: string;
  after?: string;
}

const LONGEST_VALUE = 80;
const DEEPEST_FIELD = 40;
const QUANTITY_PATH = /\.(?:resources\.(?:requests|limits)\.|memory\.(?:guest|maxGuest)$|capacity$)/;
// Annotations hold hook scripts and Ignition data, so they are treated like cloud-init.
const SECRET_PATH = /\.(?:cloudInit(?:NoCloud|ConfigDrive)|annotations|kernelArgs)\b/;
// Go writes these structs even when they are empty. Elsewhere `{}` is a choice, as in `masquerade: {}`.
const CONTAINER_PATH = /\.(?:metadata|labels|annotations|nodeSelector|resources|requests|limits|devices)$/;

function isUnset(value: unknown): boolean {
  return value === undefined || value === null || value === '' || (Array.isArray(value) && value.length === 0);
}

function display(path: string, value: unknown): string | undefined {
  if (isUnset(value)) return undefined;
  if (SECRET_PATH.test(path) || (typeof value === 'string' && holdsMark(value))) return '(hidden)';
  return typeof value === 'object' ? '(set)' : shorten(String(value as Quantity), LONGEST_VALUE);
}

function isSameValue(path: string, before: unknown, after: unknown): boolean {
  if (before === after || (isUnset(before) && isUnset(after))) return true;
  if (typeof before === 'object' || typeof after === 'object' || isUnset(before) || isUnset(after)) return false;
  const [one, other] = [String(before as Quantity), String(after as Quantity)];
  const amount = QUANTITY_PATH.test(path) ? parseQuantity(one) : undefined;
  return amount === undefined ? one === other : amount === parseQuantity(other);
}

function itemsByKey(list: unknown): Map<string, unknown> {
  const items: unknown[] = Array.isArray(list) ? list : [];
  return new Map(
    items.map((item, index) => [isRecord(item) && typeof item.name === 'string' ? item.name : String(index), item]),
  );
}

function diffLists(path: string, before: unknown, after: unknown, depth: number): FieldChange[] {
  const [old, now] = [itemsByKey(before), itemsByKey(after)];
  const changes = unique([...old.keys(), ...now.keys()]).flatMap((key) => {
    const itemPath = `${path}[${key}]`;
    if (old.has(key) && now.has(key)) return diffFields(itemPath, old.get(key), now.get(key), depth);
    return [{ path: itemPath, before: display(itemPath, old.get(key)), after: display(itemPath, now.get(key)) }];
  });
  if (changes.length > 0) return changes;
  // Order decides what boots and which NIC is first, and KubeVirt counts it as a change.
  const [oldOrder, newOrder] = [[...old.keys()].join(', '), [...now.keys()].join(', ')];
  return oldOrder === newOrder ? [] : [{ path, before: display(path, oldOrder), after: display(path, newOrder) }];
}

function diffRecords(path: string, before: unknown, after: unknown, depth: number): FieldChange[] {
  const [old, now] = [isRecord(before) ? before : {}, isRecord(after) ? after : {}];
  const changes = unique([...Object.keys(old), ...Object.keys(now)])
    .toSorted(compareText)
    .flatMap((key) => diffFields(`${path}.${key}`, old[key], now[key], depth));
  if (changes.length > 0 || isUnset(before) === isUnset(after) || CONTAINER_PATH.test(path)) return changes;
  return [{ path, before: display(path, before), after: display(path, after) }];
}

/** Compares as the API server does: quantities by value, and an empty list like an absent one. */
export function diffFields(path: string, before: unknown, after: unknown, depth = 0): FieldChange[] {
  if (depth > DEEPEST_FIELD) return [];
  if (Array.isArray(before) || Array.isArray(after)) return diffLists(path, before, after, depth + 1);
  if (isRecord(before) || isRecord(after)) return diffRecords(path, before, after, depth + 1);
  if (isSameValue(path, before, after)) return [];
  return [{ path, before: display(path, before), after: display(path, after) }];
}
