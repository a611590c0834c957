import { randomBytes } from 'node:crypto';
import { mkdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '../../base/errors.ts';
import { parseUndoFile, type UndoFile } from '../../fix/undo-file.ts';
import { decodeText } from '../../read/bytes/text-blocks.ts';
import { fileFault } from '../files.ts';
import { jsonText } from '../output.ts';
import { writeWhole } from '../save/write-whole.ts';

const LARGEST_FILE = 32 * 1024 * 1024;

/** Under a new name each time, so that running an interrupted fix again keeps the record of its first half. */
export function saveUndoFile(file: UndoFile, folder: string): string {
  const time = file.createdAt.replaceAll(/[-:]/g, '');
  const path = join(folder, `virtwhy-undo-${time}-${randomBytes(3).toString('hex')}.json`);
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    writeWhole(path, jsonText(file), { mode: 0o600 });
    return path;
  } catch (error) {
    throw new InputError(`cannot save the undo file in ${folder}: ${fileFault(error)}; give --undo-dir another folder`);
  }
}

function textOf(path: string): string {
  try {
    if (statSync(path).size > LARGEST_FILE) throw new Error('it is too large to be an undo file');
    return decodeText(readFileSync(path)) ?? '';
  } catch (error) {
    throw new InputError(`cannot read ${path}: ${fileFault(error)}`);
  }
}

export function loadUndoFile(path: string): UndoFile {
  return parseUndoFile(textOf(path), path);
}
