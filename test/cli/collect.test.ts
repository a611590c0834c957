import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { runCli } from '../support/cli.ts';
import { folderForSuite } from '../support/files.ts';
import { EXAMPLE } from '../support/paths.ts';

const cwd = folderForSuite();

describe('virtwhy collect', () => {
  it('writes a bundle that gives the same report', async () => {
    const collected = await runCli(['collect', '-f', EXAMPLE], { cwd });
    expect(collected).toMatchObject({
      code: 0,
      stdout: '',
      stderr: expect.stringMatching(/^Wrote virtwhy-bundle.tar.gz /),
    });
    expect(collected.stderr).not.toContain('warning');
    const input = readFileSync(join(cwd, 'virtwhy-bundle.tar.gz'));
    const [original, offline] = await Promise.all([
      runCli(['-f', EXAMPLE, '-o', 'markdown']),
      runCli(['-f', '-', '-o', 'markdown'], { input }),
    ]);
    expect(offline).toEqual(original);
  });

  it('names a place that cannot be written', async () => {
    const result = await runCli(['collect', '-f', EXAMPLE, '--out', 'gone/b.tgz'], { cwd });
    expect(result).toMatchObject({ code: 2, stderr: 'error: cannot write gone/b.tgz: no such file or folder\n' });
  });

  it('does not pretend to narrow a dump', async () => {
    const result = await runCli(['collect', '-f', EXAMPLE, '-n', 'shop'], { cwd });
    expect(result).toMatchObject({ code: 2, stderr: expect.stringContaining('keeps all of the input') });
  });
});
