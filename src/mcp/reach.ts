import type { McpServer } from '@modelcontextprotocol/server';
import * as z from 'zod';
import { InputError } from '../base/errors.ts';
import type { Setup } from '../engine/analyze.ts';
import { reach } from '../engine/reach.ts';
import { readInput, readLivePath } from '../library/calls.ts';
import { parseConnection, PROBE_DEADLINE } from '../model/path/connection.ts';
import { contextArgument, document, ignoreArgument, name } from './arguments.ts';
import type { Clusters } from './clusters.ts';
import { answerWithReport, boundedReportSchema } from './results.ts';
import { setupForCall } from './setup.ts';

const inputSchema = z.strictObject({
  target: name.describe('vm/NAME:PORT or svc/NAME:PORT. The port may end in /udp'),
  namespace: name.optional(),
  source: name
    .optional()
    .describe(
      'pod/NAME, vm/NAME, pod/NAMESPACE/NAME, outside or an IP address. Default: a pod without labels beside the target',
    ),
  network: name.optional().describe("One of the VM's networks. Default: the pod network"),
  probe: z.boolean().optional().describe("Open one connection to the guest's port and close it, sending nothing"),
  context: contextArgument,
  ignore: ignoreArgument,
  from: document.optional().describe('Pasted kubectl output, to use in place of the cluster'),
});

export function followPath(server: McpServer, clusters: Clusters, setup: Setup): void {
  server.registerTool(
    'reach',
    {
      title: 'Follow traffic to a VM',
      description:
        'Says where traffic to a port of a VM or Service stops: the Service, a NetworkPolicy, the binding, the link or ' +
        'the guest. The checks are the hops, in order. Changes nothing.',
      inputSchema,
      outputSchema: boundedReportSchema,
      annotations: { readOnlyHint: true, destructiveHint: false, idempotentHint: true, openWorldHint: true },
    },
    ({ probe, context, ignore, from, ...words }, { mcpReq }) =>
      answerWithReport(async () => {
        if (from !== undefined && (probe || context !== undefined))
          throw new InputError('"from" stands in for a cluster, so it goes with neither "context" nor "probe"');
        const connection = parseConnection(words);
        const probeFor = probe ? PROBE_DEADLINE : undefined;
        const snapshot = await (from === undefined
          ? readLivePath(connection, { ...clusters.connectionFor(context, mcpReq.signal), probeFor }, setup.catalogue)
          : readInput([{ name: 'from', content: from }], setup.catalogue));
        return reach(snapshot, connection, setupForCall(setup, ignore));
      }),
  );
}
