import type { Condition, Resource } from '../../snapshot/objects/index.ts';
import type { Snapshot } from '../../snapshot/snapshot.ts';
import { conditionOf } from '../conditions.ts';
import { isFluxKind } from '../gitops.ts';
import type { Vertex } from '../graph.ts';
import { outdatedPods } from './pods.ts';

/** Whether the object that something was said of is gone, or another has taken its name or its place. */
export function isReplaced(snapshot: Snapshot, { ref, object }: Vertex, uid?: string): boolean {
  if (!object) return snapshot.isAbsent(ref);
  // The kubelet puts a node's name where its uid belongs.
  const isNamesake = Boolean(uid && object.metadata.uid && uid !== object.metadata.uid) && ref.kind !== 'Node';
  return isNamesake || outdatedPods(snapshot).has(object);
}

/** Whether the object has moved on from this condition: its spec is newer, or Flux is making another attempt. */
export function isConditionOver(object: Resource, { type, observedGeneration = Infinity }: Condition): boolean {
  const isRetrying =
    isFluxKind(object.kind) &&
    conditionOf(object, 'Ready')?.status === 'Unknown' &&
    /^(?:Released|Remediated)$/.test(type);
  return isRetrying || observedGeneration < (object.metadata.generation ?? 0);
}
