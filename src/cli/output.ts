import { type Command, Option } from 'commander';
import { unique } from '../base/collections.ts';
import { renderText } from '../render/text.ts';
import type { TextOptions } from '../render/text/style.ts';
import type { Syntax } from '../render/workflow-commands.ts';
import type { Report } from '../report/report.ts';
import { exitCodeOf } from './exit-codes.ts';
import { ignoreOption, withRulesOptions } from './options/rules.ts';
import { withRepositoryPaths } from './repository-paths.ts';
import { safeOnRunner } from './runner.ts';
import type { SetupOptions } from './setup.ts';

export function terminalOptions(stream: NodeJS.WriteStream = process.stdout): TextOptions {
  const { NO_COLOR, TERM, COLUMNS } = process.env;
  return {
    width: stream.columns || Number(COLUMNS) || undefined,
    colour: stream.isTTY && !NO_COLOR && TERM !== 'dumb',
  };
}

export function jsonText(value: unknown): string {
  return `${JSON.stringify(value, undefined, 2)}\n`;
}

interface FormatOptions {
  full?: boolean;
  failOn?: 'error' | 'warning';
  screenshot?: Uint8Array;
}

const FORMATS = {
  text: (report, { full }) => renderText(report, { ...terminalOptions(), full }),
  json: (report) => jsonText(report),
  markdown: async (report, options) => (await import('../render/markdown.ts')).renderMarkdown(report, options),
  junit: async (report, { failOn }) => (await import('../render/junit.ts')).renderJunit(report, failOn),
  sarif: async (report) => jsonText((await import('../render/sarif.ts')).sarifLog(withRepositoryPaths(report))),
  gitlab: async (report) =>
    jsonText(await (await import('../render/code-quality.ts')).codeQualityReport(withRepositoryPaths(report))),
  html: async (report, options) => (await import('../render/html.ts')).renderHtml(report, options),
} satisfies Record<string, (report: Report, options: FormatOptions) => string | Promise<string>>;

const SYNTAXES: Record<keyof typeof FORMATS, Syntax> = {
  text: 'text',
  json: 'json',
  markdown: 'text',
  junit: 'xml',
  sarif: 'json',
  gitlab: 'json',
  html: 'xml',
};

export function printAs(format: keyof typeof FORMATS, text: string): void {
  process.stdout.write(safeOnRunner(text, SYNTAXES[format]));
}

export interface OutputOptions extends SetupOptions {
  output: keyof typeof FORMATS;
  full?: boolean;
  failOn?: 'error' | 'warning';
}

/** The options of every command that ends in a report. */
export function withOutputOptions(command: Command): Command {
  return withRulesOptions(command)
    .addOption(
      new Option('-o, --output <format>', 'how to print the report').choices(Object.keys(FORMATS)).default('text'),
    )
    .option('--full', 'print every finding in full, however many there are')
    .addOption(ignoreOption())
    .addOption(
      new Option('--fail-on <severity>', 'exit 1 for a finding of this severity too').choices(['error', 'warning']),
    );
}

export function printWarnings(reports: readonly Report[]): void {
  for (const warning of unique(reports.flatMap(({ setting }) => setting.warnings ?? [])))
    process.stderr.write(safeOnRunner(`warning: ${warning}\n`));
}

/** Prints the report, and sets the exit code from it. */
export async function printReport(
  report: Report,
  { output, failOn, full }: OutputOptions,
  screenshot?: Uint8Array,
): Promise<void> {
  process.exitCode = exitCodeOf(report, failOn);
  printWarnings([report]);
  printAs(output, await FORMATS[output](report, { full, failOn, screenshot }));
}
