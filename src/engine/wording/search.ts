// Looks causes up in a person's own words. Never use it to diagnose: any text finds something.
import MiniSearch from 'minisearch';
import { cached, unique } from '../../base/collections.ts';
import { plainWords } from '../../model/complaints/wording.ts';
import type { ManualPage } from '../../report/manual.ts';
import type { Catalogue } from '../../rules/kit/rule.ts';
import { type GuideEntry, guidesIn } from '../decide/guides.ts';
import { manualPages } from './manual.ts';

/** Nearly every page is about a VM that fails, so these tell no page from another. */
const FILLER = new Set(
  `a an the my our is are was be been has have it its i we to of in on at for with and or why how what when do does did
  doesnt dont didnt isnt not no cant cannot can wont will unable never stuck hang hangs hanging fail fails failed failing
  failure error problem issue broken work works working keep keeps still forever state status vm vms get gets into`.split(
    /\s+/,
  ),
);
const BOOST = { id: 3, summary: 3, messages: 2, see: 1.5, rest: 0.5 };
const LONGEST_QUERY = 300;
/** Hits that score less than this share of the best are noise. */
const LEAST_SHARE = 0.2;

function wordsOf(text: string): string[] {
  return text.replace(/['’]|virtual machines?/gi, '').match(/[\p{L}\d]+/gu) ?? [];
}

function termOf(word: string): string | undefined {
  const lower = word.toLowerCase();
  if (FILLER.has(lower)) return undefined;
  return lower.replace(/(?<=.{4})(?:ing|ed|es|e)$|(?<=.{2}[^s])s$/, '');
}

const OPTIONS = { tokenize: wordsOf, processTerm: termOf };

function termsOf(text: string): string[] {
  return unique(wordsOf(text).flatMap((word) => termOf(word) ?? []));
}

class Index {
  readonly #pages: Map<string, ManualPage>;
  readonly #known = new Set<string>();
  /** A word that some page has is meant as it is: export is no typo for import. */
  readonly #lenient = {
    prefix: (term: string) => term.length > 3 && !this.#known.has(term),
    fuzzy: (term: string) => term.length > 3 && !this.#known.has(term) && (term.length > 5 ? 2 : 1),
  };
  readonly #text = new MiniSearch({ ...OPTIONS, fields: Object.keys(BOOST) });
  readonly #complaints = new MiniSearch({ ...OPTIONS, fields: ['phrase'] });
  readonly #guides: readonly GuideEntry[];
  readonly #phrases: readonly { phrase: string; entry: GuideEntry }[];

  constructor(catalogue: Catalogue) {
    this.#pages = new Map(manualPages(catalogue).map((page) => [page.id, page]));
    this.#guides = guidesIn(catalogue);
    this.#phrases = this.#guides.flatMap((entry) => entry.guide.search.map((phrase) => ({ phrase, entry })));
    const signatures = new Map(catalogue.map((rule) => [rule.id, rule.signatures]));
    for (const { id, summary, see, why, confirm, fix, family, sources } of this.#pages.values()) {
      const alerts = sources.flatMap((source) => /\/runbooks\/(\w+)/.exec(source)?.[1] ?? []);
      const messages = [...alerts, ...(signatures.get(id) ?? []).map(({ literal }) => literal)].join(' ');
      const fields = { id, summary, messages, see, rest: [family, why, confirm, fix].join(' ') };
      this.#text.add(fields);
      for (const term of termsOf(Object.values(fields).join(' '))) this.#known.add(term);
    }
    this.#complaints.addAll(this.#phrases.map(({ phrase }, id) => ({ id, phrase })));
  }

  search(words: string): ManualPage[] {
    const hits = this.#text.search(words, { ...this.#lenient, boost: BOOST });
    const best = hits[0]?.score ?? 0;
    const ids = hits.filter(({ score }) => score >= best * LEAST_SHARE).map(({ id }) => String(id));
    const entry = this.#guideNamed(words);
    const usual = entry ? [entry.id, ...entry.guide.causes()] : [];
    // A longer complaint may hold the words of an error too, so its guide does not push those hits away.
    const heard = entry ? undefined : this.#guideHearing(words);
    return unique([words.trim(), ...usual, heard?.id ?? '', ...ids]).flatMap((id) => this.#pages.get(id) ?? []);
  }

  #guideHearing(query: string): GuideEntry | undefined {
    const words = plainWords(query);
    return this.#guides.find(
      ({ guide }) => guide.priority > 0 && guide.isGeneral && guide.fitsText(query) && guide.hears(words),
    );
  }

  /** The guide with a phrase that says just what the query says. One more word makes it a search for that word. */
  #guideNamed(words: string): GuideEntry | undefined {
    const length = termsOf(words).length;
    const phrases = this.#complaints
      .search(words, { ...this.#lenient, combineWith: 'AND' })
      .map(({ id }) => this.#phrases[Number(id)]);
    return phrases.find((one) => one && termsOf(one.phrase).length === length)?.entry;
  }
}

const indexes = new WeakMap<Catalogue, Index>();

/** The pages that fit, the best first. It forgives typos and punctuation. */
export function searchManual(catalogue: Catalogue, words: string): ManualPage[] {
  const index = cached(indexes, catalogue, () => new Index(catalogue));
  return index.search(words.slice(0, LONGEST_QUERY));
}
