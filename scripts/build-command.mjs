// Bundles the command as CommonJS, since only that can have a code cache on Node 20, in parts that load on demand.
// esbuild splits only ES modules, so this is rolldown's work.
import { chmodSync, mkdirSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { build } from 'esbuild';
import { rolldown } from 'rolldown';
import { noticesOf, ROOT } from './notices.mjs';
import { lazyManuals, noChildProcess } from './rewrites.mjs';

/** ASCII is read several times faster. In strings, patterns and comments alike, an escape means the same. */
function asAscii(code) {
  return code.replace(/[\u0080-\uffff]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

async function partsOfCommand() {
  const bundle = await rolldown({
    cwd: ROOT,
    input: 'src/cli/main.ts',
    platform: 'node',
    moduleTypes: { '.sh': 'text', '.zsh': 'text', '.ps1': 'text' },
    plugins: [lazyManuals(), noChildProcess()],
    // The page stays in a file of its own, so that other commands need not load it.
    transform: { target: 'node20.19', define: { BUILT_PAGE: 'assets.page' } },
  });
  const { output } = await bundle.generate({
    format: 'cjs',
    strict: true,
    entryFileNames: '[name]-[hash].js',
    dynamicImportInCjs: false,
    comments: false,
    // Names stay, for the stack trace in a bug report.
    minify: { compress: true, mangle: false },
    codeSplitting: { groups: [{ name: 'start', tags: ['$initial'] }] },
  });
  return output;
}

/** Gives the licence notices of what went in. */
export async function buildCommand(dist) {
  const parts = await partsOfCommand();
  mkdirSync(join(dist, 'cli'));
  for (const { fileName, code } of parts) {
    // The launcher passes these three.
    writeFileSync(join(dist, 'cli', fileName), `(function (require, exports, assets) {${asAscii(code)}\n})`);
  }
  const launcher = join(dist, 'virtwhy.js');
  await build({
    entryPoints: [join(ROOT, 'src/cli/launcher.ts')],
    outfile: launcher,
    bundle: true,
    format: 'cjs',
    platform: 'node',
    define: { FIRST_PART: JSON.stringify(`./${parts.find(({ isEntry }) => isEntry).fileName}`) },
  });
  chmodSync(launcher, 0o755);
  return noticesOf(parts.flatMap(({ moduleIds }) => moduleIds.map((id) => relative(ROOT, id))));
}
