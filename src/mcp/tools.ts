import type { McpServer, ToolAnnotations } from '@modelcontextprotocol/server';
import * as z from 'zod';
import type { Setup } from '../engine/analyze.ts';
import { manualPage, manualPages, MOST_HITS } from '../engine/wording/manual.ts';
import { readInput, readLive, reportFor, screenshotOf } from '../library/calls.ts';
import { manualPageSchema } from '../report/schema.ts';
import type { Catalogue } from '../rules/kit/rule.ts';
import { contextArgument, document, ignoreArgument, name, scopeArguments } from './arguments.ts';
import type { Clusters } from './clusters.ts';
import { historyArguments, runHistory } from './history.ts';
import { preflightArguments, runPreflight } from './preflight.ts';
import { followPath } from './reach.ts';
import { answer, answerWithReport, boundedReportSchema, withImage } from './results.ts';
import { setupForCall } from './setup.ts';

type Tool = (server: McpServer, clusters: Clusters, setup: Setup) => void;

const OFFLINE: ToolAnnotations = {
  readOnlyHint: true,
  destructiveHint: false,
  idempotentHint: true,
  openWorldHint: false,
};
const LIVE: ToolAnnotations = { ...OFFLINE, openWorldHint: true };

const diagnoseText: Tool = (server, _, setup) =>
  server.registerTool(
    'diagnose_text',
    {
      title: 'Diagnose pasted output',
      description:
        'Says why a KubeVirt install, upgrade or VM is stuck, from text: kubectl get or describe output, events, logs, ' +
        'YAML, JSON or a whole bug report, in any mix. Pass it as it is, unedited. Needs no cluster.',
      inputSchema: z.strictObject({
        text: document.describe('All the evidence so far'),
        ...scopeArguments,
        ignore: ignoreArgument,
      }),
      outputSchema: boundedReportSchema,
      annotations: OFFLINE,
    },
    ({ text, ignore, ...scope }) =>
      answerWithReport(async () =>
        reportFor(
          await readInput([{ name: 'text', content: text }], setup.catalogue),
          scope,
          setupForCall(setup, ignore),
        ),
      ),
  );

const diagnoseCluster: Tool = (server, clusters, setup) =>
  server.registerTool(
    'diagnose_cluster',
    {
      title: 'Diagnose a cluster',
      description:
        'Reads a live Kubernetes cluster and says what is stuck, why, and what to do. With no targets it looks at ' +
        'KubeVirt, CDI, their VMs and whatever waits on them, in all namespaces. Changes nothing and reads no Secret.',
      inputSchema: z.strictObject({
        ...scopeArguments,
        allNamespaces: z
          .boolean()
          .optional()
          .describe("Look for the targets everywhere, not in the context's namespace"),
        context: contextArgument,
        ignore: ignoreArgument,
        screenshot: z
          .boolean()
          .optional()
          .describe("Add an image of the one named VM's screen. It is not redacted, so ask the user first"),
      }),
      outputSchema: boundedReportSchema,
      annotations: LIVE,
    },
    async ({ context, ignore, screenshot, ...scope }, { mcpReq }) => {
      const asked = (): Parameters<typeof readLive>[0] => ({
        ...scope,
        ...clusters.connectionFor(context, mcpReq.signal),
      });
      const result = await answerWithReport(async () =>
        reportFor(await readLive(asked(), setup.catalogue), {}, setupForCall(setup, ignore)),
      );
      return screenshot && !result.isError ? withImage(result, () => screenshotOf(asked())) : result;
    },
  );

const preflight: Tool = (server, clusters, setup) =>
  server.registerTool(
    'preflight',
    {
      title: 'Check a change beforehand',
      description:
        'Says beforehand what a KubeVirt install or upgrade, a node drain, or applying VM manifests would get stuck ' +
        'on. Reads the cluster, or a dump of it, and changes nothing. With "offline" it validates manifests with no cluster.',
      inputSchema: preflightArguments,
      outputSchema: boundedReportSchema,
      annotations: LIVE,
    },
    (asked, { mcpReq }) =>
      answerWithReport(() =>
        runPreflight(
          asked,
          () => clusters.connectionFor(asked.context, mcpReq.signal),
          setupForCall(setup, asked.ignore),
        ),
      ),
  );

const history: Tool = (server, clusters, setup) =>
  server.registerTool(
    'history',
    {
      title: "Tell a VM's history",
      description:
        'Says why one VM last stopped, restarted or moved, who asked, and where its start time went, with a timeline. ' +
        'Reads the cluster, or pasted output, and changes nothing.',
      inputSchema: historyArguments,
      outputSchema: boundedReportSchema,
      annotations: LIVE,
    },
    (asked, { mcpReq }) =>
      answerWithReport(() =>
        runHistory(asked, () => clusters.connectionFor(asked.context, mcpReq.signal), setupForCall(setup)),
      ),
  );

/** The summaries of all causes would take an agent some ten thousand tokens. */
async function causesFor(catalogue: Catalogue, words = ''): Promise<{ id: string; summary?: string }[]> {
  if (words.trim() === '')
    return manualPages(catalogue.filter(({ tags }) => !tags?.includes('known-bug'))).map(({ id }) => ({ id }));
  const hits = (await import('../engine/wording/search.ts')).searchManual(catalogue, words);
  return hits.slice(0, MOST_HITS).map(({ id, summary }) => ({ id, summary }));
}

const explain: Tool = (server, _, { catalogue }) =>
  server.registerTool(
    'explain',
    {
      title: 'Explain a cause',
      description:
        'The manual page of one cause: what you see, why it happens, how to confirm it, the fix, and upstream ' +
        'sources. With no id, lists the id of every cause but known bugs; with search, the causes that fit best and their summaries. ' +
        'A search is not a diagnosis.',
      inputSchema: z.strictObject({
        id: name.optional().describe('The id of a finding'),
        search: name
          .optional()
          .describe('A complaint, a status, an alert or words of an error, such as "migration stuck"'),
      }),
      outputSchema: z.object({
        page: manualPageSchema.optional(),
        causes: z.array(manualPageSchema.pick({ id: true, summary: true }).partial({ summary: true })).optional(),
      }),
      annotations: OFFLINE,
    },
    (asked) =>
      answer(async () =>
        asked.id === undefined
          ? { causes: await causesFor(catalogue, asked.search) }
          : { page: manualPage(catalogue, asked.id) },
      ),
  );

export const TOOLS: readonly Tool[] = [diagnoseText, diagnoseCluster, followPath, history, preflight, explain];
