// The running guests that applying the manifests of a plan would shut down.
import { isAtLeast } from '../../base/version.ts';
import { isKind, type Resource } from '../../snapshot/objects/index.ts';
import { refOf } from '../../snapshot/ref.ts';
import { perSnapshot, type Snapshot } from '../../snapshot/snapshot.ts';
import { installationOf } from '../installation.ts';
import { isGuestSet, memberSpecOf, type SetEdit, setEditOf } from './planned-sets.ts';
import { type Guest, isRunning, presentOf } from './planned.ts';
import { isHalted } from './run-strategy.ts';
import { shortPath } from './spec-changes.ts';

export interface Stop {
  written: Resource;
  how: 'halts' | 'restarts' | 'recreates' | 'scales-in';
  /** The running guests that it may hit. */
  guests: readonly Guest[];
  /** How many it does hit. Scaling in may also take members that are stopped. */
  size: number;
  /** What differs, for `restarts`. */
  fields?: readonly string[];
  /** Selectors in the pool's strategy may spare some. */
  isUnsure?: boolean;
}

/** From this release a pool deletes a member whose disks no longer match its template. */
const RECREATES_SINCE = 'v1.6.0';

function scaleInOf({ written, members, replicas }: SetEdit, guests: readonly Guest[]): Stop[] {
  const strategy = isKind(written, 'VirtualMachinePool') ? written.spec?.scaleInStrategy : undefined;
  if (members.length <= replicas || strategy?.unmanaged || strategy?.opportunistic) return [];
  return [{ written, how: 'scales-in', guests, size: members.length - replicas }];
}

/** A replica set leaves its members as they are. */
function updateOf(present: Snapshot, edit: SetEdit, guests: readonly Guest[]): Stop[] {
  const { written, replicas, changes, changesDisks } = edit;
  if (!isKind(written, 'VirtualMachinePool') || replicas === 0) return [];
  const { unmanaged, opportunistic, proactive } = written.spec?.updateStrategy ?? {};
  if (unmanaged) return [];
  const isUnsure = proactive?.selectionPolicy?.selectors !== undefined;
  const common = { written, guests, size: Math.min(guests.length, replicas), isUnsure };
  if (isHalted(memberSpecOf(written))) return [{ ...common, how: 'halts' }];
  if (opportunistic) return [];
  if (changesDisks && isAtLeast(installationOf(present).version, RECREATES_SINCE) !== false)
    return [{ ...common, how: 'recreates' }];
  const fields = changes.filter(({ path }) => path.startsWith('spec.template.')).map(shortPath);
  return fields.length > 0 ? [{ ...common, how: 'restarts', fields }] : [];
}

function stopsBy(present: Snapshot, written: Resource): Stop[] {
  if (isKind(written, 'VirtualMachine')) {
    const live = isHalted(written.spec) ? (present.find(refOf(written)) as Guest | undefined) : undefined;
    return live && isRunning(live) ? [{ written, how: 'halts', guests: [live], size: 1 }] : [];
  }
  if (!isGuestSet(written) || written.spec?.paused) return [];
  const edit = setEditOf(present, written);
  const guests = edit.members.filter(isRunning);
  return guests.length > 0 ? [...updateOf(present, edit, guests), ...scaleInOf(edit, guests)] : [];
}

export const plannedStopsOf = perSnapshot((snapshot): Stop[] => {
  const { action, manifests = [] } = snapshot.contents.plan ?? {};
  return action === 'apply' ? manifests.flatMap((written) => stopsBy(presentOf(snapshot), written)) : [];
});
