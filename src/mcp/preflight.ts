import * as z from 'zod';
import { InputError } from '../base/errors.ts';
import type { ClientOptions } from '../cluster/transport.ts';
import type { Setup } from '../engine/analyze.ts';
import { readInput } from '../library/calls.ts';
import { preflightFor } from '../library/preflight.ts';
import type { Report } from '../report/report.ts';
import { contextArgument, document, ignoreArgument, name } from './arguments.ts';

export const preflightArguments = z.strictObject({
  action: z.enum(['install', 'upgrade', 'drain', 'apply']),
  to: name.optional().describe('The KubeVirt release to install, upgrade to or check manifests for, such as v1.7.0'),
  nodes: z.array(name).max(1000).optional().describe('For drain: the nodes'),
  selector: name.optional().describe('For drain, in place of nodes: their labels, as for kubectl -l'),
  manifests: document
    .optional()
    .describe(
      'YAML or JSON text, in place of -f. For apply: the VMs. For install and upgrade: the KubeVirt CR and operator',
    ),
  namespace: name.optional().describe('For manifests that name none'),
  offline: z.boolean().optional().describe('For apply: check the manifests alone, with no cluster'),
  dryRun: z.boolean().optional().describe('For apply: false sends the API server no dry runs, which store nothing'),
  context: contextArgument,
  ignore: ignoreArgument,
  from: document.optional().describe('The text of a dump (kubectl get -o yaml), to use in place of the cluster'),
});

type Arguments = z.infer<typeof preflightArguments>;

export function runPreflight(asked: Arguments, connection: () => ClientOptions, setup: Setup): Promise<Report> {
  const { from, context } = asked;
  if (asked.offline && context !== undefined) throw new InputError('"offline" does not go with "context"');
  if (from === undefined) return preflightFor(asked, { connection }, setup);
  if (context !== undefined) throw new InputError('"from" stands in for a cluster, so it does not go with "context"');
  return preflightFor(asked, { snapshot: () => readInput([{ name: 'from', content: from }], setup.catalogue) }, setup);
}
