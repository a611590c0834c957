// Collects the flaws of one manifest, and holds the kinds of check that recur.
import { isRecord } from '../../base/json.ts';
import { didYouMean } from '../../base/suggest.ts';
import { eitherOf, listOf, sentences } from '../../base/words.ts';
import type { CauseId } from '../../rules/ids.ts';
import { type Fix, setFeatureGate } from '../../rules/kit/index.ts';
import type { Resource } from '../../snapshot/objects/index.ts';
import type { Field } from './field.ts';
import type { Flaw, Outcome } from './flaw.ts';
import type { Setting } from './setting.ts';

export interface Detail extends Partial<
  Pick<Flaw, 'check' | 'explanation' | 'isUnsure' | 'restsOnOthers' | 'severity'>
> {
  id?: CauseId;
  fix?: string | Fix;
}

/** A pool makes VMs, a VM makes an instance, and that gets a pod. Each is admitted in turn, and by more rules. */
const STAGES = ['template', 'vm', 'instance', 'pod'] as const;
export type Stage = (typeof STAGES)[number];

const OWN_STAGE: Readonly<Record<string, Stage>> = {
  VirtualMachinePool: 'template',
  VirtualMachineInstanceReplicaSet: 'template',
  VirtualMachine: 'vm',
};
const PLACEHOLDER = /\$\{\w/;
const UNFILLED = 'It holds a ${…}, which is fine if Flux or another tool fills that in first.';
export const GIVE_THE_CR = 'To have this settled, give the KubeVirt CR with the manifests.';

interface Mode {
  stage?: Stage;
  isMuted?: boolean;
  detail?: Detail;
}

const PLAIN: Mode = { stage: undefined, isMuted: undefined, detail: undefined };

export class Checker {
  declare readonly object: Resource;
  declare readonly setting: Setting;
  declare readonly flaws: Flaw[];
  declare private readonly mode: Mode;

  constructor(object: Resource, setting: Setting, flaws: Flaw[], mode: Mode = PLAIN) {
    this.object = object;
    this.setting = setting;
    this.flaws = flaws;
    this.mode = mode;
  }

  /** For rules that only a later stage applies. If that is not the manifest's own, it is accepted and then stalls. */
  at(stage: Stage): Checker {
    return this.#with(stage, this.mode.isMuted, this.mode.detail);
  }

  /** For rules that the releases from v1.`first` have, up to v1.`last`. */
  since(first: number, last = Infinity): Checker {
    const { minor } = this.setting;
    return minor >= first && minor <= last ? this : this.#with(this.mode.stage, true, this.mode.detail);
  }

  /** Gives each flaw these details, unless it has its own. */
  with(detail: Detail): Checker {
    const { stage, isMuted, detail: above } = this.mode;
    return this.#with(stage, isMuted, above ? { ...above, ...detail } : detail);
  }

  refuse(field: Field, title: string, detail?: Detail): void {
    const own = STAGES.indexOf(OWN_STAGE[this.object.kind] ?? 'instance');
    this.#add(field, title, STAGES.indexOf(this.mode.stage ?? 'template') > own ? 'stalls' : 'refused', detail);
  }

  /** For what nothing upstream checks, and keeps the VM from ever being ready. */
  stall(field: Field, title: string, detail: Detail): void {
    this.#add(field, title, 'stalls', { check: 'mistakes', ...detail });
  }

  /** For what nothing upstream checks, and lets the VM run. */
  warn(field: Field, title: string, detail: Detail): void {
    this.#add(field, title, 'misbehaves', { check: 'mistakes', severity: 'warning', ...detail });
  }

  /** An empty text is unset, unless the field is a pointer in Go: then pass `isEmptyWrong`. */
  oneOf(field: Field, allowed: readonly string[], isEmptyWrong = false): void {
    if (!field.isSet || (field.value === '' && !isEmptyWrong) || allowed.includes(field.text)) return;
    this.refuse(field, `${field.label} cannot be ${field.shown}.${didYouMean(field.text, allowed)}`, {
      fix: `Use ${eitherOf(allowed)}`,
    });
  }

  needs(field: Field): void {
    if (!field.isSet || field.value === '') this.refuse(field, `${field.label} must be set.`);
  }

  inRange(field: Field, least: number, most: number): void {
    if (field.number < least || field.number > most)
      this.refuse(field, `${field.label} is ${field.number}, and must be from ${least} to ${most}.`);
  }

  atMostOne(field: Field, keys: readonly string[]): Field[] {
    const values = isRecord(field.value) ? field.value : {};
    const given: Field[] = [];
    for (const key in values) if (keys.includes(key) && (values[key] ?? '') !== '') given.push(field.child(key));
    if (given[1])
      this.refuse(
        given[1],
        `${field.label} sets ${listOf(given.map(({ key }) => String(key)))}, which exclude each other.`,
        {
          fix: 'Keep one of them',
        },
      );
    return given;
  }

  exactlyOne(field: Field, keys: readonly string[], what: string): Field[] {
    const given = this.atMostOne(field, keys);
    if (given.length > 0) return given;
    const empty = field.entries.find(({ key, value }) => value === null && keys.includes(String(key)));
    this.refuse(empty ?? field, `${field.label} has no ${what}.`, {
      fix: empty
        ? `Write \`${empty.key}: {}\`, or indent its fields: a key with no value is dropped`
        : `Add ${eitherOf(keys)}`,
    });
    return [];
  }

  /** Of items that are told apart by their names. */
  distinctNames(items: readonly Field[], what: string): void {
    if (items.length > 1)
      this.distinct(
        items.map((item) => item.child('name')),
        `${what} have the name`,
      );
  }

  distinct(fields: readonly Field[], what: string): void {
    if (fields.length < 2) return;
    const seen = new Set<unknown>();
    for (const field of fields) {
      if (seen.has(field.value)) this.refuse(field, `Two ${what} ${field.shown}.`, { fix: 'Give each its own' });
      if (field.isSet) seen.add(field.value);
    }
  }

  /** Any one of the gates will do. */
  needsGate(field: Field, gate: string, ...others: string[]): void {
    if (this.mode.isMuted) return;
    const states = [gate, ...others].map((name) => this.setting.isGateOn(name));
    if (states.includes(true)) return;
    const isUnsure = states.includes(undefined);
    const title = 'Turn the gate on, if you want this feature on the whole cluster';
    this.refuse(field, `${field.label} needs the feature gate ${gate}, which is off${isUnsure ? ' by default' : ''}.`, {
      id: 'feature-gate-disabled',
      restsOnOthers: true,
      ...(isUnsure
        ? {
            isUnsure,
            severity: 'warning',
            explanation: GIVE_THE_CR,
            fix: `See that the KubeVirt CR lists ${gate} in featureGates`,
          }
        : { fix: { title, risk: 'manual', actions: [setFeatureGate(this.setting.snapshot, gate, true)] } }),
    });
  }

  #with(stage: Stage | undefined, isMuted: boolean | undefined, detail: Detail | undefined): Checker {
    return new Checker(this.object, this.setting, this.flaws, { stage, isMuted, detail });
  }

  #consequenceOf(outcome: Outcome): string {
    const { kind } = this.object;
    if (outcome === 'refused') return `The API server would refuse this ${kind}.`;
    return `The API server would accept this ${kind}, but ${OWN_STAGE[kind] === 'template' ? 'its VMs' : 'it'} would never start.`;
  }

  #add(field: Field, title: string, outcome: Outcome, given?: Detail): void {
    if (this.mode.isMuted) return;
    const {
      id = this.object.apiVersion === 'v1' ? 'manifest-rejected' : 'vm-spec-invalid',
      check = 'admission',
      severity = 'error',
      fix,
      ...detail
    } = { ...this.mode.detail, ...given };
    const isUnfilled = PLACEHOLDER.test(field.text) && id !== 'cloud-init-header-missing';
    this.flaws.push({
      ...detail,
      id,
      check,
      object: this.object,
      path: field.path,
      outcome,
      severity: isUnfilled ? 'warning' : severity,
      isUnsure: detail.isUnsure || isUnfilled,
      title,
      explanation: sentences(detail.explanation ?? this.#consequenceOf(outcome), isUnfilled && UNFILLED),
      fixes: typeof fix === 'string' ? [{ title: fix, risk: 'manual' }] : [fix ?? []].flat(),
    });
  }
}
