import type { Question } from '../../snapshot/contents.ts';
import type { Resource } from '../../snapshot/objects/index.ts';
import type { Snapshot } from '../../snapshot/snapshot.ts';
import { isVirtualization } from '../components.ts';
import { graphOf, type Vertex, withAncestors, withDescendants } from '../graph.ts';
import { nodeNameOf } from '../pods.ts';
import { isNotDone } from '../readiness/index.ts';

/** The part of a cluster that a question is about, as far as it has been read. */
export interface Focus {
  snapshot: Snapshot;
  question: Question;
  members: readonly Vertex[];
  /** The members that were seen, and are not done. */
  unready: readonly Resource[];
}

function membersOf(snapshot: Snapshot, { targets, namespace }: Question): Set<Vertex> {
  const { seen } = graphOf(snapshot);
  if (targets.length === 0) {
    const asked = seen.filter(
      ({ ref }) => isVirtualization(snapshot, ref) && (namespace ?? ref.namespace) === ref.namespace,
    );
    return new Set([...withDescendants(asked), ...withAncestors(asked)]);
  }
  const isAsked = ({ ref, object }: Vertex): boolean =>
    targets.some(({ kind, name, namespace: home }) => {
      if (kind === ref.kind) return (name || ref.name) === ref.name && (home ?? ref.namespace) === ref.namespace;
      if (kind === 'Namespace') return name === ref.namespace;
      return kind === 'Node' && name === nodeNameOf(object);
    });
  const roots = seen.filter(isAsked);
  // The owners of a pod or claim say what it is for, and who put a setting there.
  const owners = [...withAncestors(roots)].filter(
    ({ ref }) => isVirtualization(snapshot, ref) || /Set$|^Deployment$|^Job$/.test(ref.kind),
  );
  return new Set([...withDescendants(roots), ...owners]);
}

export function focusOf(snapshot: Snapshot, question: Question): Focus {
  const members = [...membersOf(snapshot, question)];
  const unready = members.flatMap(({ object }) => (object && isNotDone(snapshot, object) ? [object] : []));
  return { snapshot, question, members, unready };
}
