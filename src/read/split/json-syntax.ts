import { messageOf } from '../../base/errors.ts';
import { DocumentError } from '../document-error.ts';
import { LIMITS } from '../limits.ts';
import { countLines } from '../strings.ts';
import { splitJson } from './json.ts';
import type { Syntax } from './syntax.ts';

// JSON.parse needs a gigabyte for a few megabytes of this.
const ONLY_OPENS = new RegExp(`^(?:\\s*\\[){${LIMITS.nesting + 1}}`);

/** The reasons in which V8 quotes nothing but JSON's own punctuation. */
const OWN_WORDS = /^(?:Expected|Bad|Unterminated) (?:[a-zA-Z -]|'[,:\]}]')+?(?=(?: in JSON)? at position)/;

function parseJson(text: string): unknown {
  if (ONLY_OPENS.test(text)) throw DocumentError.tooDeep();
  try {
    return JSON.parse(text);
  } catch (error) {
    const message = messageOf(error);
    const position = /at position (\d+)(?: \(line \d+ column \d+\))?$/.exec(message)?.[1];
    // V8 quotes the text around the fault in place of a position. That text may hold a secret, and so is only looked up.
    const excerpt = /^Unexpected token '.', (?:\.\.\.)?"(.*)"/su.exec(message)?.[1] ?? '';
    const offset = position ? Number(position) : text.indexOf(excerpt) + excerpt.length / 2;
    const reason = OWN_WORDS.exec(message)?.[0].toLowerCase() ?? 'unexpected text';
    throw new DocumentError(`not valid JSON: ${reason}`, { line: countLines(text, 0, offset) + 1 });
  }
}

export const JSON_SYNTAX: Syntax = {
  parseWhole: (text) => [parseJson(text)],
  split: splitJson,
  parse({ text, role, isLast }) {
    const isClosedList = role === 'document' && /\[\]\}?$/.test(text.slice(-3));
    if (isLast && !isClosedList)
      throw new DocumentError('the JSON is cut off', { line: countLines(text.trimEnd()) + 1 });
    return parseJson(text);
  },
  salvage: () => undefined,
};
