import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { fieldsBetween, mergePatchBetween, restored } from '../../src/fix/fields.ts';
import { isUndoable, withShownValues } from '../../src/fix/steps.ts';
import { isSameCluster, parseUndoFile, undoFileOf } from '../../src/fix/undo-file.ts';
import { mergePatched } from '../../src/model/changes/edits.ts';

const VERSION_1 = readFileSync(join(import.meta.dirname, 'fixtures/undo-v1.json'), 'utf8');
const stored = JSON.parse(VERSION_1);

function patchStep(object, patch) {
  const after = mergePatched(object, patch);
  const target = { kind: object.kind, namespace: object.metadata.namespace, name: object.metadata.name };
  return { type: 'patch', target, object, patch, fields: withShownValues(fieldsBetween(object, after), object, after) };
}

describe('fields', () => {
  const { map } = fc.letrec((tie) => ({
    value: fc.oneof({ maxDepth: 3 }, fc.nat(2), fc.array(fc.nat(1), { maxLength: 2 }), tie('map')),
    map: fc.dictionary(fc.constantFrom('a', 'b', 'c/d', 'toString'), tie('value'), { noNullPrototype: true }),
  }));

  it('restore any object exactly, through their stored form and a merge patch', () => {
    fc.assert(
      fc.property(map, map, (before, after) => {
        const fields = JSON.parse(JSON.stringify(fieldsBetween(before, after)));
        expect(restored(after, fields)).toEqual(before);
        expect(mergePatched(after, mergePatchBetween(after, before))).toEqual(before);
      }),
      { seed: 1, numRuns: 500 },
    );
  });

  it('keep what others have added beside them', () => {
    const fields = fieldsBetween({ spec: {} }, { spec: { infra: { nodePlacement: {} } } });
    const now = { spec: { infra: { nodePlacement: {}, replicas: 1 } } };
    expect(restored(now, fields)).toEqual({ spec: { infra: { replicas: 1 } } });
  });
});

describe('an undo file', () => {
  it('of version 1 is still what is written, and is read as an editor may save it', () => {
    const { uid } = stored.objects[0];
    const cr = { kind: 'KubeVirt', metadata: { namespace: 'kubevirt', name: 'kubevirt', uid }, spec: {} };
    const deletion = { type: 'delete', target: { kind: 'Job', namespace: 'kubevirt', name: 'kubevirt-job' } };
    const { createdAt, cluster, cause, fix } = stored;
    const steps = [patchStep(cr, { spec: { infra: { nodePlacement: {} } } }), deletion];
    expect(undoFileOf(steps, { createdAt, cluster, cause, fix })).toEqual(stored);
    expect(parseUndoFile(VERSION_1, 'f')).toEqual(stored);
  });

  it('leaves out a list that holds a secret, which is not shown either', () => {
    const volumes = [{ name: 'init', cloudInitNoCloud: { userData: 'hunter2' } }];
    const vm = { kind: 'VirtualMachine', metadata: { name: 'db' }, spec: { template: { spec: { volumes } } } };
    const step = patchStep(vm, { spec: { template: { spec: { volumes: [] } } } });
    expect(isUndoable(step)).toBe(false);
    expect(JSON.stringify([undoFileOf([step], {}), step.fields.map(({ shown }) => shown)])).not.toContain('hunter2');
  });

  const withObject = (changed) => JSON.stringify({ ...stored, objects: [{ ...stored.objects[0], ...changed }] });
  const withPath = (...path) => withObject({ fields: [{ path, after: [], madeParents: 0 }] });
  it.each([
    ['', 'is not an undo file'],
    [VERSION_1.slice(0, 200), 'is not an undo file'],
    [JSON.stringify({ ...stored, version: 2 }), 'needs a newer virtwhy'],
    [withObject({ uid: undefined }), 'damaged at objects.0.uid'],
    [withObject({ kind: 'PersistentVolume' }), 'no fix does that'],
    [withPath('metadata', 'finalizers'), 'no fix does that'],
    [withPath('spec'), 'no fix does that'],
    [withPath('spec', 'uninstallStrategy'), 'no fix does that'],
  ])('is refused where it is damaged or would do harm (%#)', (text, words) => {
    expect(() => parseUndoFile(text, 'f')).toThrow(words);
  });

  it('knows a cluster by its uid, and by its address only without one', () => {
    expect(isSameCluster({ uid: 'a', server: 'x' }, { uid: 'b', server: 'x' })).toBe(false);
    expect(isSameCluster({ uid: 'a', server: 'x' }, { uid: 'a', server: 'y' })).toBe(true);
    expect(isSameCluster({ server: 'x' }, { uid: 'a', server: 'y' })).toBe(false);
  });
});
