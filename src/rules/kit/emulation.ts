import { installationOf } from '../../model/installation.ts';
import { mentions } from '../../model/messages/index.ts';
import type { Snapshot } from '../../snapshot/snapshot.ts';
import { hasRunningGuest } from '../../model/guests/sync.ts';

const saysEmulation = mentions(/Using software emulation|useEmulation"?: ?"?true/);

export function isEmulated(snapshot: Snapshot): boolean {
  return installationOf(snapshot).object?.spec?.configuration?.developerConfiguration?.useEmulation === true;
}

/** Whether the input shows that a missing /dev/kvm stops nothing: emulation is on, or a guest runs. */
export function copesWithoutKvm(snapshot: Snapshot): boolean {
  return isEmulated(snapshot) || saysEmulation(snapshot) || hasRunningGuest(snapshot);
}
