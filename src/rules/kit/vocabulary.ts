// The fixed words that rules, in code and in files, use to tell the engine what they are.

/** What goes wrong, as opposed to why. */
export const SYMPTOMS = [
  'crash',
  'not-ready',
  'unschedulable',
  'create-failure',
  'webhook-failure',
  'pull-failure',
  'unbound-claim',
  'mount-failure',
  'import-failure',
  'sandbox-failure',
  'domain-failure',
  'migration-failure',
  'host-failure',
  'silent-guest',
  'blocked-download',
  'stuck-deletion',
  'stuck-uninstall',
  'timeout',
] as const;
export type Symptom = (typeof SYMPTOMS)[number];

/**
 * How much a diagnosis says, from most to least. A `cause` is always shown. A `suspect` is one guess of several, and a
 * `symptom` only says what goes wrong: each gives way to what says more and is linked to it. A `remark` is dropped as
 * soon as there is any fault.
 */
export const ROLES = ['cause', 'suspect', 'symptom', 'remark'] as const;
export type Role = (typeof ROLES)[number];

/**
 * A `fallback` takes a whole class of messages, and is silent on one for which another rule has a cause. Of the built-in
 * causes, only those tagged `console` are matched against a guest's console. The others tell `preflight`
 * which check a finding belongs to; `plan` is for rules that judge a planned change, and a `precheck` counts whatever
 * object it is about.
 */
export const TAGS = [
  'fallback',
  'console',
  'admission',
  'placement',
  'storage',
  'network',
  'migration',
  'plan',
  'precheck',
  'edit',
  'earlier-install',
  'known-bug',
] as const;
export type Tag = (typeof TAGS)[number];
