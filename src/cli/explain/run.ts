import { InputError } from '../../base/errors.ts';
import { didYouMean } from '../../base/suggest.ts';
import { shorten } from '../../base/words.ts';
import { manualPage, manualPages, MOST_HITS } from '../../engine/wording/manual.ts';
import { renderManualHits, renderManualIndex, renderManualPage } from '../../render/manual.ts';
import type { TextOptions } from '../../render/text/style.ts';
import type { ManualPage } from '../../report/manual.ts';
import type { Catalogue } from '../../rules/kit/rule.ts';
import { jsonText, printAs, terminalOptions } from '../output.ts';
import { loadSetup, type SetupOptions } from '../setup.ts';

export interface ExplainOptions extends SetupOptions {
  output: 'text' | 'json';
}

/** A script that asks for an id must learn that it is wrong, and not be given a list. */
const LOOKS_LIKE_ID = /^[a-z\d]+(?:[-/][a-z\d]+)+$/;

async function hitsFor(catalogue: Catalogue, words: string, ids: readonly string[]): Promise<ManualPage[]> {
  const hint = didYouMean(words, ids);
  if (LOOKS_LIKE_ID.test(words)) {
    const search = `virtwhy explain ${words.replace(/[-/]/g, ' ')}`;
    throw new InputError(`no cause has the id "${words}".${hint} To search for these words, run "${search}".`);
  }
  const hits = (await import('../../engine/wording/search.ts')).searchManual(catalogue, words);
  if (hits.length > 0) return hits.slice(0, MOST_HITS);
  const advice = 'Try a status or words of the error. "virtwhy explain" lists all causes.';
  throw new InputError(`no cause fits "${shorten(words, 100)}".${hint} ${advice}`);
}

export async function runExplain(words: string, options: ExplainOptions): Promise<void> {
  const { catalogue } = await loadSetup(options);
  const print = <T>(value: T, render: (value: T, text: TextOptions) => string): void =>
    printAs(options.output, options.output === 'json' ? jsonText(value) : render(value, terminalOptions()));
  const pages = manualPages(catalogue);
  const ids = pages.map(({ id }) => id);
  if (words === '') print(pages, renderManualIndex);
  else if (ids.includes(words)) print(manualPage(catalogue, words), renderManualPage);
  else print(await hitsFor(catalogue, words, ids), renderManualHits);
}
