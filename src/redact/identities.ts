// Finds, in any text, what tells whose cluster this is.

export type Identity = 'host' | 'vm' | 'account' | 'mail';

const LABEL = String.raw`[a-z\d](?:[a-z\d-]{0,61}[a-z\d])?`;
const DOTTED = String.raw`(?:${LABEL}\.){1,10}[a-z]{2,63}`;
const HOST = String.raw`((?:${LABEL}\.){0,10}[a-z][a-z\d-]{0,62})(?![\w-]|\.\w)`;
const GUID = String.raw`[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}`;

/**
 * Elsewhere than in a URL, a domain is told from a file or a field by its ending. A list of all public suffixes would
 * not do: it has .sh, .py, .name and .storage, and lacks .corp and .lan.
 */
const ENDING = String.raw`com|net|org|edu|gov|mil|int|biz|info|dev|app|cloud|tech|online|site|xyz|bank|corp|internal|intra|intranet|private|local|localdomain|lan|lab|home|example|test|(?!go|sh|so|py|js|ts|md|gz|xz|rs|pl|rb|cc|ko|fd|db|id|ip|os|ps|pb|rc|tf|ks|vm|rw)[a-z]{2}`;

/** Each has a cheap test for whether to search at all. The first group that matched is the name. */
const FINDERS: readonly (readonly [Identity, hint: RegExp, pattern: string])[] = [
  ['vm', /virt-launcher-/, String.raw`\bvirt-launcher-([a-z\d-]{1,63})-[a-z\d]{5}(?![\w-])`],
  [
    'mail',
    /@/,
    String.raw`(?<![\w.+%-])(?!git@)([\w.+%-]{1,64}@${DOTTED})(?<!\.(?:service|socket|slice|mount))(?![\w-])`,
  ],
  [
    'host',
    /:\/\//,
    String.raw`\b(?:https?|docker|oci|ssh|git|s3|nfs|nbd|ftp|tcp|wss?|ldaps?)://(?:[^\s/@]{1,600}@)?${HOST}`,
  ],
  [
    'host',
    /\.[a-z]{2}/i,
    String.raw`(?<![\w.-])(?!(?:spec|status|metadata)\.)((?:${LABEL}\.){1,10}(?:${ENDING}))(?![\w(-]|\.\w)`,
  ],
  [
    'host',
    /lookup |resolve host|valid for /i,
    String.raw`\b(?:lookup (?=\S{1,253}(?: on |: ))|resolve host: |valid for (?=\S{1,253},))${HOST}`,
  ],
  ['host', /, not /, String.raw`\bvalid for \S{1,253}(?: \S{1,253}){0,20}?, not ${HOST}`],
  [
    'host',
    /dial |connect/i,
    String.raw`\b(?:dial (?:tcp|udp)[46]?|connect(?:ing)? to(?: host)?) ${HOST}(?::| port )\d`,
  ],
  // An NFS export, and the machine in a line of a journal.
  ['host', /:\/\w/, String.raw`(?<=^|\s)${HOST}:/\w`],
  ['host', /^\w{3} [ \d]\d /, String.raw`^\w{3} [ \d]\d \d\d:\d\d:\d\d ${HOST} [\w.()-]{1,64}(?:\[\d{1,10}\])?: `],
  [
    'account',
    /\d{12}/,
    String.raw`(?:\barn:[\w-]{1,20}:[\w-]{1,40}:[\w-]{0,30}:|account[\w -]{0,4}\W{1,6})(\d{12})\b|\b(\d{12})\.dkr\.`,
  ],
  [
    'account',
    /subscription|tenant|client|microsoftonline/i,
    String.raw`(?:subscriptions?|tenants?|client|microsoftonline\.com)(?:[ _-]?id)?\W{1,6}(${GUID})`,
  ],
  [
    'account',
    /resourceGroups\/|projects\/|gcr\.io\/|pkg\.dev\/|gce:/i,
    String.raw`(?:\bresourceGroups|\bprojects|\bgcr\.io|\.pkg\.dev|\bgce:/)/([a-z\d][\w.-]{1,88}[a-z\d])`,
  ],
  ['account', /ocid1\./, String.raw`\bocid1\.[\w.-]{1,80}\.([a-z\d]{30,100})`],
];

const COMPILED = FINDERS.map(([identity, hint, pattern]) => ({ identity, hint, pattern: new RegExp(pattern, 'gi') }));

export function* identitiesIn(text: string): Iterable<[Identity, string]> {
  for (const { identity, hint, pattern } of COMPILED) {
    if (!hint.test(text)) continue;
    for (const [, first, second = ''] of text.matchAll(pattern)) yield [identity, first ?? second];
  }
}
