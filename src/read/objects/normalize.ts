import { parseTime } from '../../base/duration.ts';
import { type Fields, isRecord } from '../../base/json.ts';
import { DocumentError } from '../document-error.ts';
import { LIMITS } from '../limits.ts';
import { type Shape, SHAPES } from './shapes.ts';

/** The latest time met so far. Times in UTC sort as text, which saves parsing each. */
interface Latest {
  time: string;
}

const UTC_TIME = /^\d{4}-\d\d-\d\dT[\d:.]{8,18}Z$/;

function asText(value: unknown): string | undefined {
  if (typeof value === 'string') return value;
  return typeof value === 'number' || typeof value === 'boolean' ? String(value) : undefined;
}

function asNumber(value: unknown): number | undefined {
  if (typeof value === 'number') return value;
  return typeof value === 'string' && /^-?\d{1,15}$/.test(value) ? Number(value) : undefined;
}

function observe(time: unknown, latest: Latest): void {
  if (typeof time !== 'string' || (time <= latest.time && time.endsWith('Z'))) return;
  const parsed = /^\d{4}-/.test(time) ? parseTime(time) : undefined;
  if (parsed === undefined) return;
  const utc = UTC_TIME.test(time) ? time : new Date(parsed).toISOString();
  if (utc > latest.time) latest.time = utc;
}

function asLabels(value: unknown): Fields | undefined {
  if (!isRecord(value)) return undefined;
  for (const key in value) {
    if (typeof value[key] !== 'string') value[key] = asText(value[key]) ?? '';
  }
  return value;
}

function asTexts(value: unknown): unknown[] | undefined {
  if (!Array.isArray(value)) return undefined;
  return value.every((item) => typeof item === 'string') ? value : value.flatMap((item) => asText(item) ?? []);
}

function asRecords(value: unknown): unknown[] | undefined {
  if (!Array.isArray(value)) return undefined;
  return value.every(isRecord) ? value : value.filter(isRecord);
}

/** Fields that every item of a list is taken to have. A paste that is cut short leaves items without them. */
const REQUIRED = new Map([
  ['ownerReferences', ['kind', 'name']],
  ['containers', ['name']],
  ['initContainers', ['name']],
  ['containerStatuses', ['name']],
  ['initContainerStatuses', ['name']],
  ['taints', ['key']],
  ['matchExpressions', ['key', 'operator']],
  ['entries', ['id']],
]);

function withoutCutItems(key: string, value: unknown): unknown {
  const required = Array.isArray(value) ? REQUIRED.get(key) : undefined;
  if (!required || !Array.isArray(value)) return value;
  const isWhole = (item: unknown): boolean => !isRecord(item) || required.every((field) => asText(item[field]));
  return value.every(isWhole) ? value : value.filter(isWhole);
}

function conform(value: unknown, shape: Shape | undefined): unknown {
  switch (shape) {
    case 'text':
    case 'time':
      return asText(value);
    case 'number':
      return asNumber(value);
    case 'texts':
      return asTexts(value);
    case 'records':
      return asRecords(value);
    case 'record':
      return isRecord(value) ? value : undefined;
    case 'labels':
      return asLabels(value);
    default:
      return value ?? undefined;
  }
}

export function checkDepth(value: unknown, depth: number): void {
  if (typeof value !== 'object' || value === null) return;
  if (depth > LIMITS.nesting) throw DocumentError.tooDeep();
  for (const child of Object.values(value)) checkDepth(child, depth + 1);
}

function visit(node: object, parent: string, depth: number, latest: Latest): void {
  if (depth > LIMITS.nesting) throw DocumentError.tooDeep();
  if (Array.isArray(node)) {
    for (const item of node as unknown[]) {
      if (typeof item === 'object' && item !== null) visit(item, parent, depth + 1, latest);
    }
    return;
  }
  const fields = node as Fields;
  for (const key in fields) {
    const given = fields[key];
    const shapes = SHAPES.get(key);
    if (typeof given === 'string' && (!shapes || shapes.anywhere === 'text') && !shapes?.under) continue;
    const shape = shapes && (shapes.under?.get(parent) ?? shapes.anywhere);
    const value = withoutCutItems(key, conform(given, shape));
    if (value !== given) fields[key] = value;
    if (shape === 'time') observe(value, latest);
    else if (shape === 'opaque') checkDepth(value, depth + 1);
    else if (typeof value === 'object' && value !== null && shape !== 'labels') visit(value, key, depth + 1, latest);
  }
}

/** Of a custom resource, only the fields that all kinds share have a known shape. */
function visitCommonFields(object: Fields, metadata: Fields, latest: Latest): void {
  checkDepth(object, 0);
  visit(metadata, 'metadata', 1, latest);
  if (!isRecord(object.spec)) object.spec = undefined;
  if (!isRecord(object.status)) object.status = undefined;
  if (!isRecord(object.status)) return;
  const { conditions, phase, reason, message } = object.status;
  const common = { conditions, phase, reason, message };
  visit(common, 'status', 1, latest);
  for (const [key, value] of Object.entries(common)) {
    if (key in object.status) object.status[key] = value;
  }
}

/**
 * Repairs an object in place: nulls are unset, numbers and texts that should be the other are converted, and any other wrongly typed
 * field is dropped. Gives the latest moment that the object shows.
 */
export function normalize(object: Fields, metadata: Fields, isKnownKind: boolean): number | undefined {
  const latest: Latest = { time: '' };
  if (isKnownKind) visit(object, '', 0, latest);
  else visitCommonFields(object, metadata, latest);
  if (isRecord(metadata.annotations)) observe(metadata.annotations['kubevirt.io/heartbeat'], latest);
  return parseTime(latest.time);
}
