import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { CLI, run, runCli } from '../support/cli.ts';
import { ROOT } from '../support/paths.ts';

const ARGS = ['-f', join(ROOT, 'examples/guest-no-root.txt')];

const inShell = (redirection: string) => run('sh', ['-c', `"$@" ${redirection}`, 'sh', process.execPath, CLI, ...ARGS]);

it('keeps the exit code of the verdict when nobody reads the report', async () => {
  const running = runCli(ARGS);
  running.child.stdout.destroy();
  expect(await running).toMatchObject({ code: 1, stderr: '' });
});

it.runIf(existsSync('/dev/full'))('says that the disk is full', async () => {
  expect(await inShell('>/dev/full')).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(/^error: cannot write the output: ENOSPC/),
  });
});

it('says that a file cannot be written', async () => {
  expect(await inShell(`1<'${ARGS[1]}'`)).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(/^error: cannot write the output: EBADF/),
  });
});
