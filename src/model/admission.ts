// How the API server words its refusals.
import { parseQuantity } from '../base/quantity.ts';

export const QUOTA_EXCEEDED =
  /exceeded quota: (?<quota>[\w.-]{1,253})(?:, requested: (?<requested>\S+), used: (?<used>\S+), limited: (?<limited>\S+))?/;

/** Reads one of the lists in that message, such as `pods=1,requests.memory=1Gi`. */
export function amountsIn(list = ''): Map<string, number> {
  const pairs = list.split(',').map((pair) => pair.split('='));
  return new Map(
    pairs.map(([resource = '', quantity]) => [resource, parseQuantity(quantity?.replace(/\W+$/, '')) ?? 0]),
  );
}

export const POD_SECURITY_LABEL = 'pod-security.kubernetes.io/enforce';
/** From the loosest. */
export const POD_SECURITY_LEVELS = ['privileged', 'baseline', 'restricted'];

/** Pod Security lists the violations in a fixed order, in which seccomp comes last of those that a launcher can have. */
export function isOnlySeccompMissing(text: string): boolean {
  return /violates PodSecurity "restricted:[^"]{1,20}": seccompProfile \(/.test(text);
}
