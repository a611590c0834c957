// The words of an error that may go into a link. They are chosen, so that a name of an unforeseen shape stays out.
import { cached, unique } from '../../base/collections.ts';
import { ownWords } from '../../model/messages/plain-errors.ts';
import type { Catalogue } from '../../rules/kit/rule.ts';
import { perSnapshot, type Snapshot } from '../../snapshot/snapshot.ts';

/** A search needs all of its words, so more of them find less. */
const MOST_WORDS = 8;
const FEWEST_WORDS = 2;
const SAMPLE = 2000;

const wordSet = (words: string): ReadonlySet<string> => new Set(words.split(' '));

const FILLER = wordSet(
  'a an and are as at be been but by code desc error for from has have in is it its no not of on or rpc server that the this to was were when while will with',
);
/** The word after one of these is likely to be a name, even if it is a common word such as `storage`. */
const NAMING = wordSet(
  'account bucket called claim class cluster context database datavolume disk domain group host hostname image machine name named namespace network node password pod pool project pvc secret service snapshot subnet tenant token user username virtualmachine virtualmachineinstance vm vmi volume',
);
const PREPOSITIONS = wordSet('at by for from in into of on with');
const BEFORE_VERB = /(?:(?:failed|unable) to|cannot|could not|couldn't|can't)$/i;
/** A participle, or a name from a program's own code. */
const PROGRAM_WORD = /^[a-z]{3,20}ed$|^[A-Z][A-Za-z]{2,40}(?:Error|Failed|Exception)$/;
/** Quoted or bracketed values of one word, and the values of keys. */
const VALUES =
  /(?<![A-Za-z])(["'`])[^\s"'`]{0,300}\1|\[[^\]]{0,300}\]|<[^>]{0,300}>|\b(?!msg|err)\w{1,40}="[^"]{0,300}"/g;

const vocabularies = new WeakMap<Catalogue, ReadonlySet<string>>();

/** The words that the built-in causes are made of, which are public. */
function vocabularyOf(catalogue: Catalogue): ReadonlySet<string> {
  const texts = catalogue
    .filter(({ isOutside }) => !isOutside)
    .flatMap(({ summary, signatures = [] }) => [summary, ...signatures.map(({ literal }) => literal)]);
  return new Set(
    texts
      .join(' ')
      .toLowerCase()
      .split(/[^a-z]+/),
  );
}

const namesIn = perSnapshot(
  ({ contents }) => new Set(contents.objects.flatMap(({ metadata }) => [metadata.name, metadata.namespace])),
);

/** Empty where too little is left to search for. Any token with a digit, dot, slash, dash or `@` is left out whole. */
export function searchWordsOf(text: string, snapshot: Snapshot, catalogue: Catalogue): string[] {
  const vocabulary = cached(vocabularies, catalogue, () => vocabularyOf(catalogue));
  const tokens = ownWords(text.slice(0, SAMPLE))
    .replace(VALUES, ' - ')
    .replace(/\b(?:msg|err|error|Message)=["']/g, ' ')
    .split(/\s+/)
    .map((token) => token.replace(/^[("']{1,4}|[)"'.,:;!]{1,6}$/g, ''));
  const kept = tokens.filter((token, index) => {
    const word = token.toLowerCase();
    if (!/^[a-z]{3,40}$/.test(word) || FILLER.has(word) || namesIn(snapshot).has(word)) return false;
    const before = tokens[index - 1]?.toLowerCase() ?? '';
    if (NAMING.has(before)) return NAMING.has(word) || word === 'failed';
    if (vocabulary.has(word)) return true;
    const lead = tokens.slice(Math.max(0, index - 2), index).join(' ');
    return BEFORE_VERB.test(lead) || (!PREPOSITIONS.has(before) && PROGRAM_WORD.test(token));
  });
  // Go's errors put the cause last.
  const words = unique(kept.map((token) => token.toLowerCase())).slice(-MOST_WORDS);
  return words.length < FEWEST_WORDS ? [] : words;
}
