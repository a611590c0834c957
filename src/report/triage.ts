// Which findings share a row of the triage view. The headline and every rendering count by the same rows.
import type { Severity } from './report.ts';

/** Up to this many findings are read one by one, and have no rows. The suspects of a guide do not count. */
export const FEW_FINDINGS = 3;

export function rowKey({ id, severity, outage = false }: { id: string; severity: Severity; outage?: boolean }): string {
  return `${id} ${severity} ${outage}`;
}
