import * as z from 'zod';
import { InputError } from '../base/errors.ts';
import type { ClientOptions } from '../cluster/transport.ts';
import type { Setup } from '../engine/analyze.ts';
import { historyTargetOf } from '../engine/history.ts';
import { historyFor, readInput, readLive } from '../library/calls.ts';
import { parseQuestion } from '../model/targets.ts';
import type { Report } from '../report/report.ts';
import { contextArgument, document, name } from './arguments.ts';

export const historyArguments = z.strictObject({
  target: name.describe('The VM, as "vm/web" or "vmi/web"'),
  namespace: name.optional().describe('The namespace of the VM'),
  context: contextArgument,
  from: document.optional().describe('Pasted output or a dump with events, to use in place of the cluster'),
});

export async function runHistory(
  { target, namespace, context, from }: z.infer<typeof historyArguments>,
  connection: () => ClientOptions,
  setup: Setup,
): Promise<Report> {
  if (from !== undefined && context !== undefined)
    throw new InputError('"from" stands in for a cluster, so it does not go with "context"');
  historyTargetOf(parseQuestion([target], {}));
  const scope = { targets: [target], namespace };
  const snapshot = await (from === undefined
    ? readLive({ ...scope, ...connection(), isAboutHistory: true }, setup.catalogue)
    : readInput([{ name: 'from', content: from }], setup.catalogue));
  return historyFor(snapshot, scope, setup);
}
