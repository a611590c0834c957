import { createInterface } from 'node:readline';
import { InputError } from '../../base/errors.ts';
import { say } from './say.ts';

/** Says what is about to be done, and throws unless the user agrees at the terminal or has given --yes. */
export async function confirm(notice: readonly string[], { yes }: { yes?: boolean }): Promise<void> {
  for (const line of notice) say(line);
  if (yes) return;
  if (!process.stdin.isTTY) throw new InputError('there is no terminal to ask on; give --yes to agree');
  process.stderr.write('Go on? [y/N] ');
  const lines = createInterface({ input: process.stdin, terminal: false });
  const answer = await new Promise<string>((resolve) => lines.once('line', resolve).once('close', () => resolve('')));
  lines.close();
  if (!/^y(?:es)?$/i.test(answer.trim())) throw new InputError('nothing was done');
}
