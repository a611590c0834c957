import { isSameRef, type Ref } from '../../snapshot/ref.ts';

/** A VM and its VMI are one guest. Two VMs of one name are not, if their namespaces are seen to differ. */
export function isSameGuest(one: Ref, other: Ref): boolean {
  return isSameRef(one, { ...other, kind: one.kind });
}
