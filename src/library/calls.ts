// The calls behind both the library and the MCP server, on a snapshot that is not sealed.
import type { ClientOptions } from '../cluster/transport.ts';
import type { Setup } from '../engine/analyze.ts';
import { diagnose } from '../engine/diagnose.ts';
import { history } from '../engine/history.ts';
import { fileGuard, guardingCluster } from '../heap/guards.ts';
import { parseQuestion, parseTargets, questionFor } from '../model/targets.ts';
import { logOptionsFor } from '../outside/catalogue.ts';
import type { Input, ReadOptions } from '../read/input.ts';
import { read } from '../read/read.ts';
import type { Report } from '../report/report.ts';
import type { Catalogue } from '../rules/kit/rule.ts';
import type { Connection } from '../snapshot/connection.ts';
import type { Question } from '../snapshot/contents.ts';
import { isSameRef } from '../snapshot/ref.ts';
import type { Snapshot } from '../snapshot/snapshot.ts';
import type { Scope } from './scope.ts';

type ClusterScope = Scope & { allNamespaces?: boolean };

export function questionOf({ targets = [], ...scope }: ClusterScope): Question {
  return { ...parseQuestion([], scope), targets: targets.flatMap((target) => parseTargets([target])) };
}

export function readInput(input: Input, catalogue: Catalogue, options?: ReadOptions): Promise<Snapshot> {
  const guard = fileGuard();
  const onProgress: ReadOptions['onProgress'] = (progress) => {
    guard(progress);
    options?.onProgress?.(progress);
  };
  return read(input, { onProgress, ...logOptionsFor(catalogue) });
}

export async function readLive(
  options: ClusterScope & ClientOptions & Pick<Question, 'isAboutHistory'>,
  catalogue: Catalogue,
): Promise<Snapshot> {
  const asked = { ...options, ...questionOf(options), ...logOptionsFor(catalogue) };
  const client = await import('../cluster/read-cluster.ts');
  return guardingCluster(options.signal, (signal) => client.readCluster({ ...asked, signal }));
}

export async function screenshotOf(options: Scope & ClientOptions): Promise<Uint8Array> {
  return (await import('../cluster/screenshot.ts')).takeScreenshot(questionOf(options), options);
}

/** `probeFor` is in milliseconds. Unset, the guest's port is not tried. */
export async function readLivePath(
  connection: Connection,
  options: ClientOptions & { probeFor?: number },
  catalogue: Catalogue,
): Promise<Snapshot> {
  const asked = { ...options, targets: [connection.target], connection, ...logOptionsFor(catalogue) };
  const client = await import('../cluster/read-cluster.ts');
  return guardingCluster(options.signal, (signal) => client.readCluster({ ...asked, signal }));
}

export function reportFor(snapshot: Snapshot, scope: Scope, { catalogue, ...silencing }: Setup): Report {
  return diagnose(snapshot, catalogue, { ...questionFor(snapshot, questionOf(scope)), ...silencing });
}

export function historyFor(snapshot: Snapshot, scope: Scope, { catalogue, ...silencing }: Setup): Report {
  const asked = questionFor(snapshot, questionOf(scope));
  // A reading has already put its target in the namespace of the context.
  const read = snapshot.contents.cluster.question?.targets ?? [];
  const targets = asked.targets.map(
    (target) => read.find((one) => isSameRef(one, { namespace: asked.namespace, ...target })) ?? target,
  );
  return history(snapshot, catalogue, { ...asked, targets, ...silencing });
}
