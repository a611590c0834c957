import { InputError } from '../../base/errors.ts';
import { formatBytes } from '../../base/quantity.ts';
import { count, listOf } from '../../base/words.ts';
import { findingsSummary } from '../../bundle/compare.ts';
import { type BundleOptions, writeBundle } from '../../bundle/write-bundle.ts';
import { diagnose } from '../../engine/diagnose.ts';
import { read } from '../../read/read.ts';
import type { Catalogue } from '../../rules/kit/rule.ts';
import type { Snapshot } from '../../snapshot/snapshot.ts';
import { EXIT_OF_VERDICT } from '../exit-codes.ts';
import { connectionFiles } from '../save/inputs.ts';
import { outputFileOrStdout, type Save } from '../save/output-file.ts';
import { type SetupOptions, setupPaths } from '../setup.ts';
import type { SourceOptions } from '../source.ts';
import { say } from '../terminal/say.ts';

export interface CollectOptions extends SourceOptions, SetupOptions, BundleOptions {
  out: string;
  force?: boolean;
}

export async function bundleFile(options: CollectOptions): Promise<Save> {
  const { out, force, filename } = options;
  if (out === '-' && process.stdout.isTTY)
    throw new InputError('a bundle is binary; redirect it, or give --out a file name');
  const evidence = filename ?? (await connectionFiles(options));
  return outputFileOrStdout(out, { force, inputs: [...evidence, ...(await setupPaths(options))] });
}

function contentsOf({ contents }: Snapshot): string {
  const amounts = [
    [contents.objects.length, 'object'],
    [contents.logs.length, 'log'],
    [contents.lines.length, 'line'],
    [contents.hosts.length, 'host report'],
  ] as const;
  return listOf(
    amounts.flatMap(([amount, noun]) => (amount > 0 ? [count(amount, noun)] : [])),
    amounts.length,
  );
}

/** Writes the bundle, and says on stderr what it holds and whether it still gives the same findings. */
export async function saveBundle(
  snapshot: Snapshot,
  catalogue: Catalogue,
  save: Save,
  options: CollectOptions,
): Promise<void> {
  const { out } = options;
  const contents = contentsOf(snapshot);
  if (contents === '' && snapshot.contents.listings.length === 0) {
    const [gap] = snapshot.contents.gaps;
    if (!gap) throw new InputError('there is nothing to collect: the input shows nothing');
    say(`No bundle was written. Could not read ${gap.what}: ${gap.why}`);
    process.exitCode = EXIT_OF_VERDICT.unknown;
    return;
  }
  const bundle = await writeBundle(snapshot, catalogue, options);
  save(bundle);

  const stored = await read(bundle);
  const [before, after] = [snapshot, stored].map((one) => findingsSummary(diagnose(one, catalogue)));
  const unread = stored.contents.gaps.map(({ what }) => what);
  const notes = [
    `Wrote ${out === '-' ? 'the bundle' : out} (${formatBytes(bundle.length)}B): ${contentsOf(stored) || 'no objects'}.`,
    options.anonymize
      ? 'It holds only what the rules read. Names, domains, addresses, account ids and label values are replaced.'
      : 'It holds only what the rules read. Names and addresses are kept; --anonymize replaces them.',
    'Error messages are cleaned by patterns: look them over (tar -xzOf) before you share it.',
    unread.length > 0 && `Could not read ${listOf(unread)}.`,
    before !== after && `warning: redaction changed the findings from ${before} to ${after}.`,
  ];
  for (const note of notes) if (note) say(note);
}
