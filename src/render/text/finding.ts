import { trueFirst } from '../../base/collections.ts';
import { listOf, shorten } from '../../base/words.ts';
import type { ChainLink, Finding, ReportFix, ReportStep, Severity, Table } from '../../report/report.ts';
import { blocksOf, type Commands, FOR_ADMINISTRATOR, inReadingOrder, withoutCommands } from '../blocks.ts';
import { branchAt, inOrderOfUse, isInChain, locationText, objectName, qualifiedName, RISK_LABELS } from '../common.ts';
import { isGuest, sinceFacts } from '../triage.ts';
import { columns, indented, paragraphs, wrap } from './layout.ts';
import type { Style, Tint } from './style.ts';

export const TINTS: Record<Severity, Tint> = { error: 'red', warning: 'yellow', info: 'blue' };
const EVIDENCE_SHOWN = 2;
const ROWS_SHOWN = 20;

function chainLines(chain: readonly ChainLink[], style: Style): string[] {
  const rows = chain.map((link, depth) => {
    const name = depth > 0 && link.namespace === chain[depth - 1]?.namespace ? link.name : qualifiedName(link);
    const branch = branchAt(depth);
    const room = Math.max(24, style.width - branch.length - link.kind.length - 24);
    return [`${branch}${link.kind} ${shorten(name, room)}`, link.inferred ? '(inferred)' : link.status];
  });
  return indented(columns(rows), '  ');
}

function alsoAffected({ chain, affected, folded = [] }: Finding, { width, full }: Style): string[] {
  const others = affected
    .filter((other) => !isInChain(chain, other))
    .toSorted((a, b) => trueFirst(isGuest(a), isGuest(b)))
    .map(objectName);
  return [
    others.length > 0 && `also affects ${listOf(others, full ? Infinity : undefined)}`,
    folded.length > 0 && `also explains ${folded.map(({ id }) => id).join(', ')}`,
  ].flatMap((line) => (line ? wrap(line, width, '  ', '    ') : []));
}

function tableLines({ title, columns: headers, rows }: Table, style: Style): string[] {
  const [header = '', ...body] = columns([headers, ...(style.full ? rows : rows.slice(0, ROWS_SHOWN))]);
  const more = rows.length > body.length ? [`and ${rows.length - body.length} more rows`] : [];
  return indented([...(title ? [title] : []), style.paint(header, 'dim'), ...body, ...more], '  ');
}

/** A here-document ends only at an unindented terminator, so a command of several lines is not indented. */
function linesOf(command: string, style: Style): string[] {
  const indent = command.endsWith('\nEOF') ? '' : '    ';
  return command.split('\n').map((line) => indent + style.paint(line, 'cyan'));
}

export function commandLines(step: Commands, style: Style): string[] {
  return blocksOf(step).flatMap((block) => {
    const commands = block.commands.flatMap((command) => linesOf(command, style));
    const notes = block.notes.flatMap(({ label, text }) => wrap(`${label}: ${text}`, style.width, '  ', '    '));
    return inReadingOrder(block, commands, notes).flat();
  });
}

/** Half of a fix could do harm, so a fix is left out whole. */
function permittedLines(step: ReportStep | ReportFix, style: Style): string[] {
  const { commands, forbiddenCommands = [] } = step;
  if (style.full || forbiddenCommands.length === 0) return commandLines(step, style);
  const hidden = 'risk' in step ? commands : commands.filter((_, index) => forbiddenCommands.includes(index));
  const note = `${hidden.length < commands.length ? 'the rest' : 'this'} ${FOR_ADMINISTRATOR} (--full prints it)`;
  return [
    ...commandLines(withoutCommands(step, hidden), style),
    ...wrap(note, style.width, '    ').map((line) => style.paint(line, 'dim')),
  ];
}

export function stepLines(label: string, text: string, step: ReportStep, style: Style): string[] {
  const [first = '', ...rest] = wrap(`${label} ${text}`, style.width, '  ', '    ');
  const link = step.link ? [`    ${step.link}`] : [];
  return [first.replace(label, style.paint(label, 'bold')), ...rest, ...permittedLines(step, style), ...link];
}

function fixLines(fix: ReportFix, style: Style): string[] {
  const risk = fix.caution ? `${RISK_LABELS[fix.risk]}: ${fix.caution.replace(/\.$/, '')}` : RISK_LABELS[fix.risk];
  const text = `${fix.title.replace(/\.$/, '')} (${[fix.trial, risk].filter(Boolean).join('; ')})`;
  return stepLines('fix:', text, fix, style);
}

export function evidenceLines({ evidence }: Finding, style: Style): string[] {
  return evidence
    .slice(0, EVIDENCE_SHOWN)
    .flatMap(({ text, source }) => wrap(`${shorten(text, 300)}  [${source}]`, style.width, '  > '))
    .map((line) => style.paint(line, 'dim'));
}

/** `where` heads the commands when they are meant for another cluster than the user's current one. */
export function findingLines(finding: Finding, style: Style, where: string | undefined): string[] {
  const { id, severity, confidence, title, explanation, chain, tables, fixes, next } = finding;
  const needsCluster = [...fixes, ...next].some(({ commands }) =>
    commands.some((line) => /(?:^|; do )(?:kubectl|virtctl|flux|helm) /.test(line)),
  );
  const place = locationText(finding);
  const nextLines = next.flatMap((step) => stepLines('next:', step.title, step, style));
  const remedyLines = fixes.flatMap((fix) => fixLines(fix, style));
  return paragraphs([
    [
      `${style.paint(`${severity}[${id}]`, 'bold', TINTS[severity])} ${[confidence, ...sinceFacts(finding)].join(', ')}${place ? `  ${place}` : ''}`,
      ...wrap(title, style.width, '  ').map((line) => style.paint(line, 'bold')),
    ],
    [...chainLines(chain, style), ...alsoAffected(finding, style)],
    wrap(explanation, style.width, '  '),
    evidenceLines(finding, style),
    ...tables.map((table) => tableLines(table, style)),
    [
      ...(where && needsCluster ? [style.paint(`  ${where}`, 'dim')] : []),
      ...inOrderOfUse(finding, remedyLines, nextLines).flat(),
    ],
  ]);
}
