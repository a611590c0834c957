import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { rolldown } from 'rolldown';
import { expect, it } from 'vitest';
import { lazyManuals, noChildProcess } from '../../scripts/rewrites.mjs';
import { folderForTest } from '../support/files.ts';

const RULE = 'src/rules/family/rule.ts';
const COMMAND = 'node_modules/commander/command.js';

async function bundled(plugin, path: string, code: string): Promise<string> {
  const input = join(folderForTest(), path);
  mkdirSync(dirname(input), { recursive: true });
  writeFileSync(input, code);
  const bundle = await rolldown({ input, platform: 'node', plugins: [plugin()] });
  return (await bundle.generate()).output[0].code;
}

it('puts a manual into a function, and takes child_process out of commander', async () => {
  const rule = "export default {\n  manual: {\n    see: 'a',\n  },\n};";
  expect(await bundled(lazyManuals, RULE, rule)).toContain('manual: () =>');
  const command = "exports.spawner = require('node:child_process');";
  expect(await bundled(noChildProcess, COMMAND, command)).not.toContain('child_process');
});

it.each([
  ['a manual on one line', lazyManuals, RULE, "export default {\n  manual: { see: 'a' },\n};", 'does not match'],
  ['manuals under another name', lazyManuals, RULE, 'export default { page: {} };', 'nothing in'],
  ['an import', noChildProcess, COMMAND, "export { spawn } from 'node:child_process';", 'does not match'],
  ['a package that has moved', noChildProcess, 'node_modules/other/a.js', 'export default 1;', 'nothing in'],
])('fails the build for %s', async (_, plugin, path, code, words) => {
  await expect(bundled(plugin, path, code)).rejects.toThrow(words);
});
