import { InputError, messageOf } from '../base/errors.ts';
import { count, listOf, sentences } from '../base/words.ts';
import { diagnose } from '../engine/diagnose.ts';
import { parseConnection, reach } from '../engine/reach.ts';
import { isRuleFile } from '../outside/files.ts';
import { copyButton } from '../render/html/copy.ts';
import { html, type Markup } from '../render/html/markup.ts';
import { reportView } from '../render/html/report.ts';
import { renderMarkdown } from '../render/markdown.ts';
import type { Report } from '../report/report.ts';
import type { Catalogue } from '../rules/kit/rule.ts';
import { catalogueWith } from './catalogue.ts';
import { MarkedExhibits, type ReadExhibit } from './exhibits.ts';
import { historyViews } from './histories.ts';
import { problemView } from './problem.ts';
import type { Exhibit, PathQuestion, RenderedReport, RuleText } from './protocol.ts';
import { readCase, withText } from './read-case.ts';

const FOLLOW_UP = html`<button type="button" class="follow-up" data-follow-up>
  Paste the command and its output into this case
</button>`;

function answerOf(report: Report, exhibits: readonly ReadExhibit[], histories: readonly Markup[]): RenderedReport {
  const marked = new MarkedExhibits(
    exhibits,
    report.findings.flatMap(({ evidence }) => evidence),
  );
  const view = reportView(report, {
    linkToCause: (id) => `#causes/${id}`,
    linkToEvidence: (evidence) => marked.linkTo(evidence),
    followUp: FOLLOW_UP,
  });
  return {
    report: html`<p class="share-report">${copyButton('Copy as Markdown', renderMarkdown(report))}</p>
      ${view} ${histories}`.source,
    exhibits: marked.view().source,
    announcement: sentences(`${report.verdict}: ${report.headline}.`, report.findings[0]?.title),
  };
}

function awaitingEvidence(catalogue: Catalogue, exhibits: readonly Exhibit[]): RenderedReport {
  const added = count(catalogue.filter(({ isOutside }) => isOutside).length, 'cause');
  const headline = `Added ${added} from ${listOf(exhibits.map(({ name }) => name))}`;
  return {
    report: html`<div class="verdict unknown">
        <p><b>rules</b></p>
        <h2>${headline}</h2>
      </div>
      <p>Now paste or drop what you want explained.</p>`.source,
    exhibits: new MarkedExhibits(exhibits, []).view().source,
    announcement: headline,
  };
}

function ruleTextOf({ name, text }: ReadExhibit): RuleText[] {
  return text !== undefined && isRuleFile(text) ? [{ name, content: text }] : [];
}

/** Leaves out the rule files that have a fault, and notes why in `problems`. */
async function soundRuleFiles(files: readonly RuleText[], problems: Map<string, string>): Promise<RuleText[]> {
  try {
    await catalogueWith(files);
    return [...files];
  } catch (error) {
    const faulty = error instanceof InputError && files.find(({ name }) => error.message.startsWith(`${name}:`));
    if (!faulty) throw error;
    problems.set(faulty.name, messageOf(error));
    return soundRuleFiles(
      files.filter((file) => file !== faulty),
      problems,
    );
  }
}

/** When there can be no report the exhibits are still listed, so that the one at fault can be removed. */
export async function answer(exhibits: readonly Exhibit[], path?: PathQuestion): Promise<RenderedReport> {
  const texts = await Promise.all(exhibits.map(withText));
  const problems = new Map<string, string>();
  const told = (): ReadExhibit[] => texts.map((exhibit) => ({ ...exhibit, problem: problems.get(exhibit.name) }));
  let advice = 'Remove it from the case to go on.';
  try {
    const given = texts.flatMap(ruleTextOf);
    const evidence = texts.filter(({ name }) => !given.some((file) => file.name === name));
    const ruleFiles = evidence.length > 0 ? await soundRuleFiles(given, problems) : given;
    const catalogue = await catalogueWith(ruleFiles);
    if (evidence.length === 0) return { ...awaitingEvidence(catalogue, exhibits), ruleFiles };
    const snapshot = await readCase(evidence, catalogue, problems);
    advice = 'Correct or empty the fields under "Follow traffic to".';
    const report = path ? reach(snapshot, parseConnection(path), { catalogue }) : diagnose(snapshot, catalogue);
    return { ...answerOf(report, told(), historyViews(snapshot)), ruleFiles };
  } catch (error) {
    return {
      report: problemView(error, advice).source,
      exhibits: new MarkedExhibits(told(), []).view().source,
      announcement: messageOf(error),
    };
  }
}
