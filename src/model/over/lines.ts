// Lines carry no state to compare, so only a later line of the same text can show that one is over.
import { cached } from '../../base/collections.ts';
import type { Line } from '../../snapshot/contents.ts';
import type { Source } from '../../snapshot/sighting.ts';

/** kubectl reports each success as `TYPE/NAME VERB`. */
const RESULT =
  /^(?<type>[a-z]{1,60})[a-z0-9.]{0,100}\/(?<name>[\w.-]{1,253}) (?<verb>created|configured|evicted|drained)$/;
const EVICTING = /evicting pods?[/ ]"?(?:[\w-]{1,63}\/)?(?<name>[\w.-]{1,253})/;
const REFUSED =
  /^(?:Error from server\b|The \w{1,60} ").{0,2000}?(?:Name: |The \w{1,60} |\w )"(?<name>[\w.-]{1,253})"(?:, Namespace| is )/;
const OF_OPERATOR = /"component": ?"virt-operator"/;

/** The piece of work that a line belongs to, from the widest. */
function worksOf(text: string): string[] {
  if (OF_OPERATOR.test(text)) return ['install'];
  const pod = text.includes('evicting pod') ? EVICTING.exec(text)?.groups?.['name'] : undefined;
  if (pod) return ['drain', `evict ${pod}`];
  const object = REFUSED.exec(text)?.groups?.['name'];
  return object ? [`apply ${object}`] : [];
}

/** The piece of work that a line reports as done. */
function workDoneIn(text: string): string | undefined {
  const { name, verb } = RESULT.exec(text)?.groups ?? {};
  if (verb) return { drained: 'drain', evicted: `evict ${name}` }[verb] ?? `apply ${name}`;
  return text.includes('All KubeVirt components ready') ? 'install' : undefined;
}

/** Leaves out what was said during a piece of work that a later line reports as done. */
export function withoutFinished<T extends Line>(lines: readonly T[]): readonly T[] {
  const doneBySource = new Map<Source, Set<string>>();
  const open = lines.toReversed().filter(({ text, origin }) => {
    const done = doneBySource.get(origin.source);
    const isOver = done !== undefined && worksOf(text).some((work) => done.has(work));
    const work = workDoneIn(text);
    if (work) cached(doneBySource, origin.source, () => new Set()).add(work);
    return !isOver;
  });
  return open.toReversed();
}
