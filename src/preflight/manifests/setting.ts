// What manifests are judged against: a release, its schemas, and the cluster and other manifests as far as they are known.
import { cached } from '../../base/collections.ts';
import { parseVersion } from '../../base/version.ts';
import { isGateOn } from '../../model/feature-gates.ts';
import { installationOf } from '../../model/installation.ts';
import { NEWEST_KNOWN } from '../../model/releases.ts';
import type { Schemas, Shape } from '../../snapshot/schemas.ts';
import type { Snapshot } from '../../snapshot/snapshot.ts';
import { Field } from './field.ts';
import data from './schemas.json' with { type: 'json' };

const STORED = data as unknown as { sets: Record<string, Schemas['kinds']>; shapes: Shape[] };

export const NEWEST_MINOR = parseVersion(NEWEST_KNOWN)?.minor ?? 0;

export const MINORS = Array.from({ length: NEWEST_MINOR + 1 }, (_, minor) => minor);

export const NEWEST_RELEASE = `v1.${NEWEST_MINOR}.0`;

export function schemasOf(minor: number): Schemas {
  return { shapes: STORED.shapes, kinds: { ...STORED.sets['common'], ...STORED.sets[`v1.${minor}`] } };
}

export class Setting {
  /** Of KubeVirt 1.x. The nearest that is known stands in for others. */
  readonly minor: number;
  /** Whether the release is one of those that are known. */
  readonly isKnown: boolean;
  readonly schemas: Schemas;
  /** `spec.configuration` of the KubeVirt CR. Unset where no CR was seen. */
  readonly configuration?: Field;
  readonly #gates = new Map<string, boolean | undefined>();

  constructor(
    /** With the settings among the manifests applied, and the release as its plan's. */
    readonly snapshot: Snapshot,
    /** Those of the cluster, which count where it has them. */
    readonly served?: Schemas,
  ) {
    const { major = 1, minor = NEWEST_MINOR } = parseVersion(snapshot.contents.plan?.version) ?? {};
    this.minor = major === 0 ? 0 : Math.min(minor, NEWEST_MINOR);
    this.isKnown = major === 1 && minor <= NEWEST_MINOR;
    this.schemas = schemasOf(this.minor);
    const { object } = installationOf(snapshot);
    if (object?.seen.form === 'whole') this.configuration = new Field(object.spec?.configuration);
  }

  get release(): string {
    return `KubeVirt v1.${this.minor}`;
  }

  /** Undefined for a gate that is off by default, where no CR was seen. */
  isGateOn(gate: string): boolean | undefined {
    return cached(this.#gates, gate, () => isGateOn(this.snapshot, gate) || (this.configuration ? false : undefined));
  }

  /** Whether vmRolloutStrategy is LiveUpdate, under which virt-api checks memory in another way. */
  get updatesLive(): boolean {
    const chosen = this.configuration?.at('vmRolloutStrategy').text;
    const isOffered = this.minor >= 5 || this.isGateOn('VMLiveUpdateFeatures') === true;
    return isOffered && (chosen ? chosen === 'LiveUpdate' : this.minor >= 6);
  }
}
