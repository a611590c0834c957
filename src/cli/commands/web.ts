import { type CommandDefinition, withExamples } from '../command.ts';

const defineWeb: CommandDefinition = (program) => {
  const command = program
    .command('web')
    .description('open a page that explains what you paste or drop on it, in your browser')
    .option('--out <file>', 'write the page to this file instead, or with - to stdout')
    .option('--force', 'replace an existing file that is not an earlier page')
    .action(async ({ out, force }: { out?: string; force?: boolean }) => {
      const { openPage, writePage } = await import('../page/run.ts');
      if (out === undefined) await openPage(force);
      else writePage(out, force);
    });
  withExamples(command, [
    ['web', 'Open the page. Nothing that you paste leaves the browser'],
    ['web --out virtwhy.html', 'One file, to host or to pass on'],
  ]);
};

export default defineWeb;
