import * as z from 'zod/mini';
import { InputError } from '../base/errors.ts';
import { isRecord, tryParseJson } from '../base/json.ts';
import type { MergePatch } from '../model/changes/actions.ts';
import { editHazard } from '../model/changes/data-loss.ts';
import { pathText } from './fields.ts';
import { isUndoable, type Step, stepName } from './steps.ts';

const FORMAT = 'virtwhy-undo';
const VERSION = 1;
const DEEPEST_PATH = 40;

const name = z.string().check(z.minLength(1));

const identitySchema = z.object({
  /** Of the namespace kube-system, where the user may read that. */
  uid: z.optional(name),
  server: name,
  /** Only to be shown: the same name can stand for another cluster tomorrow. */
  context: z.optional(z.string()),
});

const fieldSchema = z
  .object({
    path: z.array(z.string()).check(z.minLength(1), z.maxLength(DEEPEST_PATH)),
    before: z.optional(z.unknown()),
    after: z.optional(z.unknown()),
    madeParents: z.int().check(z.nonnegative()),
  })
  .check(z.refine(({ path, madeParents }) => madeParents < path.length));

const undoSchema = z.object({
  format: z.literal(FORMAT),
  version: z.literal(VERSION),
  createdAt: z.string(),
  cluster: identitySchema,
  cause: z.string(),
  fix: z.string(),
  objects: z.array(
    z.object({ kind: name, namespace: z.optional(name), name, uid: name, fields: z.array(fieldSchema) }),
  ),
  notUndoable: z.array(z.string()),
});

export type ClusterIdentity = z.infer<typeof identitySchema>;
/** A stored format: files of every earlier version must stay readable. */
export type UndoFile = z.infer<typeof undoSchema>;

export function undoFileOf(
  steps: readonly Step[],
  about: Pick<UndoFile, 'createdAt' | 'cluster' | 'cause' | 'fix'>,
): UndoFile {
  const objects = steps.flatMap((step) => {
    if (step.type !== 'patch' || !isUndoable(step)) return [];
    const { kind, namespace, name: objectName } = step.target;
    const fields = step.fields.map(({ path, before, after, madeParents }) => ({ path, before, after, madeParents }));
    return [{ kind, namespace, name: objectName, uid: step.object.metadata.uid ?? '', fields }];
  });
  const notUndoable = steps.filter((step) => !isUndoable(step)).map(stepName);
  return { format: FORMAT, version: VERSION, ...about, objects, notUndoable };
}

/** A file may have been edited, so it is held to the same limits as a fix. */
function refuseHazards({ objects }: UndoFile, source: string): void {
  for (const { kind, namespace, name: objectName, fields } of objects) {
    const target = { kind, namespace, name: objectName };
    const isOwnField = ([top, second]: readonly string[]): boolean =>
      second !== undefined && (top === 'spec' || (top === 'metadata' && /^(?:labels|annotations)$/.test(second)));
    const foreign = fields.find(({ path }) => !isOwnField(path));
    const hazard = foreign
      ? `changes ${pathText(foreign.path)}`
      : editHazard({ type: 'merge-patch', target, patch: fields as unknown as MergePatch });
    if (hazard) throw new InputError(`${source} ${hazard}; no fix does that`);
  }
}

export function parseUndoFile(text: string, source: string): UndoFile {
  const value = tryParseJson(text);
  if (!isRecord(value) || value.format !== FORMAT) throw new InputError(`${source} is not an undo file of virtwhy`);
  if (typeof value.version === 'number' && value.version > VERSION)
    throw new InputError(`${source} is an undo file of version ${value.version}, which needs a newer virtwhy`);
  const { data, error } = undoSchema.safeParse(value);
  if (!data) throw new InputError(`${source} is damaged at ${error.issues[0]?.path.join('.')}`);
  refuseHazards(data, source);
  return data;
}

/** An address can be reused, as a port on localhost often is, so it decides only where a uid is missing. */
export function isSameCluster(a: ClusterIdentity, b: ClusterIdentity): boolean {
  return a.uid && b.uid ? a.uid === b.uid : a.server === b.server;
}

export function clusterName({ context, server }: ClusterIdentity): string {
  return context ? `${context} (${server})` : server;
}
