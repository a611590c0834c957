// Holds a manifest to the schema of its kind: field names, types and bounds.
import { isDefined } from '../../../base/collections.ts';
import { type Fields, isRecord, valueAt } from '../../../base/json.ts';
import { didYouMean, isTypoOf } from '../../../base/suggest.ts';
import { listOf, shorten } from '../../../base/words.ts';
import { isCheckedKind, type Schemas, type Shape, shapeOf, type ShapeRef } from '../../../snapshot/schemas.ts';
import type { Checker } from '../checker.ts';
import { Field, pathText } from '../field.ts';
import { MINORS, schemasOf, type Setting } from '../setting.ts';
import { checkApiVersion, versionsOf } from './api-versions.ts';

const QUANTITY = /^[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:[KMGTPE]i|[numkMGTPE]|[eE][+-]?\d+)?$/;
const DURATION = /^[+-]?(?:0|(?:(?:\d+(?:\.\d*)?|\.\d+)(?:[nuµm]?s|m|h))+)$/;
const TIME_KEYS = new Set(
  'creationTimestamp deletionTimestamp duration renewBefore failureDeadline ttlDuration batchEvictionInterval minFailingToStartDuration'.split(
    ' ',
  ),
);
/** The schemas call these integers, and the webhooks then fail to read a negative one. */
const UNSIGNED = new Set(
  'bootOrder cores discardGranularity guest logical maxSockets physical sockets spinlocks supplementalPoolThreadCount threads'.split(
    ' ',
  ),
);
const WANTED: Record<Shape['type'], string> = {
  any: 'anything',
  boolean: 'true or false',
  int32: 'a whole number',
  integer: 'a whole number',
  'int-or-string': 'a whole number or text',
  list: 'a list',
  map: 'a mapping',
  number: 'a number',
  object: 'a mapping',
  quantity: 'a whole number or a quantity such as 2Gi',
  string: 'text',
};
/** virt-api rewrites the spec of these before the schema is applied. That fills in empty values, and writes 0.5 as 500m. */
const REWRITTEN = /^VirtualMachine(?:Instance)?$/;
/** Required, but of no consequence when empty. */
const IDLE = /(?:watchdog|gpus\[\d+\]|hostDevices\[\d+\])\.name$|\.value$|\.(?:pvc|snapshot)\.namespace$|\.metadata\./;

function fits(value: unknown, type: Shape['type']): boolean {
  if (type === 'object' || type === 'map') return isRecord(value);
  if (type === 'list') return Array.isArray(value);
  if (type === 'int32' || type === 'integer') return Number.isInteger(value);
  if (type === 'quantity' || type === 'int-or-string') return typeof value === 'string' || Number.isInteger(value);
  return type === 'any' || typeof value === type;
}

function wrongType(check: Checker, field: Field, { type }: Shape): void {
  const { value } = field;
  const isScalar = typeof value === 'number' || typeof value === 'boolean';
  const found = { string: 'text', number: 'a number', boolean: 'a boolean' }[typeof value as string];
  const other = Array.isArray(value) ? 'a list' : 'a mapping';
  const fixes: [boolean, string][] = [
    [isScalar && (type === 'string' || type === 'quantity'), 'Put it in quotes'],
    [typeof value === 'string' && type !== 'list' && /^(?:-?\d+|true|false)$/.test(value), 'Remove the quotes'],
    [type === 'list', 'Start each item with a dash'],
    [type === 'string' && !isScalar, 'For text of several lines, put | after the colon'],
  ];
  check.refuse(field, `${field.label} must be ${WANTED[type]}, and is ${field.isSet ? (found ?? other) : 'empty'}.`, {
    fix: fixes.find(([applies]) => applies)?.[1],
  });
}

function wrongQuantity(check: Checker, field: Field, isReadByGo: boolean): void {
  if (isReadByGo && /^(?:[KMGTPE]i|[numkMGTP])$/.test(field.text))
    return check.warn(field, `${field.label} is ${field.shown}, a unit with no number.`, {
      severity: 'error',
      explanation: 'The API server reads that as 0.',
    });
  const [, digits, unit] = /^\s*([\d.]{1,20})\s*([kmgt])i?b?\s*$/i.exec(field.text) ?? [];
  const guess = unit && field.key !== 'cpu' ? ` Did you mean ${digits}${unit.toUpperCase()}i?` : '';
  check.refuse(field, `${field.label} is ${field.shown}, which is not a quantity.${guess}`, {
    fix:
      field.key === 'cpu'
        ? 'Write cores, as in 2, or thousandths, as in 500m'
        : 'Write a number and Mi, Gi or Ti, with no B and no space',
  });
}

/** The schemas call these text, and the webhooks then fail to read a wrong one. */
function checkTime(check: Checker, field: Field): void {
  const key = String(field.key);
  if (!TIME_KEYS.has(key) || !field.text || field.parent?.key === 'annotations' || field.parent?.key === 'labels')
    return;
  if (key.endsWith('Timestamp') && !/^\d{4}-\d\d-\d\dT/.test(field.text))
    check.refuse(field, `${field.label} must be a time, such as 2026-01-31T12:00:00Z.`);
  else if (!key.endsWith('Timestamp') && !DURATION.test(field.text))
    check.refuse(field, `${field.label} is ${field.shown}, which is not a duration.`, {
      fix: 'Write it like 90s, 5m or 48h',
    });
}

function shapeAt(schemas: Schemas, root: ShapeRef | undefined, field: Field): Shape | undefined {
  const ref = field.path.reduce<ShapeRef | undefined>((above, key) => {
    const shape = above === undefined ? undefined : shapeOf(schemas, above);
    return shape?.of ?? (shape?.fields && Object.hasOwn(shape.fields, key) ? shape.fields[key] : undefined);
  }, root);
  return ref === undefined ? undefined : shapeOf(schemas, ref);
}

class Walk {
  readonly isRewritten: boolean;

  constructor(
    readonly check: Checker,
    readonly schemas: Schemas,
    readonly root: ShapeRef,
    readonly type: { apiVersion: string; kind: string },
  ) {
    this.isRewritten = REWRITTEN.test(type.kind);
  }

  visit(field: Field, ref: ShapeRef): void {
    if (ref === 'string' && typeof field.value === 'string') return checkTime(this.check, field);
    const shape = shapeOf(this.schemas, ref);
    if (shape.type === 'object' && isRecord(field.value)) return this.#visitObject(field, shape);
    // Kubernetes reads a quantity of its own kinds from any number.
    const takesAnyNumber = this.type.apiVersion === 'v1' || this.isRewritten;
    const isPlainAmount = shape.type === 'quantity' && typeof field.value === 'number' && takesAnyNumber;
    if (!fits(field.value, shape.type) && !isPlainAmount) return wrongType(this.check, field, shape);
    if (shape.of !== undefined) this.#visitItems(field, shape.type, shape.of);
    if (shape.type === 'quantity' && typeof field.value === 'string' && !QUANTITY.test(field.value))
      wrongQuantity(this.check, field, takesAnyNumber);
    if (shape.type === 'int-or-string') this.check.inRange(field, -(2 ** 31), 2 ** 31 - 1);
    else if (shape.type === 'int32' || shape.type === 'integer') {
      const isUnsigned = UNSIGNED.has(String(field.key));
      const most = 2 ** (shape.type === 'int32' ? 31 : 63);
      this.check.inRange(field, shape.min ?? (isUnsigned ? 0 : -most), shape.max ?? most - 1);
    } else if (typeof ref === 'number') this.#checkRules(field, shape);
  }

  #visitItems(field: Field, type: Shape['type'], ref: ShapeRef): void {
    for (const item of type === 'map' ? field.entries : field.items)
      if (item.isSet || type !== 'map') this.visit(item, ref);
  }

  #checkRules(field: Field, { type, keys, min = 0, max = Infinity, pattern, enum: allowed }: Shape): void {
    const { length } = Array.isArray(field.value) && type === 'list' ? field.value : field.text;
    if ((type === 'list' || type === 'string') && length > 0 && (length < min || length > max)) {
      const bound = length < min ? `at least ${min}` : `at most ${max}`;
      this.check.refuse(field, `${field.label} must have ${bound} ${type === 'list' ? 'items' : 'characters'}.`);
    }
    if (allowed && type === 'string') this.check.oneOf(field, allowed.map(String));
    if (pattern && field.text && !new RegExp(pattern).test(field.text))
      this.check.refuse(field, `${field.label} must match ${pattern}.`);
    if (!keys || length < 2) return;
    const seen = new Set<string>();
    for (const item of field.items) {
      const mark = JSON.stringify(keys.length > 0 ? keys.map((key) => item.child(key).value) : item.value);
      if (seen.has(mark))
        this.check.refuse(
          item,
          `Two items of ${field.label} ${keys[0] ? `have the same ${listOf(keys)}` : 'are the same'}.`,
        );
      seen.add(mark);
    }
  }

  #visitObject(field: Field, { fields = {}, required }: Shape): void {
    const values = field.value as Fields;
    let hasUnknown = false;
    for (const key in values) {
      const ref = Object.hasOwn(fields, key) ? fields[key] : undefined;
      // Most fields end here.
      if (ref === 'string' && typeof values[key] === 'string' && !TIME_KEYS.has(key)) continue;
      const child = new Field(values[key], field, key);
      if (ref === undefined) this.#unknown(child, Object.keys(fields));
      else if (child.isSet) this.visit(child, ref);
      if (key === 'status' && ref === 'any' && child.isSet && !isRecord(child.value))
        wrongType(this.check, child, { type: 'object' });
      if (key === 'managedFields' && child.isSet && !Array.isArray(child.value))
        wrongType(this.check, child, { type: 'list' });
      hasUnknown ||= ref === undefined;
    }
    // A misspelt field is one mistake, not two.
    if (hasUnknown || !required) return;
    for (const key of required)
      if (!isDefined(values[key])) this.#missing(field.child(key), shapeOf(this.schemas, fields[key] ?? 'any').type);
  }

  #missing(field: Field, type: Shape['type']): void {
    const { key, parent, path } = field;
    const title = `${parent?.label || this.type.kind} lacks the required field ${key}.`;
    const fix = type === 'object' && field.value === null ? `Write \`${key}: {}\`, or indent its fields` : `Add ${key}`;
    const isFilled = this.isRewritten && path[0] === 'spec' && /^(?:string|int32|integer)$/.test(type);
    if (!isFilled) this.check.refuse(field, title, { fix });
    else if (!IDLE.test(pathText(path))) this.check.stall(field, title, { check: 'fields', fix });
  }

  /** The nearest mapping, above this field or just below its parent, that has a field of this name. */
  #homeOf({ key, parent }: Field): string | undefined {
    for (let above = parent; above?.parent; above = above.parent) {
      const { fields = {} } = shapeAt(this.schemas, this.root, above) ?? {};
      if (Object.hasOwn(fields, key)) return pathText(above.path);
      const below = Object.entries(fields).find(([, ref]) =>
        Object.hasOwn(shapeOf(this.schemas, ref).fields ?? {}, key),
      );
      if (below) return pathText([...above.path, below[0]]);
    }
    return undefined;
  }

  #unknown(field: Field, known: readonly string[]): void {
    const { setting } = this.check;
    const { apiVersion, kind } = this.type;
    const name = shorten(String(field.key), 60);
    const having = MINORS.filter((minor) =>
      shapeAt(schemasOf(minor), schemasOf(minor).kinds[apiVersion]?.[kind], field),
    );
    const release =
      (having[0] ?? 0) > setting.minor
        ? `It came with v1.${having[0]}.`
        : `v1.${having.at(-1)} was the last to have it.`;
    const isTypo = known.some((one) => isTypoOf(name, one));
    const home = having.length > 0 || isTypo ? undefined : this.#homeOf(field);
    const hint = home ? ` It belongs under ${home}.` : didYouMean(name, known);
    const mayBeNewer = !setting.isKnown && this.schemas !== setting.served && hint === '';
    const isOfOtherRelease = having.length > 0 && !having.includes(setting.minor);
    this.check.refuse(
      field,
      `${field.parent?.label || kind} has no field ${name}.${isOfOtherRelease ? ` ${release}` : hint}`,
      {
        id: 'manifest-field-not-in-schema',
        explanation: mayBeNewer
          ? `It is unknown to ${setting.release}, the nearest release that this virtwhy knows. Yours may have it.`
          : 'kubectl and Flux refuse a manifest with an unknown field. A tool that does not validate drops the field without a word.',
        fix: home ? 'Move it there; check the indentation' : 'Correct or remove it',
        ...(mayBeNewer && { severity: 'warning', isUnsure: true }),
      },
    );
  }
}

function schemaFor({ served, schemas }: Setting, apiVersion: string, kind: string): [Schemas, ShapeRef] | undefined {
  const rootIn = (from: Schemas): ShapeRef | undefined =>
    valueAt(from.kinds, [apiVersion, kind]) as ShapeRef | undefined;
  const own = served && rootIn(served);
  const stored = rootIn(schemas);
  // A CRD may leave all fields open.
  if (served && own !== undefined && (shapeOf(served, own).fields?.['spec'] ?? 'any') !== 'any') return [served, own];
  // That a kind is not installed at all is for the checks of the cluster to say.
  const isOtherVersion = served && own === undefined && versionsOf(served, kind).length > 0;
  if (stored !== undefined && !isOtherVersion) return [schemas, stored];
  return served && own !== undefined ? [served, own] : undefined;
}

/** False for a manifest of a kind that is not checked. */
export function checkTypes(given: Checker, root: Field): boolean {
  const check = given.with({ check: 'fields' });
  const apiVersion = root.child('apiVersion').text;
  const kind = root.child('kind').text;
  const found = isCheckedKind(apiVersion, kind) ? schemaFor(check.setting, apiVersion, kind) : undefined;
  const before = check.flaws.length;
  if (found) new Walk(check, ...found, { apiVersion, kind }).visit(root, found[1]);
  else checkApiVersion(check, root);
  return found !== undefined || check.flaws.length > before;
}
