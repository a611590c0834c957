// What a Service selects, and which VMs it seems meant for when that is none.
import { isTypoOf } from '../../base/suggest.ts';
import type { Labels, Service } from '../../snapshot/objects/index.ts';
import { shows } from '../../snapshot/sighting.ts';
import type { Snapshot } from '../../snapshot/snapshot.ts';
import { hasLabels } from '../selectors.ts';
import type { Guest } from './guests.ts';

/** Why a Service that does not lead to a VM is taken to be meant for it, surest first. */
const MISSES = ['needs-restart', 'label-on-vm', 'name', 'typo'] as const;
export interface Miss {
  guest: Guest;
  sign: (typeof MISSES)[number];
}

export function selectorOf({ spec }: Service): Labels | undefined {
  return Object.keys(spec?.selector ?? {}).length > 0 && spec?.type !== 'ExternalName' ? spec?.selector : undefined;
}

/** The labels of the pod that would make the selector match, where one of its pairs is mistyped. */
export function retyped(selector: Labels, labels: Labels): Labels | undefined {
  const [unmet, ...more] = Object.entries(selector).filter(([key, value]) => labels[key] !== value);
  if (!unmet || more.length > 0) return undefined;
  const [key, value] = unmet;
  const meant = Object.entries(labels).find(([own, has]) =>
    own === key ? isTypoOf(value, has) : has === value && isTypoOf(key, own),
  );
  return meant && Object.fromEntries([meant]);
}

/** Whatever the Service's endpoints are. */
export function signOfMiss(service: Service, { ref, vm, labels, nextLabels }: Guest): Miss['sign'] | undefined {
  const selector = selectorOf(service);
  const isNamesake = service.metadata.name === ref.name;
  if (!selector) return isNamesake && shows(service, 'spec.selector') ? 'name' : undefined;
  if (!labels) return undefined;
  if (nextLabels && hasLabels(nextLabels, selector)) return 'needs-restart';
  if (vm?.metadata.labels && hasLabels({ ...labels, ...vm.metadata.labels }, selector)) return 'label-on-vm';
  const namesIt = Object.entries(selector).some(([key, value]) => key.includes('kubevirt.io') && value === ref.name);
  if (isNamesake || namesIt) return 'name';
  return retyped(selector, labels) && 'typo';
}

export function missesOf(snapshot: Snapshot, service: Service, guests: readonly Guest[]): Miss[] {
  const misses = guests.flatMap((guest) => {
    const sign = signOfMiss(service, guest);
    return sign ? [{ guest, sign }] : [];
  });
  const surest = MISSES.find((sign) => misses.some((miss) => miss.sign === sign));
  // It may be meant for a stopped VM with a similar name, which was not read.
  const mayHaveOwn = snapshot.isFromCluster && !snapshot.isComplete('VirtualMachine', service.metadata.namespace);
  return surest === 'typo' && mayHaveOwn ? [] : misses.filter(({ sign }) => sign === surest);
}
