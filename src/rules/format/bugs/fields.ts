// Conditions on the fields of an object: `status.conditions[type=Ready].status`, `metadata.labels[a.io/b]`, `spec.a|b.c`.
import { isDefined } from '../../../base/collections.ts';
import { isRecord, valueAt } from '../../../base/json.ts';
import { podStatus } from '../../../model/pods.ts';
import { isKind, type Resource } from '../../../snapshot/objects/index.ts';
import { shows } from '../../../snapshot/sighting.ts';
import { fieldEvidence } from '../../kit/evidence.ts';
import type { Evidence } from '../../kit/rule.ts';
import { trustedPattern } from '../compile.ts';
import type { Where } from './schema.ts';

type Step = (values: unknown[]) => unknown[];

const STEP = /\[(\w+)=([^\]]*)\]|\[([^\]]+)\]|([^.[]+)/g;
/** A row of `kubectl get pods` has it only as its STATUS. */
const WAITING_REASON = 'status.containerStatuses.state.waiting.reason';

function textOf(value: unknown): string {
  return isRecord(value) ? 'set' : String(value);
}

/** A list on the way stands for each of its items. */
function readerOf(path: string): (object: Resource) => unknown[] {
  const steps = [...path.matchAll(STEP)].map(stepOf);
  if (path === WAITING_REASON)
    return (object) => (isKind(object, 'Pod') ? [podStatus(object), ...valuesAt(object, steps)] : []);
  return (object) => valuesAt(object, steps);
}

function stepOf([, field, wanted, quoted, plain = '']: RegExpExecArray): Step {
  if (field) return (values) => values.filter((item) => textOf(valueAt(item, [field])) === wanted);
  const keys = quoted ? [quoted] : plain.split('|');
  return (values) => keys.flatMap((key) => values.flatMap((item) => valueAt(item, [key]))).filter(isDefined);
}

function valuesAt(object: Resource, steps: readonly Step[]): unknown[] {
  return steps.reduce<unknown[]>((values, step) => step(values), [object]);
}

/** Gives the value that meets the test. */
function testOf(path: string, test: Where[string]): (object: Resource) => string | undefined {
  const read = readerOf(path);
  const found = (isWanted: (text: string) => boolean) => (object: Resource) => read(object).map(textOf).find(isWanted);
  if (typeof test !== 'object' || Array.isArray(test)) return found((text) => [test].flat().map(String).includes(text));
  if ('regex' in test) {
    const pattern = trustedPattern(test.regex);
    return found((text) => pattern.test(text));
  }
  if (test.present) return found(() => true);
  return (object) => (read(object).length === 0 && shows(object, path.replace(/\[.*/, '')) ? 'not set' : undefined);
}

/** Quotes the fields of an object that meets every condition. Undefined for any other. */
export function matcherOf(where: Where = {}, prefix = ''): (object: Resource) => Evidence[] | undefined {
  const tests = Object.entries(where).map(([path, test]) => [prefix + path, testOf(prefix + path, test)] as const);
  return (object) => {
    const evidence: Evidence[] = [];
    for (const [path, test] of tests) {
      const text = test(object);
      if (text === undefined) return undefined;
      evidence.push(fieldEvidence(object, path, `${path}: ${text}`));
    }
    return evidence;
  };
}
