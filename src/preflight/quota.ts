// Follows the ResourceQuota admission plugin. Quotas with scopes are left out.
import { cached, groupBy } from '../base/collections.ts';
import { formatResource, parseQuantity } from '../base/quantity.ts';
import { classNameOf } from '../model/binding/classes.ts';
import { type Amounts, amountsOf, limitsOf, requestsOf } from '../model/placement/index.ts';
import { addAmounts } from '../model/placement/requests.ts';
import { kindInfo } from '../snapshot/kinds.ts';
import type { PersistentVolumeClaim, Pod, Resource, ResourceQuota } from '../snapshot/objects/index.ts';
import { perSnapshot, type Snapshot } from '../snapshot/snapshot.ts';

const COUNTED_LIMITS = ['cpu', 'memory'];
const COUNTED_KINDS = ['VirtualMachine', 'VirtualMachineInstance', 'DataVolume'] as const;
/** All that a quota is charged for here. */
export const CHARGED_KINDS = ['Pod', 'PersistentVolumeClaim', ...COUNTED_KINDS] as const;

export const quotasByNamespace = perSnapshot((snapshot) =>
  groupBy(snapshot.all('ResourceQuota'), ({ metadata }) => metadata.namespace),
);

export function isScoped({ spec }: ResourceQuota): boolean {
  return Boolean(spec?.scopes?.length || spec?.scopeSelector);
}

function isCharged({ status }: Pod): boolean {
  return status?.phase === 'Running' || status?.phase === 'Pending';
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
  return new Map([
    ...countUsage(claim.kind),
    ...prefixes.flatMap((prefix) => [
      [`${prefix}persistentvolumeclaims`, 1] as const,
      [`${prefix}requests.storage`, size] as const,
    ]),
  ]);
}

/** What one more object of the kind takes of a quota such as `count/virtualmachines.kubevirt.io`. */
export function countUsage(kind: string): Amounts {
  const { plural, group } = kindInfo(kind) ?? {};
  return new Map([[`count/${plural}${group ? `.${group}` : ''}`, 1]]);
}

/** A quota or a limit that the manifests bring has no `status.used` yet. */
export function isUncounted({ spec, status }: ResourceQuota): boolean {
  return Object.keys(spec?.hard ?? {}).some((name) => status?.used?.[name] === undefined);
}

/** What the quota controller would count in each namespace. */
const usageByNamespace = perSnapshot((snapshot) => {
  const totals = new Map<string | undefined, Amounts>();
  const add = ({ metadata }: Resource, usage: Amounts): void =>
    void addAmounts(
      cached(totals, metadata.namespace, () => new Map()),
      usage,
    );
  for (const pod of snapshot.all('Pod')) if (isCharged(pod)) add(pod, podUsage(pod));
  for (const claim of snapshot.all('PersistentVolumeClaim')) add(claim, claimUsage(claim));
  for (const kind of COUNTED_KINDS) for (const object of snapshot.all(kind)) add(object, countUsage(kind));
  return totals;
});

/** Keeps count of what the quotas have left as objects come and go. */
export class Ledger {
  readonly #used = new Map<ResourceQuota, Amounts>();

  constructor(readonly snapshot: Snapshot) {}

  quotasIn(namespace: string | undefined): ResourceQuota[] {
    return (quotasByNamespace(this.snapshot).get(namespace) ?? []).filter((quota) => !isScoped(quota));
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
    if (!isCharged(pod)) return;
    const usage = new Map([...podUsage(pod)].map(([name, amount]) => [name, -amount]));
    for (const quota of this.quotasIn(pod.metadata.namespace)) addAmounts(this.#usedOf(quota), usage);
  }

  /** As `charge`, for a new pod, whose containers must each have the limits that a quota counts. */
  chargePod(pod: Pod): string | undefined {
    const { namespace } = pod.metadata;
    const unset = COUNTED_LIMITS.filter((name) =>
      pod.spec?.containers?.some(({ resources }) => resources?.limits?.[name] === undefined),
    ).map((name) => `limits.${name}`);
    for (const quota of this.quotasIn(namespace)) {
      const missing = unset.filter((name) => quota.spec?.hard?.[name] !== undefined);
      if (missing.length > 0) return `failed quota: ${quota.metadata.name}: must specify ${missing.join(',')}`;
    }
    return this.charge(namespace, podUsage(pod));
  }

  #usedOf(quota: ResourceQuota): Amounts {
    return cached(this.#used, quota, () => {
      const seen = isUncounted(quota) ? usageByNamespace(this.snapshot).get(quota.metadata.namespace) : undefined;
      return new Map([...(seen ?? []), ...amountsOf(quota.status?.used)]);
    });
  }
}
