import { randomUUID } from 'node:crypto';
import { chmodSync, existsSync, linkSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

export type FileContent = string | Uint8Array;

/** Unlike a rename, a link fails if the name has been taken in the meantime. */
function nameIfFree(draft: string, path: string): void {
  try {
    linkSync(draft, path);
  } catch (error) {
    // FAT and some network shares have no links.
    if ((error as NodeJS.ErrnoException).code === 'EEXIST' || existsSync(path)) throw error;
    renameSync(draft, path);
  }
}

/** The file gets its name only once all of it is on disk, so a failure leaves what was there before. */
export function writeWhole(
  path: string,
  content: FileContent,
  { mode, replace = false }: { mode?: number; replace?: boolean } = {},
): void {
  const draft = join(dirname(path), `.virtwhy-${randomUUID()}.tmp`);
  try {
    writeFileSync(draft, content, { mode, flag: 'wx', flush: true });
    if (!replace) return nameIfFree(draft, path);
    // The umask must not change the mode of the file that is replaced.
    if (mode !== undefined) chmodSync(draft, mode);
    renameSync(draft, path);
  } finally {
    rmSync(draft, { force: true });
  }
}
