// Prometheus alerts, as Alertmanager, amtool, Prometheus and their notifications print them. Each becomes one line.
import { isRecord, tryParseJson } from '../../base/json.ts';
import { objectName } from '../../snapshot/ref.ts';
import type { Origin } from '../../snapshot/sighting.ts';
import { type Labels, subjectOfAlert } from './alert-subjects.ts';
import { jsonExtent } from './json-extent.ts';
import type { BlockReader, Reading } from './reading.ts';

const LONGEST_JSON = 8 * 1024 * 1024;
const DEEPEST_ALERT = 8;
const MOST_LABELS = 60;
const FARTHEST_HEADING = 400;

const NOT_FIRING = /^(?:resolved|inactive|pending|normal)/i;
/** `name="web"`, one of several in a line. */
const PAIR = /\b(\w{1,80})="([^"]{0,300})"/g;
/** `- name = web`, `name: web`, `"name": "web",` or Slack's `• *name:* web`. */
const LABEL_LINE = /^(?:[-•*] )?[*"]?([a-z_]\w{0,80})[*"]?(?: ?= ?|:\*? )[`"']?([^\s`"']{1,300})[`"']?,?$/;
const LABELS_HEADING = /^\W{0,3}(?:labels|details)\W{1,3}$/i;
/** Where an alert's name is a setting or a query, and nothing fires. */
const SELECTS = /^(?:- )?(?:\w{0,20}match(?:ers|_re)?|exp_labels|expr):|\bamtool silence\b/;
const STATE =
  /\[(firing|resolved)\b|\bAlerts (firing|resolved):|^\W{0,3}(?:\[\d{1,5}\] )?(firing|resolved)\W{0,3}$|^\W{0,3}stat(?:us|e)\W{1,4}(firing|resolved|pending|inactive)\b/i;

interface Alert {
  labels: Labels;
  isFiring: boolean;
  description?: string;
}

function add(reading: Reading, { labels, isFiring, description }: Alert, origin: Origin): void {
  // Watchdog always fires, to show that alerting works.
  if (labels['severity'] === 'none') return;
  const about = subjectOfAlert(labels);
  const where = about ? ` ${objectName(about)}` : '';
  const line = { voice: 'program', origin, ...(about && { about }) } as const;
  const text = `[${isFiring ? 'FIRING' : 'RESOLVED'}] ${labels['alertname']}${where}`;
  reading.loose.push({ ...line, text, ...(isFiring && { isAlert: true }) });
  if (isFiring && description) reading.loose.push({ ...line, text: description });
}

function textsOf(value: unknown): Labels {
  const entries = isRecord(value) ? Object.entries(value) : [];
  return Object.fromEntries(entries.filter((entry): entry is [string, string] => typeof entry[1] === 'string'));
}

/** A webhook's body, Alertmanager's API, and Prometheus's alerts, rules and queries each nest them differently. */
function alertsIn(value: unknown, depth = 0): Alert[] {
  if (depth > DEEPEST_ALERT || typeof value !== 'object' || value === null) return [];
  const labels = isRecord(value) ? textsOf(value['labels'] ?? value['metric']) : {};
  if (!isRecord(value) || !labels['alertname'])
    return Object.values(value).flatMap((inner) => alertsIn(inner, depth + 1));
  const { status, state } = textsOf(value);
  const { description, message } = textsOf(value['annotations']);
  const isFiring = !NOT_FIRING.test(status ?? state ?? labels['alertstate'] ?? '');
  return [{ labels, isFiring, description: description ?? message }];
}

/** That of the nearest heading above, such as "Alerts Resolved:". */
function isUnderFiring(reading: Reading, index: number): boolean {
  for (let at = index; at >= Math.max(0, index - FARTHEST_HEADING); at--) {
    const text = reading.textAt(at).slice(0, 200);
    if (at >= index - 3 && SELECTS.test(text)) return false;
    const state = STATE.exec(text)?.slice(1).find(Boolean);
    if (state) return !NOT_FIRING.test(state);
  }
  return true;
}

function addLabelled(reading: Reading, labels: Labels, index: number, end: number): number {
  const state = labels['alertstate'] ?? labels['state'];
  const isFiring = !NOT_FIRING.test(state ?? '') && isUnderFiring(reading, index);
  add(reading, { labels, isFiring }, reading.originOf(index, end));
  return end;
}

/** `ALERTS{alertname="…", …}`, or a row of `amtool alert -o extended`. */
const readSeries: BlockReader = (reading, index) => {
  const text = reading.textAt(index);
  if (!/^(?:ALERTS\w{0,10}|[Ll]abels: ?)?\{?(?:\w{1,80}="[^"]{0,300}",? ?){0,30}alertname="/.test(text))
    return undefined;
  const pairs = [...text.matchAll(PAIR)].map(([, key = '', value = '']) => [key, value] as const);
  // amtool prints the annotations after the labels, and they may repeat a key.
  return pairs.length > 1 ? addLabelled(reading, Object.fromEntries(pairs.toReversed()), index, index + 1) : undefined;
};

/** One label to a line, up to the next alert's. */
const readLabelList: BlockReader = (reading, index) => {
  const labels = new Map<string, string>();
  let end = LABELS_HEADING.test(reading.textAt(index)) ? index + 1 : index;
  for (; labels.size < MOST_LABELS; end++) {
    const [, key, value] = LABEL_LINE.exec(reading.textAt(end)) ?? [];
    if (!key || !value || labels.has(key)) break;
    labels.set(key, value);
  }
  return labels.has('alertname') ? addLabelled(reading, Object.fromEntries(labels), index, end) : undefined;
};

/** Few pastes hold an alert, and the others should not pay for these readers. */
export function alertReaders({ text }: Reading): BlockReader[] {
  if (!text.includes('alertname')) return [];
  let triedUntil = 0;
  const readJsonAlerts: BlockReader = (reading, index) => {
    const line = reading.lines[index];
    if (!line || line.at < triedUntil || !/^(?:\{|\[\s{0,9}(?:\{|$))/.test(line.text)) return undefined;
    const { end: stop, repaired } = jsonExtent(text, line.at, Math.min(text.length, line.at + LONGEST_JSON));
    const alerts = alertsIn(tryParseJson(repaired ?? text.slice(line.at, stop)));
    triedUntil = stop;
    if (alerts.length === 0) return undefined;
    let end = index + 1;
    while ((reading.lines[end]?.at ?? stop) < stop) end++;
    const origin = reading.originOf(index, end);
    for (const alert of alerts) add(reading, alert, origin);
    return end;
  };
  return [readJsonAlerts, readSeries, readLabelList];
}
