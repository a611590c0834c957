// Which causes the recorded scenarios have shown on real KubeVirt, and how their fixes were run there.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { isFault, loadScenario, scenarioNames } from '../e2e/scenario.ts';
import { loadTimeline, RECORDINGS } from '../e2e/timeline/timeline.ts';
import type { SeenOnKubeVirt } from '../src/report/manual.ts';

const FIXES = { hand: undefined, printed: 'typed', fix: 'applied' } as const;

/** Only a scenario that has passed leaves a recording. */
export function seenCauses(): Record<string, SeenOnKubeVirt> {
  const seen = new Map<string, SeenOnKubeVirt>();
  for (const name of scenarioNames().filter((one) => existsSync(join(RECORDINGS, `${one}.json.br`)))) {
    const scenario = loadScenario(name);
    if (!isFault(scenario)) continue;
    const earlier = seen.get(scenario.cause)?.fix;
    const fix = earlier === 'applied' ? earlier : (FIXES[scenario.mend?.by ?? 'hand'] ?? earlier);
    seen.set(scenario.cause, { version: loadTimeline(name).versions.kubevirt, ...(fix && { fix }) });
  }
  return Object.fromEntries([...seen].toSorted(([a], [b]) => (a < b ? -1 : 1)));
}
