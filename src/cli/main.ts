import { CommanderError } from 'commander';
import { InputError } from '../base/errors.ts';
import { failureText } from '../engine/wording/failure.ts';
import { EXIT_BUG, EXIT_USAGE } from './exit-codes.ts';
import { LargeInput } from './large-input/budget.ts';
import { runProgram } from './program.ts';
import { safeOnRunner } from './runner.ts';

function exitCodeAfter(error: unknown): number {
  // Commander has printed its own message, or the help.
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : EXIT_USAGE;
  process.stderr.write(safeOnRunner(`error: ${failureText(error)}\n`));
  return error instanceof InputError ? EXIT_USAGE : EXIT_BUG;
}

for (const stream of [process.stdout, process.stderr]) {
  stream.on('error', (error: NodeJS.ErrnoException) => {
    // A reader such as `head` has seen enough. The exit code is already that of the verdict.
    if (error.code === 'EPIPE') process.exit();
    process.exit(exitCodeAfter(new InputError(`cannot write the output: ${error.message}`)));
  });
}
process.on('uncaughtException', (error) => process.exit(exitCodeAfter(error)));

async function main(words: readonly string[]): Promise<void> {
  try {
    await runProgram(words);
  } catch (error) {
    if (!(error instanceof LargeInput)) throw error;
    const { runAsChild } = await import('./large-input/child.ts');
    const code = await runAsChild(words, error.nodeFlags).catch(exitCodeAfter);
    // A pipe that is still open would keep this process alive.
    process.stderr.write('', () => process.exit(code));
  }
}

main(process.argv.slice(2)).catch((error: unknown) => {
  process.exitCode = exitCodeAfter(error);
});
