// The documents of a manifest file. Their lines are worked out only for a document that has a finding.
import { once } from '../base/collections.ts';
import { tryParseJson } from '../base/json.ts';
import type { FieldPath } from '../snapshot/sighting.ts';
import { DocumentError } from './document-error.ts';
import { LIMITS } from './limits.ts';
import { parseBlockYaml } from './split/block-yaml.ts';
import { jsonExtent } from './text/json-extent.ts';
import { YamlLines } from './yaml-lines.ts';
import { parseYamlDocuments } from './yaml.ts';

export interface ManifestDocument {
  value: unknown;
  lineOf: (path: FieldPath) => number;
}

/** As `jq` prints several. */
function jsonValuesIn(text: string): string[] | undefined {
  const parts: string[] = [];
  const opening = /\s*\{\s*"/y;
  let start = 0;
  while (opening.test(text)) {
    const { end } = jsonExtent(text, start);
    parts.push(text.slice(start, end));
    opening.lastIndex = start = end;
  }
  return parts.length > 1 && text.slice(start).trim() === '' ? parts : undefined;
}

/** Joined, they are the text again. kubectl too cuts a file at each `---` before it parses any of it. */
function partsOf(text: string): string[] {
  if (/^\s*\{/.test(text)) return jsonValuesIn(text) ?? text.split(/^(?=---\s)/m);
  return /^%(?:YAML|TAG) /m.test(text) ? [text] : text.split(/^(?=---\s)/m);
}

function lineBreaksIn(text: string): number {
  return text.match(/\r\n?|\n/g)?.length ?? 0;
}

function documentsOf(part: string, firstLine: () => number): ManifestDocument[] {
  const located = once(() => {
    const lines = new YamlLines();
    try {
      return { lines, values: parseYamlDocuments(part, lines.listen) };
    } catch (error) {
      // JSON may repeat a key, and YAML may not.
      if (error instanceof DocumentError) return undefined;
      throw error;
    }
  });
  const only = /^\s*\{/.test(part) ? tryParseJson(part) : parseBlockYaml(part);
  return (only ? [only] : parseYamlDocuments(part)).map((value, index) => ({
    value,
    lineOf: (path) => firstLine() - 1 + (located()?.lines.lineOf(located()?.values[index], path) ?? 1),
  }));
}

/** Throws a DocumentError, with its line in the whole text. */
export function manifestDocumentsIn(text: string): ManifestDocument[] {
  const parts = partsOf(text);
  const firstLines = once(() => {
    let line = 1;
    return [1, ...parts.map((part) => (line += lineBreaksIn(part)))];
  });
  return parts.flatMap((part, index) => {
    const firstLine = (): number => firstLines()[index] ?? 1;
    try {
      return documentsOf(part, firstLine);
    } catch (error) {
      throw error instanceof DocumentError && error.line !== undefined ? error.from(firstLine()) : error;
    }
  });
}

/** Several times faster than structuredClone. */
export function copyOf(value: unknown, depth = 0): unknown {
  if (typeof value !== 'object' || value === null) return value;
  if (depth > LIMITS.nesting) throw DocumentError.tooDeep();
  if (Array.isArray(value)) return value.map((item) => copyOf(item, depth + 1));
  const copy: Record<string, unknown> = { ...value };
  for (const key in copy) if (typeof copy[key] === 'object') copy[key] = copyOf(copy[key], depth + 1);
  return copy;
}
