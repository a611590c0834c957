// User data that KubeVirt passes on unread, and that cloud-init then ignores. No finding quotes a value of it.
import { CORE_SCHEMA, load, YAMLException } from 'js-yaml';
import { cached } from '../../../base/collections.ts';
import { isRecord } from '../../../base/json.ts';
import { isTypoOf } from '../../../base/suggest.ts';
import { formOfUserData } from '../../../model/guests/mistakes.ts';
import type { Checker } from '../checker.ts';
import type { Field } from '../field.ts';
import { decodeBase64 } from './volumes.ts';

/** The keys that people use most. One that is a letter away from these is none of the others. */
const KEYS =
  `bootcmd chpasswd disable_root disk_setup final_message fs_setup groups growpart hostname manage_etc_hosts mounts
  package_update package_upgrade packages password power_state runcmd ssh_authorized_keys ssh_pwauth timezone users write_files`.split(
    /\s+/,
  );
/** Real keys all the same. */
const LOOKALIKES = new Set(['user']);
const MOST_REMEMBERED = 1000;
/** Many VMs have the same cloud-config. */
const YAML_FAULTS = new Map<string, string | undefined>();

/** The parser's own words may quote the text, which may hold a password. */
function yamlFaultOf(text: string): string | undefined {
  if (YAML_FAULTS.size > MOST_REMEMBERED) YAML_FAULTS.clear();
  return cached(YAML_FAULTS, text, () => {
    try {
      // As in cloud-init, a key may repeat.
      const value = load(text, { schema: CORE_SCHEMA, json: true });
      return isRecord(value) || value === undefined || value === null ? '' : 'is not a mapping of keys to values';
    } catch (error) {
      if (!(error instanceof YAMLException)) throw error;
      // PyYAML knows more tags, such as !!binary, and lets a quoted or bracketed value go on at any indentation.
      const isTolerated = /unknown tag !<tag:yaml|deficient indentation/.test(error.reason);
      return isTolerated
        ? ''
        : `is not valid YAML at its line ${((error.mark as { line: number } | undefined)?.line ?? 0) + 1}`;
    }
  });
}

function checkKeys(check: Checker, field: Field, text: string): void {
  for (const [key] of text.matchAll(/^[\w-]{4,30}(?=:)/gm)) {
    const isKnown = KEYS.includes(key) || LOOKALIKES.has(key);
    // cloud-init takes dashes for underscores in some keys only.
    const meant = isKnown || key.includes('-') ? undefined : KEYS.find((known) => isTypoOf(key, known));
    if (meant)
      check.warn(field, `cloud-config has no key ${key}. Did you mean ${meant}?`, {
        id: 'cloud-init-failed',
        explanation: 'cloud-init would pass over it, and all that stands under it.',
      });
  }
}

export function checkCloudInit(check: Checker, source: Field): void {
  const read = (key: string): [Field, string] =>
    source.child(key).text
      ? [source.child(key), source.child(key).text]
      : [source.child(`${key}Base64`), decodeBase64(source.child(`${key}Base64`).text) ?? ''];
  const [field, userData] = read('userData');
  const [networkField, networkData] = read('networkData');
  const form = formOfUserData({ userData });
  const explanation = 'The guest would boot with none of it applied: no user, password or key.';
  if (form === 'headerless')
    check.warn(field, 'cloud-init would ignore the userData, because its first line is not #cloud-config.', {
      id: 'cloud-init-header-missing',
      severity: 'error',
      explanation,
      fix: 'Start it with #cloud-config, with no space in it',
    });
  const isFolded = form === 'cloud-config' && /^\s*#cloud-config[ \t]+\w+:/.test(userData);
  const fault = isFolded
    ? 'is all on its first line, which is a comment'
    : form === 'cloud-config' && yamlFaultOf(userData);
  const broken = {
    id: 'cloud-init-failed',
    severity: 'error',
    fix: isFolded
      ? 'Write `userData: |`, which keeps the line breaks'
      : 'Correct it. `cloud-init schema -c FILE` checks its keys too',
  } as const;
  if (fault) check.warn(field, `The cloud-config in ${field.key} ${fault}.`, { ...broken, explanation });
  else if (form === 'cloud-config') checkKeys(check, field, userData);
  const networkFault = networkData && yamlFaultOf(networkData);
  if (networkFault)
    check.warn(networkField, `The cloud-init ${networkField.key} ${networkFault}.`, {
      ...broken,
      explanation: 'The guest would boot without this network configuration.',
      fix: 'Correct it',
    });
}
