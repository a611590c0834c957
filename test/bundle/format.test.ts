import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { unpackTar } from 'modern-tar';
import { gunzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { writeBundle } from '../../src/bundle/write-bundle.ts';
import { read } from '../../src/read/read.ts';
import { elapsedSince } from '../../src/snapshot/sighting.ts';
import { tgz } from '../read/support.ts';

// Bundles of this version are attached to issues for ever. Never edit the fixture: add one for a new version.
const VERSION_1 = readFileSync(join(import.meta.dirname, 'fixtures/version-1.jsonl'), 'utf8');

describe('a bundle of version 1', () => {
  it('gives back sightings, listings, gaps and "now"', async () => {
    const snapshot = await read(await tgz({ 'virtwhy-bundle/snapshot.jsonl': VERSION_1 }));
    const [db] = snapshot.all('VirtualMachine');
    expect(elapsedSince(db, db.metadata.creationTimestamp)).toBe(3_600_000);
    expect(snapshot.all('Pod')[0].seen).toEqual({
      origin: { source: { name: 'paste.txt' }, line: 2, span: [40, 80] },
      form: 'table',
      shown: ['status.phase'],
      cells: { STATUS: 'Pending' },
      age: 60_000,
    });
    expect(snapshot.isAbsent({ kind: 'PersistentVolumeClaim', namespace: 'shop', name: 'disk' })).toBe(true);
    expect(snapshot.isComplete('Pod', 'shop')).toBe(false);
    expect(snapshot.contents).toMatchObject({
      logs: [{ pod: { name: 'virt-handler-b4n8q' }, previous: true, lines: [{ text: 'panic: no disk' }] }],
      lines: [{ text: 'It never starts.', voice: 'prose' }],
      hosts: [{ hostname: 'n1', linux: { kvm: { exists: false } } }],
      gaps: [{ what: 'nodes', why: 'forbidden', kind: 'Node' }],
      cluster: { kubernetesVersion: 'v1.33.1', unservedKinds: ['DataVolume'] },
    });
  });

  it('is what is written today, but for the line on which no finding rests', async () => {
    const [entry] = await unpackTar(gunzipSync(await writeBundle(await read(VERSION_1))));
    const records = (text) =>
      text
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line));
    expect(entry.header.name).toBe('virtwhy-bundle/snapshot.jsonl');
    expect(records(new TextDecoder().decode(entry.data))).toEqual(records(VERSION_1).filter(({ line }) => !line));
  });

  it('claims nothing complete once it is cut, and says so', async () => {
    for (const end of [VERSION_1.indexOf('{"log"'), VERSION_1.indexOf('{"log"') + 9]) {
      const { objects, listings, gaps } = (await read(VERSION_1.slice(0, end))).contents;
      expect([objects.length, listings.length, gaps.length]).toEqual([2, 0, 1]);
    }
  });
});

it('refuses a bundle of a later version', async () => {
  await expect(read(VERSION_1.replace(':1,', ':2,'))).rejects.toThrow('reads bundles of version 1, not 2; upgrade it');
});
