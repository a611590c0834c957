import { formatDuration, MINUTE, SECOND } from '../../base/duration.ts';
import { count } from '../../base/words.ts';
import type { Finding, Setting } from '../../report/report.ts';
import { subjectOf } from '../decide/causes.ts';
import type { WeighedCause } from '../decide/impact.ts';
import { timeOf } from './history.ts';

/** An age in a table counts from a moment that the paste does not give. */
function clockOf(cause: WeighedCause): number | undefined {
  const { form, origin } = subjectOf(cause)?.object?.seen ?? {};
  return form === 'whole' ? origin?.source.now : undefined;
}

export function timingOf(cause: WeighedCause): Pick<Finding, 'since' | 'outage'> {
  const { onset, isOutage } = cause.impact;
  if (!onset) return {};
  const { first, latest } = onset;
  const now = clockOf(cause);
  return {
    since: {
      ...(now !== undefined && timeOf(now - first)),
      secondsAgo: Math.floor(first / SECOND),
      ...(first - latest >= MINUTE && { latestSecondsAgo: Math.floor(latest / SECOND) }),
    },
    ...(isOutage && { outage: true }),
  };
}

export function withOlderTold(setting: Setting, since: number | undefined, older: readonly WeighedCause[]): Setting {
  if (since === undefined) return setting;
  const guests = new Set(older.flatMap(({ impact }) => impact.guests)).size;
  const held = guests > 0 ? ` on ${count(guests, 'VM')}` : '';
  const fact = `left out: ${count(older.length, 'finding')}${held}, older than ${formatDuration(since)}`;
  return {
    ...setting,
    facts: older.length > 0 ? [...setting.facts, fact] : setting.facts,
    olderFindings: older.length,
  };
}
