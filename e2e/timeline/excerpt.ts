// Cuts one scenario's timeline from all that happened in the cluster.
import { fieldAt } from '../../src/base/json.ts';
import { type Entry, keyOfEntry } from './timeline.ts';

function isOwn(entry: Entry, namespace: string): boolean {
  const object = ('put' in entry && entry.put) || ('remove' in entry && entry.remove);
  if (!object) return true;
  const { kind, metadata } = object;
  const home = String(
    kind === 'Namespace' ? metadata.name : (metadata.namespace ?? fieldAt(object, 'spec.claimRef.namespace')),
  );
  if (home === namespace || home === `${namespace}-other`) return true;
  // The platform's old warnings are what a diagnosis has to see through. Its routine events are most of the bytes.
  return !home.startsWith('e2e-') && !(kind === 'Event' && fieldAt(object, 'type') === 'Normal' && home !== 'kubevirt');
}

/** Keeps only what some look could see: the last state of each thing before it, less other scenarios' objects. */
export function excerpt(entries: readonly Entry[], namespace: string): Entry[] {
  const kept: Entry[] = [];
  const pending = new Map<string, Entry>();
  const shown = new Map<string, string>();
  for (const entry of entries.filter((one) => isOwn(one, namespace)).toSorted((a, b) => a.at - b.at)) {
    if (!('look' in entry)) {
      pending.set(keyOfEntry(entry), entry);
      continue;
    }
    for (const [key, change] of pending) {
      const state = 'remove' in change ? undefined : JSON.stringify({ ...change, at: undefined });
      if (state !== shown.get(key)) kept.push(change);
      if (state === undefined) shown.delete(key);
      else shown.set(key, state);
    }
    pending.clear();
    kept.push(entry);
  }
  return kept;
}
