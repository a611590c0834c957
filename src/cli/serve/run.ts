import { setFlagsFromString } from 'node:v8';
import { connect } from '../../cluster/client.ts';
import { parseQuestion } from '../../model/targets.ts';
import { parseListenAddress } from '../../serve/address.ts';
import { type Entry, lineOf } from '../../serve/journal.ts';
import { serve } from '../../serve/serve.ts';
import { type ClusterOptions, connectOptionsOf } from '../options/cluster.ts';
import { printAs } from '../output.ts';
import type { SetupOptions } from '../setup.ts';
import { followedSetup } from './changed-setup.ts';

export interface ServeCommandOptions extends ClusterOptions, SetupOptions {
  listen: string;
  namespace?: string;
  allNamespaces?: boolean;
}

/** Left alone, V8 lets the heap grow to four times what is in use before it collects. It reads this flag at each collection. */
const HEAP_GROWTH = '--heap-growing-percent=40';

function log(entry: Entry): void {
  printAs('json', lineOf(entry, new Date()));
  if (entry.event !== 'listening' || !process.stderr.isTTY) return;
  const address = entry.address.replace(/^(?:0\.0\.0\.0|\[::\]):/, '127.0.0.1:');
  process.stderr.write(`Serving http://${address}/ and /metrics. Ctrl-C ends it.\n`);
}

export async function runServe(options: ServeCommandOptions): Promise<void> {
  const listen = parseListenAddress(options.listen);
  const { namespace } = parseQuestion([], options);
  const setup = await followedSetup(options);
  const ending = new AbortController();
  const { signal } = ending;
  const client = await connect({ ...connectOptionsOf(options), signal });
  for (const name of ['SIGINT', 'SIGTERM']) process.once(name, () => ending.abort());
  setFlagsFromString(HEAP_GROWTH);
  try {
    await serve(client, { ...setup, listen, namespace, kubeconfig: options.kubeconfig, journal: log, signal });
  } finally {
    client.close();
  }
}
