import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect, it } from 'vitest';
import { loadUndoFile, saveUndoFile } from '../../src/cli/fix/undo-store.ts';
import { undoFileOf } from '../../src/fix/undo-file.ts';
import { folderForTest } from '../support/files.ts';

const FILE = undoFileOf([], { createdAt: '2026-01-01T12:00:00Z', cluster: { server: 'a' }, cause: 'b', fix: 'c' });

it('makes a missing folder for the undo file, which only the user can read', () => {
  const folder = join(folderForTest(), 'undo', 'prod');
  const path = saveUndoFile(FILE, folder);
  expect(readdirSync(folder)).toEqual([basename(path)]);
  expect(JSON.parse(readFileSync(path, 'utf8'))).toEqual(FILE);
  expect([statSync(folder).mode & 0o777, statSync(path).mode & 0o777]).toEqual([0o700, 0o600]);
});

it.each(['utf8', 'utf16le'] as const)('reads an undo file that Windows has saved as %s', (encoding) => {
  const path = join(folderForTest(), 'undo.json');
  writeFileSync(path, `\uFEFF${JSON.stringify(FILE, undefined, 2).replaceAll('\n', '\r\n')}`, encoding);
  expect(loadUndoFile(path)).toEqual(FILE);
});

it('says so when a file has the name of the folder', () => {
  const folder = join(folderForTest(), 'undo');
  writeFileSync(folder, '');
  expect(() => saveUndoFile(FILE, folder)).toThrow('a file is in the way; give --undo-dir another folder');
});
