// A place in a manifest as it was written. It may hold anything, or nothing; null is nothing, as for the API server.
import { isDefined } from '../../base/collections.ts';
import { isRecord } from '../../base/json.ts';
import { parseQuantity } from '../../base/quantity.ts';
import { shorten } from '../../base/words.ts';
import type { Resource } from '../../snapshot/objects/index.ts';
import type { FieldPath } from '../../snapshot/sighting.ts';

/** A dotted path, split once. */
interface Route {
  steps: readonly string[];
  /** A call and not a loop, which V8 would copy into each of the checks, and take longer to compile than they run. */
  follow: (value: unknown) => unknown;
}

const ROUTES = new Map<string, Route>();
const LONGEST_VALUE = 70;

export function pathText(path: FieldPath): string {
  const step = (key: string | number): string =>
    typeof key === 'string' && /^\w+$/.test(key) ? `.${key}` : `[${key}]`;
  return shorten(path.map(step).join('').replace(/^\./, ''), 300);
}

function ownValue(value: unknown, key: string): unknown {
  return isRecord(value) && Object.hasOwn(value, key) ? value[key] : undefined;
}

function newRoute(path: string): Route {
  const steps = path.split('.');
  const [first = '', ...others] = steps;
  const rest = others.length > 0 && routeOf(others.join('.'));
  const follow: Route['follow'] = rest
    ? (value) => rest.follow(ownValue(value, first))
    : (value) => ownValue(value, first);
  const route = { steps, follow };
  ROUTES.set(path, route);
  return route;
}

function routeOf(path: string): Route {
  return ROUTES.get(path) ?? newRoute(path);
}

export class Field {
  // Declared, not defined: a manifest takes hundreds of these, and V8 would set each property twice.
  declare readonly value: unknown;
  declare private readonly above: Field | undefined;
  /** What leads here from `above`. The fields in between are made only for a flaw. */
  declare private readonly way: string | number | readonly string[];

  constructor(value: unknown, above?: Field, way: string | number | readonly string[] = '') {
    this.value = value;
    this.above = above;
    this.way = way;
  }

  /** An object of the cluster is read the same way, but has no lines. */
  static of(object: Resource): Field {
    return new Field(object.seen.written?.document ?? object);
  }

  child(key: string): Field {
    return new Field(ownValue(this.value, key), this, key);
  }

  /** Takes a dotted path. */
  at(path: string): Field {
    const route = routeOf(path);
    return new Field(route.follow(this.value), this, route.steps);
  }

  has(path: string): boolean {
    return isDefined(routeOf(path).follow(this.value));
  }

  get key(): string | number {
    return typeof this.way === 'object' ? (this.way.at(-1) ?? '') : this.way;
  }

  get parent(): Field | undefined {
    const between = typeof this.way === 'object' ? this.way.slice(0, -1) : [];
    return between.reduce((field, key) => field?.child(key), this.above);
  }

  get items(): Field[] {
    return Array.isArray(this.value) ? Array.from(this.value, (item, index) => new Field(item, this, index)) : [];
  }

  get entries(): Field[] {
    return isRecord(this.value) ? Array.from(Object.keys(this.value), (key) => this.child(key)) : [];
  }

  get isSet(): boolean {
    return this.value !== undefined && this.value !== null;
  }

  get isTrue(): boolean {
    return this.value === true;
  }

  /** For a feature, which is on by being there unless it says `enabled: false`. */
  get isEnabled(): boolean {
    return this.isSet && this.child('enabled').value !== false;
  }

  /** Empty if unset, as in Go. */
  get text(): string {
    return typeof this.value === 'string' ? this.value : '';
  }

  get number(): number {
    return typeof this.value === 'number' ? this.value : 0;
  }

  /** Of a quantity, in cores or bytes. */
  get amount(): number {
    return (typeof this.value === 'string' ? parseQuantity(this.value) : this.number) ?? 0;
  }

  get labels(): Record<string, string> {
    return Object.fromEntries(this.entries.map(({ key, text }) => [key, text]));
  }

  get path(): FieldPath {
    return this.above ? this.above.path.concat(this.way) : [];
  }

  /** For a sentence: the end of the path, such as `memory.guest` or `disks[0].name`. */
  get label(): string {
    const { path } = this;
    const names = path.flatMap((key, index) => (typeof key === 'string' ? index : []));
    return pathText(path.slice(names.at(-2) ?? 0));
  }

  /** A scalar, for a sentence. Never use it on free text, which may hold a secret. */
  get shown(): string {
    return shorten(
      typeof this.value === 'string' ? `"${this.value}"` : JSON.stringify(this.value ?? ''),
      LONGEST_VALUE,
    );
  }
}
