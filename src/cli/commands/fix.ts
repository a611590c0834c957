import { InvalidArgumentError, Option } from 'commander';
import { MINUTE } from '../../base/duration.ts';
import { InputError } from '../../base/errors.ts';
import { DEFAULT_GRACE } from '../../wait/defaults.ts';
import { type CommandDefinition, withExamples } from '../command.ts';
import type { FixOptions } from '../fix/run.ts';
import { withClusterOptions } from '../options/cluster.ts';
import { durationOption } from '../options/duration.ts';
import { withOutputOptions } from '../output.ts';
import { withScopeOptions } from '../source.ts';

const ALLOWABLE = ['safe', 'weakens-security', 'disruptive'];

function risks(text: string, earlier: readonly string[] = []): string[] {
  const words = text.split(',');
  if (words.includes('manual')) throw new InvalidArgumentError('A manual fix is only ever printed.');
  if (!words.every((word) => ALLOWABLE.includes(word)))
    throw new InvalidArgumentError('Give weakens-security or disruptive.');
  return [...earlier, ...words];
}

function ordinal(text: string): number {
  if (!/^[1-9]\d?$/.test(text)) throw new InvalidArgumentError('Give a number from 1.');
  return Number(text);
}

const defineFix: CommandDefinition = (program) => {
  const command = program
    .command('fix')
    .description("show, confirm, apply and verify a finding's fix; undo it")
    .argument('[ID]', 'the cause to fix; by default the most important that has an automatic fix')
    .argument('[TYPE/NAME...]', 'fix it only for these')
    .option('--dry-run', 'show the changes and try them on the server, but write nothing')
    .option('-y, --yes', 'do not ask')
    .option('--allow <risk>', 'also apply a fix that is weakens-security or disruptive (repeatable)', risks)
    .option('--pick <number>', "which of the finding's fixes, from 1; by default the first automatic one", ordinal)
    .addOption(durationOption('--timeout <duration>', 'how long to wait afterwards; 0 looks once', 5 * MINUTE))
    .addOption(durationOption('--grace <duration>', 'how long a fault must hold to end the wait', DEFAULT_GRACE))
    .option('--undo-dir <folder>', 'where to save the undo file; made if it is missing', '.')
    .addOption(new Option('--undo <file>', 'restore what an earlier fix changed').conflicts(['pick', 'output']))
    .addOption(new Option('-f, --filename <path>').hideHelp());
  withOutputOptions(withClusterOptions(withScopeOptions(command))).action(
    async (first: string | undefined, rest: string[], options: FixOptions) => {
      if (options.filename)
        throw new InputError('fix works only on a cluster; `virtwhy -f` prints the fixes for a file');
      const words = first === undefined ? [] : [first, ...rest];
      if (options.undo === undefined) return (await import('../fix/run.ts')).runFix(words, options);
      if (words.length > 0) throw new InputError('--undo takes no cause or target: the file says what to restore');
      return (await import('../fix/undo.ts')).runUndo(options.undo, options);
    },
  );
  withExamples(command, [
    ['fix --dry-run', 'See what it would change'],
    ['fix no-control-plane-nodes --allow weakens-security', 'Get an install on AKS, EKS or GKE going'],
    ['fix vm/db -n shop --allow disruptive --yes', 'Fix one VM from a script, even if that restarts it'],
    ['fix --undo virtwhy-undo-20260101T120000Z-1a2b3c.json', 'Put it back'],
  ]);
};

export default defineFix;
