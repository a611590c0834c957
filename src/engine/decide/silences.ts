// Decides which findings are left out, for `--ignore` and for the team file.
import { cached, groupBy, once } from '../../base/collections.ts';
import { matchesWildcard } from '../../base/wildcard.ts';
import { isGuestKind } from '../../model/components.ts';
import type { Vertex } from '../../model/graph.ts';
import { wildcardSelector } from '../../model/selectors.ts';
import { isClusterScoped } from '../../snapshot/kinds.ts';
import type { Ref } from '../../snapshot/ref.ts';
import { shows } from '../../snapshot/sighting.ts';
import type { Snapshot } from '../../snapshot/snapshot.ts';
import type { Candidate } from './candidate.ts';
import type { Scope } from './scope.ts';
import { type Victim, victimsOf } from './victims.ts';

/** All that is given must fit. Each may have `*`. */
export interface Silence {
  id: string;
  namespace?: string;
  name?: string;
  selector?: string;
}

export interface TeamSilence extends Silence {
  reason: string;
  /** Its last day, as `2027-06-30`. */
  until?: string;
  /** `file:line`. */
  place: string;
}

export interface TeamFile {
  name: string;
  silences: readonly TeamSilence[];
  /** As `until`. The front gives it, since the engine reads no clock. */
  today: string;
}

export interface Silencing {
  /** Findings to leave out: `ID`, `ID:NAME` or `ID:NAMESPACE/NAME`. */
  ignore?: readonly string[];
  teamFile?: TeamFile;
}

export type Silencer = 'ignore' | 'team-file';

export function silenceOf(pattern: string): Silence {
  const [id = '', object] = pattern.split(/:(.*)/s);
  // `ID:$VM` with an empty variable must not silence every VM.
  if (object === undefined) return { id };
  const [first, name] = object.split(/\/(.*)/s);
  return name === undefined ? { id, name: first } : { id, namespace: first, name };
}

export function isExpired({ until }: TeamSilence, { today }: TeamFile): boolean {
  return until !== undefined && until < today;
}

export function namesObject({ namespace = '*', name = '*' }: Silence, ref: Ref): boolean {
  const home = ref.kind === 'Namespace' ? ref.name : ref.namespace;
  return matchesWildcard(namespace, home ?? '') && matchesWildcard(name, ref.name);
}

function isForAll({ namespace = '*', name = '*', selector }: Silence): boolean {
  return namespace === '*' && name === '*' && selector === undefined;
}

/** Only the VM's own labels count where there is one: `env!=prod` must not fit it through a PVC that has no labels. */
function labelledOf({ vertex, relatives }: Victim): Vertex[] {
  if (!isGuestKind(vertex.ref.kind)) return [vertex];
  return relatives
    .filter(({ ref, object }) => object && isGuestKind(ref.kind) && ref.name === vertex.ref.name)
    .slice(0, 1);
}

function coverageOf(silence: Silence): (victim: Victim) => boolean {
  const { name = '*', selector } = silence;
  const selects = selector === undefined ? undefined : wildcardSelector(selector);
  const isSelected = ({ object }: Vertex): boolean =>
    object !== undefined && shows(object, 'metadata.labels') && selects?.(object.metadata.labels ?? {}) === true;
  // A silence for one namespace must not reach into another. One that names an object takes all that waits for it.
  const speaksFor = ({ ref }: Vertex, { vertex }: Victim): boolean =>
    ref.namespace === vertex.ref.namespace || !name.includes('*') || (name !== '*' && isClusterScoped(ref.kind));
  return (victim) =>
    victim.relatives.some((relative) => speaksFor(relative, victim) && namesObject(silence, relative.ref)) &&
    (!selects || labelledOf(victim).some(isSelected));
}

/** Gives a test for a cause. Several silences may cover its victims between them. */
function silencerOf(silences: readonly Silence[]): (id: string, victims: () => readonly Victim[]) => boolean {
  const all = silences.map((silence) => ({ silence, covers: coverageOf(silence) }));
  const byId = new Map<string, typeof all>();
  return (id, victims) => {
    const own = cached(byId, id, () => all.filter(({ silence }) => matchesWildcard(silence.id, id)));
    if (own.some(({ silence }) => isForAll(silence))) return true;
    return own.length > 0 && victims().length > 0 && victims().every((one) => own.some(({ covers }) => covers(one)));
  };
}

type SilenceTest = (id: string, victims: () => readonly Victim[]) => Silencer | undefined;

/** Undefined where there are no silences. */
export function silenceTestOf({ ignore = [], teamFile }: Silencing): SilenceTest | undefined {
  const flags = ignore.map(silenceOf);
  const all = [...flags, ...(teamFile?.silences.filter((silence) => !isExpired(silence, teamFile)) ?? [])];
  if (all.length === 0) return undefined;
  const [isIgnored, isSilenced] = [silencerOf(flags), silencerOf(all)];
  return (id, victims) => {
    if (!isSilenced(id, victims)) return undefined;
    return isIgnored(id, victims) ? 'ignore' : 'team-file';
  };
}

/** What leaves each candidate out, if anything does. An effect goes with its cause. */
export function silencedAmong(
  snapshot: Snapshot,
  scope: Scope,
  candidates: readonly Candidate[],
  causeOf: ReadonlyMap<Candidate, Candidate>,
  silencing: Silencing,
): Map<Candidate, Silencer> {
  const silenced = new Map<Candidate, Silencer>();
  const test = silenceTestOf(silencing);
  if (!test) return silenced;
  for (const [cause, group] of groupBy(candidates, (candidate) => causeOf.get(candidate) ?? candidate)) {
    const victims = once(() => {
      const everyone = victimsOf(snapshot, cause, group);
      const asked = scope.isNarrowed ? everyone.filter(({ vertex }) => scope.members.has(vertex)) : [];
      return asked.length > 0 ? asked : everyone;
    });
    const silencer = test(cause.rule.id, victims);
    if (silencer) for (const candidate of group) silenced.set(candidate, silencer);
  }
  return silenced;
}
