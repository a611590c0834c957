import { InputError } from '../base/errors.ts';
import { type Fields, isRecord } from '../base/json.ts';
import { formatBytes } from '../base/quantity.ts';
import { didYouMean } from '../base/suggest.ts';
import { shorten } from '../base/words.ts';
import { groupOf, KINDS } from '../snapshot/kinds.ts';
import type { Resource } from '../snapshot/objects/index.ts';
import { isCheckedKind } from '../snapshot/schemas.ts';
import type { Source, Written } from '../snapshot/sighting.ts';
import { chunksOf, concat } from './bytes/chunks.ts';
import { ENCODING_HINT } from './bytes/sniff.ts';
import { decodeText } from './bytes/text-blocks.ts';
import { DocumentError } from './document-error.ts';
import type { InputFile, InputFolder } from './input.ts';
import { copyOf, type ManifestDocument, manifestDocumentsIn } from './manifest-documents.ts';
import { checkDepth } from './objects/normalize.ts';
import { toResource } from './objects/resource.ts';

export interface ManifestOptions {
  /** Keeps a KubeVirt object with a wrong kind or no name, for a caller that makes a finding of it. */
  keepsFaulty?: boolean;
  /** Passes over a file that never mentions KubeVirt, which then need not be YAML. Finding nothing is no error. */
  skipsUnrelated?: boolean;
  /** No VM will be played through, so its spec is kept only as it was written. */
  isOffline?: boolean;
}

/** Nothing of a Secret is kept, but a file that has only Secrets is not empty. */
type Found = Resource | 'secret';

const MOST_BYTES = 64 * 1024 * 1024;
const MANIFEST_NAME = /\.(?:ya?ml|json)$/i;
/** What a folder holds when its files are only the makings of manifests. */
const BUILDERS: readonly (readonly [RegExp, string])[] = [
  [/(?:^|\/)kustomization\.ya?ml$/, 'kustomize build'],
  [/(?:^|\/)Chart\.yaml$/, 'helm template'],
];

const KUBEVIRT_KINDS = [
  ...KINDS.filter(({ group }) => group === 'kubevirt.io').map(({ kind }) => kind),
  'VirtualMachineInstancePreset',
  'VirtualMachineInstanceReplicaSet',
];

async function textOf({ content }: InputFile): Promise<string> {
  const parts: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of chunksOf(content)) {
    size += chunk.length;
    if (size > MOST_BYTES) throw new InputError(`it is larger than the limit of ${formatBytes(MOST_BYTES)}`);
    parts.push(chunk);
  }
  const text = size === 0 ? '' : decodeText(concat(parts));
  if (text === undefined) throw new InputError(`it is not YAML or JSON text. ${ENCODING_HINT}`);
  return text;
}

/** The server would refuse it. Taken for some other kind, a VM would pass with nothing checked. */
function refuseMistypedKind({ apiVersion, kind }: Record<string, unknown>): void {
  if (groupOf(String(apiVersion)) !== 'kubevirt.io' || KUBEVIRT_KINDS.includes(String(kind).replace(/List$/, '')))
    return;
  if (typeof kind !== 'string') throw new InputError('one of its KubeVirt objects has no kind');
  throw new InputError(`kubevirt.io has no kind "${shorten(kind, 80)}".${didYouMean(kind, KUBEVIRT_KINDS)}`);
}

/** What lacks a kind or a name is still a manifest, if the rest says that it is one to check. */
function standInFor(item: Fields): Fields | undefined {
  const { apiVersion, kind, metadata } = item;
  const hasOwnKind = /^(?:VirtualMachine|KubeVirt$|DataVolume$)/.test(String(kind));
  if (!hasOwnKind && !isCheckedKind(String(apiVersion), String(kind))) return undefined;
  const name = isRecord(metadata) && typeof metadata.name === 'string' && metadata.name;
  return {
    apiVersion,
    kind: typeof kind === 'string' && kind ? kind : 'Object',
    metadata: { name: name || '(no name)' },
  };
}

function withoutSpec(item: Fields): Fields {
  checkDepth(item.spec, 1);
  return { ...item, spec: undefined };
}

function objectsIn({ value, lineOf }: ManifestDocument, source: Source, options: ManifestOptions): Found[] {
  const { keepsFaulty, isOffline } = options;
  const items: unknown = isRecord(value) && String(value.kind).endsWith('List') ? value.items : undefined;
  return (Array.isArray(items) ? items : [value]).flatMap((item: unknown, index): Found[] => {
    if (!isRecord(item)) return [];
    if (item.kind === 'Secret') return keepsFaulty ? ['secret'] : [];
    if (!keepsFaulty) refuseMistypedKind(item);
    const root = Array.isArray(items) ? ['items', index] : [];
    const written: Written = { document: item, lineOf: (path) => lineOf([...root, ...path]) };
    const seen = { origin: { source }, form: 'whole', written } as const;
    const whole = toResource(copyOf(isOffline && item.kind === 'VirtualMachine' ? withoutSpec(item) : item), seen);
    const standIn = whole ? undefined : standInFor(item);
    if (standIn && !keepsFaulty) throw new InputError('one of its objects has no metadata.name');
    const object = whole ?? toResource(standIn, seen);
    // A status in a manifest is left over from an export, and applying it sets none.
    return object ? [Object.assign(object, { status: undefined, seen })] : [];
  });
}

async function readFile(file: InputFile, name: string, options: ManifestOptions): Promise<Found[]> {
  let text = '';
  try {
    text = await textOf(file);
    if (options.skipsUnrelated && !/kubevirt|VirtualMachine|DataVolume/i.test(text)) return [];
    const source = { name };
    return manifestDocumentsIn(text).flatMap((document) => objectsIn(document, source, options));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const hint = text.includes('{{') ? '. If it is a Helm template, pipe `helm template` into -f -' : '';
    const isPlaced = error instanceof DocumentError && error.line !== undefined;
    throw new InputError(`${name}${isPlaced ? `:${error.line}: ${error.reason}` : `: ${error.message}`}${hint}`);
  }
}

async function readFolder(folder: InputFolder, options: ManifestOptions): Promise<Found[]> {
  const files: InputFile[] = [];
  for await (const file of folder.files) if (MANIFEST_NAME.test(file.name)) files.push(file);
  const builder = BUILDERS.find(([pattern]) => files.some(({ name }) => pattern.test(name)))?.[1];
  if (builder) throw new InputError(`${folder.name}: it has to be built first; pipe \`${builder}\` into -f -`);
  const objects: Found[][] = [];
  for (const file of files)
    objects.push(await readFile(file, `${folder.name.replace(/[/\\]$/, '')}/${file.name}`, options));
  return objects.flat();
}

/**
 * The objects that `kubectl apply -f` would send, in order, less Secrets. A namespace that is left out stays unset.
 * Unlike evidence, a manifest is never read in part: any fault is an InputError.
 */
export async function readManifests(
  inputs: readonly (InputFile | InputFolder)[],
  options: ManifestOptions = {},
): Promise<Resource[]> {
  const objects: Found[][] = [];
  for (const input of inputs)
    objects.push(await ('files' in input ? readFolder(input, options) : readFile(input, input.name, options)));
  if (!options.skipsUnrelated && objects.every((found) => found.length === 0))
    throw new InputError(`${inputs.map(({ name }) => name).join(', ')}: no Kubernetes manifests were found there`);
  return objects.flat().filter((found) => found !== 'secret');
}
