import { listOf, sentences } from '../../base/words.ts';
import type { Manual } from '../kit/rule.ts';
import { filled } from './holes.ts';
import type { CauseData, StepData } from './schema.ts';

/** Undefined for a `log`, whose command depends on the input. */
export function commandTextOf(item: NonNullable<StepData['run']>[number]): string | undefined {
  if (typeof item === 'string') return item;
  return 'command' in item ? item.command : undefined;
}

export function stepsText(steps: readonly StepData[] = []): string {
  const told = steps.map(({ title, run = [] }) => {
    const commands = run.flatMap((item) => commandTextOf(item) ?? []);
    return `${title}${commands.length > 0 ? `: ${commands.map((command) => `\`${command}\``).join(', ')}` : ''}.`;
  });
  return filled(sentences(...told));
}

/** The page of a cause. What its author left out is made from the finding. */
export function manualOf({ manual, match, title, explanation, fixes, next }: CauseData): Manual {
  const quoted = [...new Set(match.map(({ text }) => `\`${text.trim()}\``))];
  return {
    see: `A message with ${listOf(quoted, 4).replace(/ and (?=`[^`]*`$)/, ' or ')}.`,
    why: filled(sentences(title, explanation)),
    confirm: stepsText(next) || 'Find that message in the events, conditions or logs of what is stuck.',
    fix: stepsText(fixes) || 'No fix is known. Start from the whole message.',
    ...manual,
  };
}
