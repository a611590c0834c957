// The library. All that is exported here is public, and must keep working. Its types may come only from the files that
// scripts/build-types.mjs lists.
import type { ConnectOptions } from './cluster/options.ts';
import type { Setup } from './engine/analyze.ts';
import { reach as walk } from './engine/reach.ts';
import { checkIgnorePatterns } from './engine/wording/silences.ts';
import { historyFor, readInput, readLive, readLivePath, reportFor, screenshotOf } from './library/calls.ts';
import type { PlanScope, WaitGoal } from './library/plans.ts';
import type { PathScope, Scope } from './library/scope.ts';
import { parseConnection, PROBE_DEADLINE } from './model/path/connection.ts';
import { withRuleFiles } from './outside/catalogue.ts';
import type { OutsideFile } from './outside/files.ts';
import type { Input, InputFile, InputFolder, ReadOptions } from './read/input.ts';
import type { Report } from './report/report.ts';
import type { WaitProgress } from './report/wait-progress.ts';
import { RULES } from './rules/index.ts';
import type { Catalogue } from './rules/kit/rule.ts';
import type { Snapshot as Contents } from './snapshot/snapshot.ts';

export { InputError } from './base/errors.ts';
export type { PlanScope, WaitGoal } from './library/plans.ts';
export type { PathScope, Scope } from './library/scope.ts';
export type { OutsideFile as RuleFile } from './outside/files.ts';
export type { Input, InputFile, InputFolder, ReadOptions } from './read/input.ts';
export type * from './report/report.ts';
export type * from './report/wait-progress.ts';

declare const opaque: unique symbol;

/** What was read. Pass it to `diagnose`, `history`, `reach` or `preflight`, as often as you like. */
export interface Snapshot {
  readonly [opaque]: never;
}

/** The causes of your own rule files. Make it once, and pass it to each `diagnose`. */
export interface Rules {
  readonly [opaque]: 'rules';
}

export interface RulesOption {
  /** Your own causes, besides the built-in ones. Give them when reading too, so that long logs keep their lines. */
  rules?: Rules;
}

export interface DiagnoseOptions extends Scope, RulesOption {
  /** Findings to leave out: `ID` or `ID:NAMESPACE/NAME`, where `*` is a wildcard. */
  ignore?: readonly string[];
}

export interface ReadClusterOptions extends Scope, ConnectOptions, RulesOption {
  /** Look for the targets in all namespaces, and not in that of the context. */
  allNamespaces?: boolean;
}

const contentsOf = new WeakMap<Snapshot, Contents>();
const catalogueOf = new WeakMap<Rules, Catalogue>();

function seal(contents: Contents): Snapshot {
  const snapshot = Object.freeze({}) as Snapshot;
  contentsOf.set(snapshot, contents);
  return snapshot;
}

function catalogueIn({ rules }: RulesOption = {}): Catalogue {
  const catalogue = rules === undefined ? RULES : catalogueOf.get(rules);
  if (!catalogue) throw new TypeError('the option rules takes the awaited result of readRules');
  return catalogue;
}

function setupOf(options: RulesOption & Pick<DiagnoseOptions, 'ignore'>): Setup {
  const [catalogue, { ignore = [] }] = [catalogueIn(options), options];
  checkIgnorePatterns(catalogue, ignore);
  return { catalogue, ignore };
}

function unsealed(snapshot: Snapshot, taker: string): Contents {
  const contents = contentsOf.get(snapshot);
  if (!contents) throw new TypeError(`${taker} takes the awaited result of read or readCluster`);
  return contents;
}

function isContent(value: unknown): boolean {
  const isStream = ['getReader', 'stream', Symbol.asyncIterator].some((key) => key in Object(value));
  return typeof value === 'string' || ArrayBuffer.isView(value) || isStream;
}

/** For callers with no type checker. */
function isInput(input: unknown): boolean {
  if (!Array.isArray(input)) return isContent(input);
  return (input as (Record<string, unknown> | undefined)[]).every(
    (one) => typeof one?.name === 'string' && (one.files !== undefined || isContent(one.content)),
  );
}

/** Reads pasted text, YAML, JSON, logs and archives of them. Rejects with an InputError if nothing can be read. */
export async function read(input: Input, options?: ReadOptions & RulesOption): Promise<Snapshot> {
  if (!isInput(input)) throw new TypeError('read takes text, bytes, a stream, or an array of { name, content }');
  return seal(await readInput(input, catalogueIn(options), options));
}

/**
 * Reads from a live cluster what it takes to explain the targets or, with none, KubeVirt and its VMs.
 * What cannot be read, up to the whole cluster, ends up in the report. A bad kubeconfig rejects with an InputError.
 */
export async function readCluster(options: ReadClusterOptions = {}): Promise<Snapshot> {
  return seal(await readLive(options, catalogueIn(options)));
}

/** The screen of the one VM in `targets`, as a PNG. Rejects with an InputError that says why there is none. */
export function screenshot(
  options: Omit<ReadClusterOptions, 'allNamespaces' | 'selector' | 'rules'>,
): Promise<Uint8Array> {
  return screenshotOf(options);
}

function isRuleFileList(files: unknown): boolean {
  const isFile = (file?: Record<string, unknown>): boolean =>
    typeof file?.name === 'string' && (typeof file.content === 'string' || file.content instanceof Uint8Array);
  return Array.isArray(files) && files.every(isFile);
}

/** Reads the text of a rule file, or several files. Rejects with an InputError that names the file, line and reason. */
export async function readRules(input: string | readonly OutsideFile[]): Promise<Rules> {
  const files = typeof input === 'string' ? [{ name: 'rules', content: input }] : input;
  if (!isRuleFileList(files)) throw new TypeError('readRules takes text, or an array of { name, content }');
  const rules = Object.freeze({}) as Rules;
  catalogueOf.set(rules, await withRuleFiles(RULES, files));
  return rules;
}

/** Says what is stuck, and why. Does no I/O. With no scope, it answers what the snapshot was read for. */
export function diagnose(snapshot: Snapshot, options: DiagnoseOptions = {}): Report {
  return reportFor(unsealed(snapshot, 'diagnose'), options, setupOf(options));
}

export interface ReachOptions extends PathScope, ConnectOptions, RulesOption, Pick<DiagnoseOptions, 'ignore'> {
  /** What `read` gave, to use in place of the cluster. */
  snapshot?: Snapshot;
  /** Open one connection to the guest's port, and close it at once. Needs a cluster. */
  probe?: boolean;
}

/** Says at which hop the traffic to a VM or Service stops. Rejects with an InputError for a bad target, port or source. */
export async function reach({ snapshot, probe, ...options }: ReachOptions): Promise<Report> {
  if (typeof options.target !== 'string') throw new TypeError("reach takes a target, such as { target: 'vm/web:22' }");
  if (snapshot && probe) throw new TypeError('probe needs a cluster, so it does not go with snapshot');
  const [connection, setup] = [parseConnection(options), setupOf(options)];
  const probeFor = probe ? PROBE_DEADLINE : undefined;
  const contents = snapshot
    ? unsealed(snapshot, 'the option snapshot')
    : await readLivePath(connection, { ...options, probeFor }, setup.catalogue);
  return walk(contents, connection, setup);
}

/** Says how one VM last stopped or moved, in `history` and `timeline`. Does no I/O. With no `targets`, it is the VM that the snapshot was read for. */
export function history(snapshot: Snapshot, options: DiagnoseOptions = {}): Report {
  return historyFor(unsealed(snapshot, 'history'), options, setupOf(options));
}

export interface PreflightOptions extends PlanScope, ConnectOptions, RulesOption, Pick<DiagnoseOptions, 'ignore'> {
  /** YAML or JSON text, or files of it. The `location` of a finding has their names. */
  manifests?: string | readonly (InputFile | InputFolder)[];
  /** What `read` gave, to use in place of the cluster. */
  snapshot?: Snapshot;
}

/** Says what an install, upgrade, drain or apply would get stuck on. Rejects with an InputError for a bad plan or manifest. */
export async function preflight(options: PreflightOptions): Promise<Report> {
  if (typeof options?.action !== 'string')
    throw new TypeError("preflight takes an action, such as { action: 'apply' }");
  const { snapshot, manifests = '', nodes = [] } = options;
  if (typeof manifests !== 'string' && !(Array.isArray(manifests) && isInput(manifests)))
    throw new TypeError('the option manifests takes text, or an array of { name, content }');
  if (!Array.isArray(nodes)) throw new TypeError('the option nodes takes an array of names');
  const contents = snapshot && unsealed(snapshot, 'the option snapshot');
  const setup = setupOf(options);
  const source = contents ? { snapshot: () => Promise.resolve(contents) } : { connection: () => options };
  return (await import('./library/preflight.ts')).preflightFor(options, source, setup);
}

export interface WaitOptions extends ReadClusterOptions, WaitGoal, Pick<DiagnoseOptions, 'ignore'> {
  /** What was applied, in place of `targets`. An object that differs from its manifest is not done. */
  manifests?: Input;
  /** Called after each look at the cluster. */
  onProgress?: (progress: WaitProgress) => void;
}

/**
 * Waits until the targets are done, a fault has held for the grace period, time is up or `signal` aborts. Each of these
 * gives a report, and `wait.ending` says which. With no targets it waits for the KubeVirt installation.
 */
export async function wait(options: WaitOptions = {}): Promise<Report> {
  const { manifests = '' } = options;
  if (!isInput(manifests)) throw new TypeError('the option manifests takes what read takes');
  const setup = setupOf(options);
  return (await import('./library/wait.ts')).waitReportFor(options, setup);
}
