// Stands in for the user's editor under `kubectl edit`: makes the scenario's change to the file that it is given.
import { readFileSync, writeFileSync } from 'node:fs';
import { load } from 'js-yaml';
import { changedObject } from '../src/model/changes/edits.ts';

const [path = ''] = process.argv.slice(2);
const patch = JSON.parse(process.env['EDIT'] ?? '');
const target = { kind: '', name: '' };
const change = Array.isArray(patch)
  ? ({ type: 'json-patch', target, operations: patch } as const)
  : ({ type: 'merge-patch', target, patch } as const);
writeFileSync(path, JSON.stringify(changedObject(load(readFileSync(path, 'utf8')), change)));
