// Failures of the file system, in plain words.
import { writeFileSync } from 'node:fs';
import { InputError, messageOf } from '../base/errors.ts';

const FILE_FAULTS: Record<string, string> = {
  ENOENT: 'no such file or folder',
  ENOTDIR: 'no such file or folder',
  EACCES: 'permission denied',
  EPERM: 'permission denied',
  EEXIST: 'a file is in the way',
  EISDIR: 'it is a folder',
  ELOOP: 'too many links',
};

/** The cause of a failed file operation, without Node's code and system call. */
export function fileFault(error: unknown): string {
  return FILE_FAULTS[(error as NodeJS.ErrnoException).code ?? ''] ?? messageOf(error);
}

export function saveFile(path: string, content: string | Uint8Array): void {
  try {
    writeFileSync(path, content);
  } catch (error) {
    throw new InputError(`cannot write ${path}: ${fileFault(error)}`);
  }
}

/** For `--out`, where `-` is stdout. */
export function saveOrPrint(path: string, content: string | Uint8Array): void {
  if (path === '-') process.stdout.write(content);
  else saveFile(path, content);
}
