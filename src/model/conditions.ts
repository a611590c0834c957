import type { Condition, Resource, VirtualMachineInstance } from '../snapshot/objects/index.ts';
import { elapsedSince } from '../snapshot/sighting.ts';

export function conditionOf(object: Resource | undefined, type: string): Condition | undefined {
  return object?.status?.conditions?.find((condition) => condition.type === type);
}

export function isTrue(object: Resource | undefined, type: string): boolean {
  return conditionOf(object, type)?.status === 'True';
}

/** A condition that was not seen is neither true nor false. */
export function isFalse(object: Resource | undefined, type: string): boolean {
  return conditionOf(object, type)?.status === 'False';
}

/** Milliseconds since the condition last changed. */
export function conditionAge(object: Resource, type: string): number | undefined {
  return elapsedSince(object, conditionOf(object, type)?.lastTransitionTime);
}

/** Milliseconds since the VMI entered this phase. */
export function phaseAge(instance: VirtualMachineInstance, phase: string): number | undefined {
  const transition = instance.status?.phaseTransitionTimestamps?.findLast((each) => each.phase === phase);
  return elapsedSince(instance, transition?.phaseTransitionTimestamp);
}
