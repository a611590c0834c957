import { isSameJson } from '../base/json.ts';
import type { Check, Finding, NotChecked, Report, Verdict } from '../report/report.ts';
import { apartFromGuide, settingFacts, summedUp } from './common.ts';
import { commandLines, findingLines, stepLines } from './text/finding.ts';
import { guideLines } from './text/guide.ts';
import { historyLines } from './text/history.ts';
import { pageOf, wrap } from './text/layout.ts';
import { type Style, styleOf, type TextOptions, type Tint } from './text/style.ts';
import { triageLines } from './text/triage.ts';
import { triageRows } from './triage.ts';

export const VERDICT_TINTS: Record<Verdict, Tint> = {
  healthy: 'green',
  stuck: 'red',
  unknown: 'yellow',
  progressing: 'blue',
};
const CHECK_MARKS: Record<Check['status'], [string, Tint]> = {
  passed: ['passed     ', 'green'],
  failed: ['failed     ', 'red'],
  'not-checked': ['not checked', 'yellow'],
};
const GAPS_SHOWN = 10;

function headLines({ verdict, headline, setting }: Report, style: Style): string[] {
  const [first = '', ...rest] = wrap(`${verdict}: ${headline}`, style.width, '', '  ');
  const facts = settingFacts(setting).join(' · ');
  const painted = first.replace(verdict, style.paint(verdict, 'bold', VERDICT_TINTS[verdict]));
  if (facts === '') return [painted, ...rest];
  const gap = style.width - first.length - facts.length;
  if (rest.length === 0 && gap >= 4) return [painted + ' '.repeat(gap) + style.paint(facts, 'dim')];
  return [painted, ...rest, ...wrap(facts, style.width, '  ').map((line) => style.paint(line, 'dim'))];
}

/** Findings of one id share their explanation, and rival suspects their chain and evidence. Once is enough. */
function withoutRepeats(finding: Finding, before: Finding | undefined): Finding {
  if (!before) return finding;
  const next = finding.next.filter((step) => !before.next.some((earlier) => isSameJson(step, earlier)));
  const told = finding.id === before.id && finding.explanation === before.explanation && { explanation: '', next };
  if (!finding.subject || !isSameJson(finding.subject, before.subject)) return { ...finding, ...told };
  return {
    ...finding,
    ...told,
    ...(isSameJson(finding.affected, before.affected) && { chain: [], affected: [] }),
    evidence: finding.evidence.filter((item) => !before.evidence.some((earlier) => isSameJson(item, earlier))),
    next,
  };
}

function checkLines(checks: readonly Check[], style: Style): string[] {
  return checks.flatMap(({ status, title, detail, commands = [] }) => {
    const [mark, tint] = CHECK_MARKS[status];
    const margin = ' '.repeat(mark.length + 4);
    const [first = '', ...rest] = wrap(detail ? `${title}: ${detail}` : title, style.width, margin);
    return [`  ${style.paint(mark, tint)}  ${first.trimStart()}`, ...rest, ...commandLines({ commands }, style)];
  });
}

function planLines({ steps = [] }: Report, style: Style): string[] {
  const lines = steps.flatMap((step, index) => stepLines(`${index + 1}.`, step.title, step, style));
  return lines.length > 0 ? [style.paint('steps', 'bold'), ...lines] : [];
}

function gapLines(gaps: readonly NotChecked[], style: Style): string[] {
  if (gaps.length === 0) return [];
  const shown = style.full ? gaps : gaps.slice(0, GAPS_SHOWN);
  return [
    style.paint('not checked', 'bold'),
    ...shown.flatMap(({ what, why, commands }) => [
      ...wrap(`${what}: ${why}`, style.width, '  ', '    '),
      ...commandLines({ commands }, style),
    ]),
    ...(gaps.length > shown.length ? [`  and ${gaps.length - shown.length} more; --full lists them all`] : []),
  ];
}

export function renderText(report: Report, options: TextOptions = {}): string {
  const style = styleOf(options);
  const { checks, notChecked, setting } = report;
  const { findings, suspects } = apartFromGuide(report);
  const rows = triageRows(findings);
  const where = setting.live ? undefined : 'on the cluster this came from:';
  return pageOf([
    headLines(report, style),
    triageLines(rows, style),
    ...(rows.length > 0 && !style.full ? findings.slice(0, 1) : findings).map((finding, index) =>
      findingLines(withoutRepeats(finding, findings[index - 1]), style, where),
    ),
    guideLines(suspects, style),
    checks.length > 0
      ? [
          style.paint(report.path ? `path from ${report.path.from} to ${report.path.to}` : 'checks', 'bold'),
          ...checkLines(summedUp(checks), style),
        ]
      : [],
    gapLines(notChecked, style),
    planLines(report, style),
    historyLines(report, style),
  ]);
}
