import { expect, it } from 'vitest';
import { runCli } from '../support/cli.ts';

it('does not send the logins of several contexts to one --server', async () => {
  const args = ['mcp', '--context', 'a', '--context', 'b', '--server', 'https://127.0.0.1:1'];
  expect(await runCli(args, { input: '' })).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('--server is for one cluster'),
  });
});
