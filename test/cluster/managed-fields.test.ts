import { expect, it } from 'vitest';
import { withoutManagedFields } from '../../src/cluster/managed-fields.ts';

const entry = (key: string) => ({ manager: 'kubelet', fieldsType: 'FieldsV1', fieldsV1: { [key]: { '.': {} } } });
const trimmed = (value: object) => JSON.parse(withoutManagedFields(JSON.stringify(value)));

it.each(['f:spec', 'k:{"name":"a}]"}', 'v:["\\"]', 'f:a\\'])('drops managed fields with the key %s', (key) => {
  const item = (managedFields: unknown) => ({ metadata: { name: 'a', managedFields, uid: '1' }, spec: { ports: [1] } });
  expect(trimmed({ items: [item([entry(key), entry(key)]), item([])] })).toEqual({ items: [item(null), item(null)] });
});

it('leaves those in a text, and fields of a similar name', () => {
  const applied = JSON.stringify({ name: 'a', managedFields: [entry('f:spec')] });
  const object = { annotations: { applied, managedFields: '[]' }, 'a,"managedFields': [1], unmanagedFields: [2] };
  expect(trimmed(object)).toEqual(object);
});

it('does not mend an answer that was cut short', () => {
  const cut = JSON.stringify({ managedFields: [entry('k:{"a":"]"}')] }).slice(0, -3);
  expect(withoutManagedFields(cut)).toBe(cut);
});
