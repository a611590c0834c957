import { isGuestKind } from '../../model/components.ts';
import { type Vertex, withAncestors } from '../../model/graph.ts';
import { isSameGuest } from '../../model/guests/identity.ts';
import { type Ref, UNNAMED } from '../../snapshot/ref.ts';

function namedGuestOf(subject: Vertex | undefined): Ref | undefined {
  const guest = subject && [...withAncestors([subject])].find(({ ref }) => isGuestKind(ref.kind))?.ref;
  return guest?.name === UNNAMED ? undefined : guest;
}

/** What was not seen may be anything's, unless the names show that the two belong to different VMs. */
export function areOfTwoGuests(...subjects: [Vertex | undefined, Vertex | undefined]): boolean {
  const [one, other] = subjects.map(namedGuestOf);
  return one !== undefined && other !== undefined && !isSameGuest(one, other);
}
