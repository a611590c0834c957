// Makes catalogue entries of a site's rule files. It brings zod and re2js, so a front loads it only when it has a file.
import { InputError, messageOf } from '../base/errors.ts';
import { printable } from '../base/words.ts';
import { type Flaw, flawsOf } from '../rules/format/check.ts';
import { compile } from '../rules/format/compile.ts';
import { commandTextOf } from '../rules/format/manual.ts';
import type { CauseData } from '../rules/format/schema.ts';
import type { Entry } from '../rules/kit/rule.ts';
import { type Opened, openDocument } from './document.ts';
import { OUTSIDE_LIMITS, type OutsideFile } from './files.ts';
import { RULE_FILE, type RuleFileData } from './formats.ts';
import { LinearPatterns } from './linear-patterns.ts';

export interface Example {
  expected: 'fires' | 'quiet';
  text: string;
  /** `file:line`. */
  place: string;
}

export interface OutsideEntry extends Entry {
  /** `file:line`. */
  place: string;
  examples: readonly Example[];
}

const PATTERN_FIELDS = ['regex', 'unless', 'whenSeen', 'unlessSeen'] as const;

function patternFlaws({ match }: CauseData, patterns: LinearPatterns): Flaw[] {
  return match.flatMap((wording, index) =>
    PATTERN_FIELDS.flatMap((field) => {
      try {
        if (wording[field] !== undefined) patterns.patternOf(wording[field]);
        return [];
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        return [{ path: ['match', index, field], message: messageOf(error) }];
      }
    }),
  );
}

/** A command is printed as it was written, so it must be what it looks like. Other texts are cleaned when shown. */
function hiddenCharacterFlaws(cause: CauseData): Flaw[] {
  return (['fixes', 'next'] as const).flatMap((field) =>
    (cause[field] ?? []).flatMap(({ run = [] }, step) =>
      run.flatMap((item, index) => {
        const command = commandTextOf(item) ?? '';
        const message = 'a command cannot hold a tab, a control character or an invisible one';
        return printable(command) === command ? [] : [{ path: [field, step, 'run', index], message }];
      }),
    ),
  );
}

function entryOf(file: Opened<RuleFileData>, cause: CauseData, index: number, patterns: LinearPatterns): OutsideEntry {
  const at = ['causes', index];
  const [flaw] = [...patternFlaws(cause, patterns), ...flawsOf(cause), ...hiddenCharacterFlaws(cause)];
  if (flaw) throw file.errorOf({ ...flaw, path: [...at, ...flaw.path] });
  const examples = (['fires', 'quiet'] as const).flatMap((expected) =>
    (cause.examples?.[expected] ?? []).map((text, position) => ({
      expected,
      text,
      place: file.placeOf([...at, 'examples', expected, position]),
    })),
  );
  const family = file.data.name;
  const rule = compile({ ...cause, id: `${family}/${cause.id}` }, patterns.patternOf);
  return { ...rule, family, isOutside: true, place: file.placeOf(at), examples };
}

/** Throws an InputError that names the file, the line and the reason. Several files may share a name. */
export function readRuleFiles(files: readonly OutsideFile[]): OutsideEntry[] {
  const { ruleFiles, totalBytes, causes } = OUTSIDE_LIMITS;
  if (files.length > ruleFiles) throw new InputError(`there are more rule files than the limit of ${ruleFiles}`);
  const patterns = new LinearPatterns();
  const entries = new Map<string, OutsideEntry>();
  let size = 0;
  for (const file of files) {
    const opened = openDocument(file, RULE_FILE);
    const passes = (limit: string): InputError =>
      opened.errorOf({ path: ['causes'], message: `with these, the rule files pass the limit of ${limit}` });
    if ((size += Math.max(opened.size, file.content.length)) > totalBytes) throw passes(`${totalBytes / 1e6} MB`);
    if (entries.size + opened.data.causes.length > causes) throw passes(`${causes} causes`);
    for (const [index, cause] of opened.data.causes.entries()) {
      const entry = entryOf(opened, cause, index, patterns);
      const twin = entries.get(entry.id);
      if (twin)
        throw opened.errorOf({ path: ['causes', index, 'id'], message: `${twin.place} has ${twin.id} already` });
      entries.set(entry.id, entry);
    }
  }
  return [...entries.values()];
}
