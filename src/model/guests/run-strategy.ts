import { SECOND } from '../../base/duration.ts';
import type { VirtualMachineSpec } from '../../snapshot/objects/index.ts';

/** A VM that is to run gets its first VMI within this time. */
export const FIRST_START = 10 * SECOND;

export function isHalted(spec: VirtualMachineSpec | undefined): boolean {
  return spec?.runStrategy === 'Halted' || spec?.running === false;
}
