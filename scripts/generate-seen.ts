import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { seenCauses } from './seen-causes.ts';

const rows = Object.entries(seenCauses()).map(
  ([id, { version, fix }]) => `  '${id}': { version: '${version}'${fix ? `, fix: '${fix}'` : ''} },`,
);
const lines = [
  '// Written by `npm run generate` from e2e/recordings.',
  "import type { SeenOnKubeVirt } from '../report/manual.ts';",
  '',
  'export const SEEN: Readonly<Partial<Record<string, SeenOnKubeVirt>>> = {',
  ...rows,
  '};',
];
writeFileSync(join(import.meta.dirname, '../src/rules/seen.ts'), `${lines.join('\n')}\n`);
