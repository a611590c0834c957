import { InputError } from '../../base/errors.ts';
import { type ClusterClient, connect } from '../../cluster/client.ts';
import { actionText } from '../../engine/fixes/commands.ts';
import { manualPage } from '../../engine/wording/manual.ts';
import { heldUpBy, pendingEffect } from '../../fix/awaited.ts';
import { type Choice, missingPermissions, type Wish } from '../../fix/choose.ts';
import { handoverOf } from '../../fix/handover.ts';
import { checkUnchanged } from '../../fix/live/apply.ts';
import { prepare } from '../../fix/live/prepare.ts';
import { identityOf, type Survey, survey } from '../../fix/live/survey.ts';
import { handoverText, planText } from '../../fix/plan-text.ts';
import { Refusal, type Step } from '../../fix/steps.ts';
import { type ClusterIdentity, undoFileOf } from '../../fix/undo-file.ts';
import { findingLines } from '../../render/text/finding.ts';
import { pageOf } from '../../render/text/layout.ts';
import type { Finding } from '../../report/report.ts';
import { virtwhy } from '../../rules/kit/commands.ts';
import type { Catalogue } from '../../rules/kit/rule.ts';
import { resolveKind } from '../../snapshot/kinds.ts';
import type { Snapshot } from '../../snapshot/snapshot.ts';
import { EXIT_OF_VERDICT, exitCodeOf } from '../exit-codes.ts';
import { watchingHeap } from '../large-input/heap-watch.ts';
import { connectOptionsOf } from '../options/cluster.ts';
import { printReport } from '../output.ts';
import { loadSetup } from '../setup.ts';
import { readOptionsOf } from '../source.ts';
import { confirm } from '../terminal/confirm.ts';
import { withProgress } from '../terminal/progress.ts';
import { say } from '../terminal/say.ts';
import { waitAndReport, type WaitCommandOptions } from '../wait/run.ts';
import { applyAndSay, isExpected, show } from './session.ts';
import { saveUndoFile } from './undo-store.ts';

export interface FixOptions extends WaitCommandOptions, Omit<Wish, 'id'> {
  dryRun?: boolean;
  yes?: boolean;
  undo?: string;
  undoDir: string;
}

interface Run {
  client: ClusterClient;
  options: FixOptions;
  look: () => Promise<Survey>;
}

/** The steps that were applied, or why none or not all were. Each of the latter has been said. */
type Outcome = readonly Step[] | 'shown' | 'stopped';

function splitWords(
  words: readonly string[],
  catalogue: Catalogue,
): [id: string | undefined, targets: readonly string[]] {
  const [first, ...rest] = words;
  // The id of an outside cause has a slash, as a target does.
  if (catalogue.some(({ id }) => id === first)) return [first, rest];
  if (first === undefined || first.includes('/') || resolveKind(first)) return [undefined, words];
  // Throws, with a suggestion, for an id that no cause has.
  manualPage(catalogue, first);
  return [first, rest];
}

/** The cluster goes on while a person reads: an uninstall may have begun, or more VMs may now shut down. */
async function checkStillAgreed({ look }: Run, { fix }: Choice): Promise<void> {
  const { choice } = await look();
  const termsOf = ({ actions, risks, caution }: Choice['fix']): string => JSON.stringify([actions, risks, caution]);
  if (!('fix' in choice) || termsOf(choice.fix) !== termsOf(fix))
    throw new Refusal('the cluster has changed since the fix was shown, and was left alone');
}

function saveUndo(run: Run, snapshot: Snapshot, cluster: ClusterIdentity, choice: Choice, steps: Step[]): void {
  const createdAt = new Date(run.client.transport.now()).toISOString().replace(/\.\d+/, '');
  const file = undoFileOf(steps, { createdAt, cluster, cause: choice.finding.id, fix: choice.fix.title });
  const path = saveUndoFile(file, run.options.undoDir);
  const undo = actionText(virtwhy`fix --undo ${path}`, snapshot.contents.cluster);
  say(file.objects.length > 0 ? `To undo: ${undo}` : `Recorded in ${path}`);
}

async function carryOut(run: Run, snapshot: Snapshot, choice: Choice): Promise<Outcome> {
  const { client, options } = run;
  const { output, dryRun, yes } = options;
  const cluster = await identityOf(client);
  const handover = handoverOf(snapshot, choice.changes);
  if (handover) {
    show((style) => handoverText(cluster, choice, handover, style), { output, isAsking: false });
    return 'shown';
  }
  const plan = await prepare(client, snapshot, choice.changes);
  show((style) => planText(cluster, choice, plan, style), { output, isAsking: !dryRun && !yes });
  const allow = missingPermissions(choice.fix, options.allow)
    .map((risk) => `--allow ${risk}`)
    .join(' ');
  if (dryRun) {
    say(`Nothing was changed. To apply it, leave out --dry-run${allow && ` and add ${allow}`}.`);
    return 'shown';
  }
  if (plan.steps.length === 0) return [];
  if (allow) throw new InputError(`nothing was changed; to accept this risk, add ${allow}`);
  await confirm([], options);
  await checkUnchanged(client, plan.steps);
  if (!yes) await checkStillAgreed(run, choice);
  saveUndo(run, snapshot, cluster, choice, plan.steps);
  return (await applyAndSay(client, plan.steps)) ? plan.steps : 'stopped';
}

async function attempt(run: Run, { snapshot, choice }: Survey): Promise<Outcome> {
  try {
    if (!('fix' in choice)) throw new Refusal(choice.why);
    return await carryOut(run, snapshot, choice);
  } catch (error) {
    if (!isExpected(error)) throw error;
    // Where the cluster could not be read at all, the report says so, and no finding was to be expected.
    say(snapshot.contents.cluster.question ? `Nothing was changed: ${error.message}.` : 'Nothing was changed.');
    return 'stopped';
  }
}

/** What must be done by hand. Whoever asks for a fix has read the rest of the report. */
function showLeftOver(finding: Finding): void {
  show((style) => pageOf([findingLines(finding, style, undefined)]), { output: 'text', isAsking: false });
}

export async function runFix(words: readonly string[], options: FixOptions): Promise<void> {
  // Whatever ends the process before the report, such as a closed pipe, must not look like success.
  process.exitCode = EXIT_OF_VERDICT.unknown;
  const setup = await loadSetup(options);
  const [id, targets] = splitWords(words, setup.catalogue);
  const { pick, allow, timeout, grace } = options;
  const asked = { ...readOptionsOf(targets, options, setup.catalogue), setup };
  const client = await connect(connectOptionsOf(options));
  const look = (): Promise<Survey> =>
    withProgress((onProgress) => survey(client, { ...asked, id, pick, allow, onProgress }));
  try {
    const found = await watchingHeap((signal) => {
      signal.addEventListener('abort', () => client.close());
      return look();
    });
    const { snapshot, report, choice } = found;
    const outcome = await attempt({ client, options, look }, found);
    if (typeof outcome !== 'string' && 'fix' in choice) {
      const awaited = targets.length > 0 ? {} : { targets: heldUpBy(snapshot, choice), selector: undefined };
      const pending = pendingEffect.bind(undefined, choice, outcome);
      return await waitAndReport(options, { ...asked, ...awaited, timeout, grace, pending });
    }
    const isUnread = report.verdict === 'unknown' && outcome === 'stopped';
    if (options.output !== 'text' || isUnread || (outcome === 'stopped' && options.full))
      await printReport(report, options);
    else if (!('fix' in choice) && choice.finding) showLeftOver(choice.finding);
    // A warning that was asked to be fixed, and is not, is no success.
    const remains = 'fix' in choice || choice.remains;
    process.exitCode = exitCodeOf(report, options.failOn) || (remains ? EXIT_OF_VERDICT.stuck : 0);
  } finally {
    client.close();
  }
}
