// A report often quotes the scheduler's line apart from the pod that it is about. These tell whose it probably is.
import type { Labels } from '../../snapshot/objects/index.ts';
import { perSnapshot, type Snapshot } from '../../snapshot/snapshot.ts';
import { graphOf, type Vertex } from '../graph.ts';
import { messagesOf } from '../messages/index.ts';
import { isNotDone } from '../readiness/index.ts';
import type { PodRole } from './authors.ts';
import { SCHEDULABLE_LABEL } from './launcher-labels.ts';

const IS_WAITING = /pending|stuck|schedul|deploying|not start/i;
const MENTIONS: readonly (readonly [PodRole, RegExp])[] = [
  ['install-job', /\bkubevirt-\w{1,40}-job|install.strategy|strategy.dumper/i],
  ['launcher', /\bvirt-launcher/],
  ['operator', /\bvirt-operator\b/],
  ['infra', /\bvirt-(?:api|controller)\b/],
];
const LABEL_LINE = /^(?:Node-Selectors: {1,40})?(cpumanager|[a-z\d.-]{1,200}\/[\w.-]{1,63})(?:=|: )"?([\w.-]{1,63})"?$/;
const ANY_GUEST = /\bvirt-launcher|\bVMI?s?\b|\bvirtual ?machine|\bvirtctl\b/i;

/** The one migration that is under way, or else the one VM that is not running. */
export function onlyWaitingGuest(snapshot: Snapshot): Vertex | undefined {
  const migrations = snapshot.all('VirtualMachineInstanceMigration').filter((each) => isNotDone(snapshot, each));
  const withoutInstance = snapshot
    .all('VirtualMachine')
    .filter(({ metadata }) => !snapshot.get('VirtualMachineInstance', metadata.namespace, metadata.name));
  const guests = [...snapshot.all('VirtualMachineInstance'), ...withoutInstance];
  const waiting = guests.filter((each) => isNotDone(snapshot, each));
  const [only, ...others] = migrations.length > 0 ? migrations : waiting;
  return only && others.length === 0 ? graphOf(snapshot).of(only) : undefined;
}

/** Which of KubeVirt's pods the text around the message says is waiting. */
export const roleInText = perSnapshot((snapshot): PodRole => {
  const texts = messagesOf(snapshot).flatMap(({ text, from, about }) => (from === 'line' || !about ? [text] : []));
  const complaints = texts.filter((text) => IS_WAITING.test(text));
  const named = MENTIONS.find(([, pattern]) => complaints.some((text) => pattern.test(text)))?.[0];
  if (named) return named;
  if (selectorInText(snapshot) || texts.some((text) => ANY_GUEST.test(text))) return 'launcher';
  return snapshot.all('KubeVirt').some(({ status }) => status?.phase === 'Deploying') ? 'install-job' : 'other';
});

/** A launcher's node selector that was pasted on its own. A node's labels look alike, but always include the OS. */
export const selectorInText = perSnapshot((snapshot): Labels | undefined => {
  const pairs = snapshot.contents.lines.flatMap(({ text }) => {
    const [, key, value = ''] = LABEL_LINE.exec(text) ?? [];
    return key ? [[key, value] as const] : [];
  });
  const labels = Object.fromEntries(pairs);
  return labels[SCHEDULABLE_LABEL] === 'true' && !labels['kubernetes.io/os'] ? labels : undefined;
});
