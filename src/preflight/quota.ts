// Follows the ResourceQuota admission plugin. Quotas with scopes are left out.
import { cached } from '../base/collections.ts';
import { formatResource, parseQuantity } from '../base/quantity.ts';
import { isAtLeast } from '../base/version.ts';
import { classNameOf } from '../model/binding/classes.ts';
import { isGateOn } from '../model/feature-gates.ts';
import { installationOf } from '../model/installation.ts';
import { type Amounts, amountsOf, limitsOf, requestsOf } from '../model/placement/index.ts';
import { addAmounts } from '../model/placement/requests.ts';
import type { PersistentVolumeClaim, Pod, ResourceQuota } from '../snapshot/objects/index.ts';
import type { Snapshot } from '../snapshot/snapshot.ts';

const COUNTED_LIMITS = ['cpu', 'memory'];

export function isScoped({ spec }: ResourceQuota): boolean {
  return Boolean(spec?.scopes?.length || spec?.scopeSelector);
}

export function podUsage({ spec }: Pod): Amounts {
  return new Map([
    ['pods', 1],
    ['count/pods', 1],
    ...[...requestsOf(spec)].flatMap(([name, amount]) => [
      [name, amount] as const,
      [`requests.${name}`, amount] as const,
    ]),
    ...[...limitsOf(spec)].map(([name, amount]) => [`limits.${name}`, amount] as const),
  ]);
}

export function claimUsage(claim: PersistentVolumeClaim): Amounts {
  const size = parseQuantity(claim.spec?.resources?.requests?.['storage']) ?? 0;
  const prefixes = ['', `${classNameOf(claim)}.storageclass.storage.k8s.io/`];
  return new Map(
    prefixes.flatMap((prefix) => [
      [`${prefix}persistentvolumeclaims`, 1] as const,
      [`${prefix}requests.storage`, size] as const,
    ]),
  );
}

/** Keeps count of what the quotas have left as objects come and go. */
export class Ledger {
  readonly #used = new Map<ResourceQuota, Amounts>();

  constructor(readonly snapshot: Snapshot) {}

  quotasIn(namespace: string | undefined): ResourceQuota[] {
    return this.snapshot
      .all('ResourceQuota')
      .filter((quota) => quota.metadata.namespace === namespace && !isScoped(quota));
  }

  /** What the API server would answer, if the usage does not fit. */
  refusal(namespace: string | undefined, usage: Amounts): string | undefined {
    for (const quota of this.quotasIn(namespace)) {
      const [hard, used] = [amountsOf(quota.spec?.hard), this.#usedOf(quota)];
      const total = addAmounts(new Map(used), usage);
      const over = [...hard].filter(([name, limit]) => usage.get(name) && (total.get(name) ?? 0) > limit);
      const list = (amounts: Amounts): string =>
        over.map(([name]) => `${name}=${formatResource(name, amounts.get(name) ?? 0)}`).join(',');
      if (over.length > 0)
        return `exceeded quota: ${quota.metadata.name}, requested: ${list(usage)}, used: ${list(used)}, limited: ${list(hard)}`;
    }
    return undefined;
  }

  /** Counts the usage if it fits, and else gives the refusal. */
  charge(namespace: string | undefined, usage: Amounts): string | undefined {
    const refusal = this.refusal(namespace, usage);
    if (!refusal) for (const quota of this.quotasIn(namespace)) addAmounts(this.#usedOf(quota), usage);
    return refusal;
  }

  release(pod: Pod): void {
    const usage = new Map([...podUsage(pod)].map(([name, amount]) => [name, -amount]));
    for (const quota of this.quotasIn(pod.metadata.namespace)) addAmounts(this.#usedOf(quota), usage);
  }

  /** As `charge`, for a new launcher pod, whose guest container often has no limits of its own. */
  chargeLauncher(pod: Pod, vcpus: number): string | undefined {
    const { namespace } = pod.metadata;
    const resources = pod.spec?.containers?.[0]?.resources;
    const usage = podUsage(pod);
    const automatic = new Map([
      ['cpu', vcpus],
      ['memory', 2 * (amountsOf(resources?.requests).get('memory') ?? 0)],
    ]);
    const defaults = this.#setsLimitsItself() ? automatic : this.#defaultLimitsIn(namespace);
    const unset = COUNTED_LIMITS.filter((name) => resources?.limits?.[name] === undefined);
    for (const quota of this.quotasIn(namespace)) {
      const missing = unset.filter((name) => quota.spec?.hard?.[`limits.${name}`] !== undefined && !defaults.has(name));
      if (missing.length > 0)
        return `failed quota: ${quota.metadata.name}: must specify ${missing.map((name) => `limits.${name}`).join(',')}`;
    }
    return this.charge(
      namespace,
      addAmounts(usage, new Map(unset.map((name) => [`limits.${name}`, defaults.get(name) ?? 0]))),
    );
  }

  #setsLimitsItself(): boolean {
    const { version } = installationOf(this.snapshot);
    return isAtLeast(version, 'v1.5.0') !== false || isGateOn(this.snapshot, 'AutoResourceLimitsGate');
  }

  #defaultLimitsIn(namespace: string | undefined): Amounts {
    const ranges = this.snapshot.all('LimitRange').filter(({ metadata }) => metadata.namespace === namespace);
    const limits = ranges.flatMap(({ spec }) => spec?.limits ?? []).filter(({ type }) => type === 'Container');
    return new Map(limits.flatMap((limit) => [...amountsOf(limit.default)]));
  }

  #usedOf(quota: ResourceQuota): Amounts {
    return cached(this.#used, quota, () => amountsOf(quota.status?.used));
  }
}
