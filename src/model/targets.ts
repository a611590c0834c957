import { InputError } from '../base/errors.ts';
import { didYouMean } from '../base/suggest.ts';
import type { Question } from '../snapshot/contents.ts';
import { KINDS, resolveKind } from '../snapshot/kinds.ts';
import type { Resource } from '../snapshot/objects/index.ts';
import { isSameRef, type Ref, refOf } from '../snapshot/ref.ts';
import type { Snapshot } from '../snapshot/snapshot.ts';
import { parseSelector } from './selectors.ts';

const KUBECTL_VERBS = new Set(['get', 'describe']);
const ALIASES = KINDS.flatMap(({ kind, plural, shortNames }) => [...shortNames, kind.toLowerCase(), plural]);

function notATarget(typed: string): InputError {
  return new InputError(`"${typed}" is not a target; write TYPE/NAME, such as vm/web, and -n for the namespace`);
}

/** An empty name is refused: `vm/$NAME` with the variable unset must not come to mean every VM. */
function targetOf(typed: string, ...[type, name, ...extra]: string[]): Ref {
  if (!type || !name || extra.length > 0) throw notATarget(typed);
  return { kind: resolveKind(type)?.kind ?? type, name };
}

/**
 * Reads targets as kubectl does: `vm/a vm/b`, `vm a b`, or `vm` for all of a kind, which gives an empty name.
 * A type that is not one of ours stays as typed, for the cluster or the input to resolve.
 */
export function parseTargets(words: readonly string[]): Ref[] {
  const [first = '', ...rest] = words;
  if (words.length === 0) return [];
  if (first.includes('/')) return words.map((word) => targetOf(word, ...word.split('/')));
  return first.split(',').flatMap((type) => {
    if (rest.length > 0) return rest.map((name) => targetOf(`${type} ${name}`, type, ...name.split('/')));
    if (type === '') throw notATarget(first);
    return { kind: resolveKind(type)?.kind ?? type, name: '' };
  });
}

export function unknownKindError(type: string, alsoKnown: readonly string[] = []): InputError {
  if (KUBECTL_VERBS.has(type))
    return new InputError(`"${type}" is kubectl's word. Leave it out, and give just the target.`);
  const hint = didYouMean(type, [...alsoKnown, ...ALIASES]) || ' To ask about a VM, write vm/NAME.';
  return new InputError(`unknown kind or command "${type}".${hint}`);
}

/** Gives each target the kind that it has among `kinds`, which is how a custom resource is named offline. */
function resolveTargets(targets: readonly Ref[], kinds: readonly string[], commands: readonly string[] = []): Ref[] {
  return targets.map((target) => {
    const [typed = ''] = target.kind.toLowerCase().split('.');
    const isTyped = (kind: string): boolean =>
      ['', 's', 'es'].some((ending) => kind.toLowerCase().split('.')[0] + ending === typed);
    const kind = resolveKind(target.kind)?.kind ?? kinds.find(isTyped);
    if (!kind) throw unknownKindError(target.kind, commands);
    return { ...target, kind };
  });
}

/** Throws for a bad target or selector, before anything is read. */
export function parseQuestion(
  words: readonly string[],
  { namespace, allNamespaces, selector }: { namespace?: string; allNamespaces?: boolean; selector?: string },
): Question {
  if (selector !== undefined) parseSelector(selector);
  return { targets: parseTargets(words), namespace: (!allNamespaces && namespace) || undefined, selector };
}

/** A snapshot answers what it was read for, unless something else is asked. */
export function questionFor(snapshot: Snapshot, asked: Question, commands?: readonly string[]): Question {
  const stored = snapshot.contents.cluster.question;
  if (stored && asked.targets.length === 0 && !asked.namespace && !asked.selector) return stored;
  return { ...asked, targets: resolveTargets(asked.targets, snapshot.kinds, commands) };
}

/** Whether the question names this very object. One that is history to its owner is then still judged for itself. */
export function isNamedTarget(snapshot: Snapshot, object: Resource): boolean {
  const { targets = [], namespace } = snapshot.contents.cluster.question ?? {};
  return targets.some((target) => isSameRef({ namespace, ...target }, refOf(object)));
}
