import { count, printable, shorten } from '../../base/words.ts';
import { failureOf } from '../../outside/examples.ts';
import { type OutsideEntry, readRuleFiles } from '../../outside/rule-files.ts';
import { RULES } from '../../rules/index.ts';
import type { Catalogue } from '../../rules/kit/rule.ts';
import { printAs } from '../output.ts';
import { ruleFilesAt } from '../outside-files.ts';

const EXIT_FAILED = 1;
const LONGEST_QUOTE = 200;

/** The lines to print for each example that fails. */
async function failuresOf(catalogue: Catalogue, entry: OutsideEntry): Promise<string[][]> {
  const failures: string[][] = [];
  for (const example of entry.examples) {
    const why = await failureOf(catalogue, entry, example);
    if (why) failures.push([`  ${example.place}: ${why}`, `    > ${shorten(example.text.trim(), LONGEST_QUOTE)}`]);
  }
  return failures;
}

function headOf({ id, examples }: OutsideEntry, hasFailed: boolean): string {
  if (hasFailed) return `FAILED    ${id}`;
  return examples.some(({ expected }) => expected === 'fires')
    ? `ok        ${id} (${count(examples.length, 'example')})`
    : `untested  ${id}: it has no example under "fires"`;
}

export async function testRules(paths: readonly string[]): Promise<void> {
  const entries = readRuleFiles(ruleFilesAt(paths));
  const catalogue = [...RULES, ...entries];
  const lines: string[] = [];
  let failed = 0;
  for (const entry of entries) {
    const failures = await failuresOf(catalogue, entry);
    lines.push(headOf(entry, failures.length > 0), ...failures.flat());
    failed += failures.length;
  }
  const total = count(entries.flatMap(({ examples }) => examples).length, 'example');
  lines.push('', `${count(entries.length, 'cause')}, ${total}, ${failed} failed`);
  process.exitCode = failed > 0 ? EXIT_FAILED : 0;
  printAs('text', `${lines.map(printable).join('\n')}\n`);
}
