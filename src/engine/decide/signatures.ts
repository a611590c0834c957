import { cached } from '../../base/collections.ts';
import { LiteralIndex } from '../../base/literal-index.ts';
import { type Message, messagesOf } from '../../model/messages/index.ts';
import type { Catalogue, Entry, Hit, Signature } from '../../rules/kit/rule.ts';
import { isConsole } from '../../snapshot/consoles.ts';
import type { Snapshot } from '../../snapshot/snapshot.ts';

interface Indexed {
  rule: Entry;
  signature: Signature;
  /** Its place among the rule's signatures. */
  order: number;
}

type Match = Indexed & Pick<Hit, 'groups'>;

/** Patterns see only this many characters either side of their literal, so that none can be slow on a long line. */
const WINDOW = 1000;
const OCCURRENCES_TRIED = 4;

const indexes = new WeakMap<Catalogue, LiteralIndex<Indexed>>();

function indexOf(rules: Catalogue): LiteralIndex<Indexed> {
  const index = new LiteralIndex<Indexed>();
  for (const rule of rules) {
    for (const [order, signature] of (rule.signatures ?? []).entries())
      index.add(signature.literal, { rule, signature, order });
  }
  return index;
}

function matchesIn(text: string, index: LiteralIndex<Indexed>): Match[] {
  const matches: Match[] = [];
  for (const { value: entry, start, end } of index.search(text, OCCURRENCES_TRIED)) {
    const { pattern, unless } = entry.signature;
    const window = text.slice(Math.max(0, start - WINDOW), end + WINDOW);
    const found = pattern ? pattern.exec(window) : { groups: {} };
    if (found && !unless?.test(window)) matches.push({ ...entry, groups: found.groups ?? {} });
  }
  return matches.toSorted((a, b) => a.order - b.order);
}

function applies(rule: Entry, { evenIfDone, inCommands, inConsole }: Signature, message: Message): boolean {
  const { isSettled, voice } = message;
  if (isConsole(message)) return rule.isOutside === true || (!isSettled && rule.tags?.includes('console') === true);
  return !inConsole && (!isSettled || evenIfDone === true) && (voice !== 'command' || inCommands === true);
}

/** For each message and rule, the first of the rule's signatures that it has. Each distinct text is searched once. */
export function* hitsOf(snapshot: Snapshot, rules: Catalogue): Generator<{ rule: Entry; hit: Hit }> {
  const index = cached(indexes, rules, () => indexOf(rules));
  const matchesByText = new Map<string, Match[]>();
  for (const message of messagesOf(snapshot)) {
    const hitRules: Entry[] = [];
    const matches = cached(matchesByText, message.text, () => matchesIn(message.text, index));
    for (const { rule, signature, groups } of matches) {
      if (hitRules.includes(rule) || !applies(rule, signature, message) || signature.onlyIf?.(snapshot) === false)
        continue;
      hitRules.push(rule);
      yield { rule, hit: { message, signature, groups } };
    }
  }
}
