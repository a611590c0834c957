import type { Ref } from '../../snapshot/ref.ts';
import type { Snapshot } from '../../snapshot/snapshot.ts';
import { ancestorOf } from '../graph.ts';

/** The pool or replica set that a guest is made from, and that would undo an edit of it. */
export function setOf(snapshot: Snapshot, guest: Ref): Ref | undefined {
  return (
    ancestorOf(snapshot, { ...guest, kind: 'VirtualMachine' }, 'VirtualMachinePool') ??
    ancestorOf(snapshot, { ...guest, kind: 'VirtualMachineInstance' }, 'VirtualMachineInstanceReplicaSet')
  );
}
