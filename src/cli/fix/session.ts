import { ApiError } from '../../cluster/api-error.ts';
import type { ClusterClient } from '../../cluster/client.ts';
import { apply } from '../../fix/live/apply.ts';
import { Refusal, type Step, stepName } from '../../fix/steps.ts';
import { type Style, styleOf } from '../../render/text/style.ts';
import { terminalOptions } from '../output.ts';
import { safeOnRunner } from '../runner.ts';
import { withCleanUp } from '../terminal/interrupt.ts';
import { say } from '../terminal/say.ts';

/** A plan is a result, but it must leave a JSON report alone, and be in sight of whoever is asked about it. */
export function show(
  text: (style: Style) => string,
  { output, isAsking }: { output: string; isAsking: boolean },
): void {
  const stream = output === 'text' && (!isAsking || process.stdout.isTTY) ? process.stdout : process.stderr;
  stream.write(safeOnRunner(text(styleOf(terminalOptions(stream)))));
}

export function isExpected(error: unknown): error is Refusal | ApiError {
  return error instanceof Refusal || error instanceof ApiError;
}

/** Says each step as it is done, and where it stopped. True if all were done. */
export function applyAndSay(client: ClusterClient, steps: readonly Step[]): Promise<boolean> {
  let done = 0;
  const onDone = (step: Step): void => say(`done (${++done} of ${steps.length}): ${stepName(step)}`);
  return withCleanUp(async (signal) => {
    try {
      await apply(client, steps, { signal, onDone });
      return true;
    } catch (error) {
      if (!isExpected(error)) throw error;
      say(`Stopped after ${done} of ${steps.length}: ${error.message}.`);
      say('The same command takes it up from here.');
      return false;
    }
  });
}
