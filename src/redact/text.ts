import { REDACTED } from './mark.ts';
import { redactUrls } from './urls.ts';

/** Words that end the name of a credential. A bare `secret` is nearly always the name of a Secret, and is not one. */
const CREDENTIAL =
  'passw(?:or)?d|passphrase|token|(?:api|access|secret|private|account|auth|encryption|client|user|certificate|activation|license)[_-]?key(?:[_-]?(?:id|data))?|(?:client|app|api|shared|jwt)[_-]?secret|_(?:secret|pass|pwd)';

/** Cheap enough to run on every name in a report. */
const WORTH_A_LOOK =
  /pass|AQ|Unstructured|runcmd|bootcmd|write_files|unmarshal|invalid (?:port|header)|psk=|pwd|token|key|secret|auth|bearer|cookie|login|SecureString|data|cloud-config|eyJ|-u |literal|--user|gh[a-z]_|_pat_|glpat|xox|A[KS]IA|sha256~|::|\$[156y2]|mysql|mariadb|ipmitool|smbclient|creds|net user|hv[sb]\.|_live_/i;

type Replacer = (match: string, ...groups: string[]) => string;

const keepLead: Replacer = (_, lead) => lead + REDACTED;
const unlessHarmless: Replacer = (match, lead, value) => (isHarmless(value) ? match : lead + REDACTED);
const whole: Replacer = () => REDACTED;

/** A placeholder in a suggested command, a flag's value, or what is hidden already. */
function isHarmless(value: string): boolean {
  return /^(?:<[\w -]+>?|\$\{?[A-Z_]+\}?|\$\(.*|\[redacted.*|\*+|true|false|null|nil|(?:YOUR_|NEW_)?(?:PASSWORD|TOKEN))$/.test(
    value,
  );
}

/** What an error says in one word. */
const OUTCOME =
  /^(?:EOF|[1-5]\d\d|[a-z]{3,}ed|forbidden|timeout|invalid|empty|missing|unknown|unavailable|error|failure|none|notfound)[.,;)\]]*$/i;
/** Such as `rpc`, `POST`, `i/o` or `InvalidIdentityToken`. */
const SENTENCE_WORD =
  /^[[(`]?(?:[A-Za-z][a-z]*(?:[/.-][A-Z]?[a-z]+)*|[A-Z]{2,6}|(?:[A-Z][a-z]{2,})+|x509|oauth2)[:,]?$/;

/** A short token can look like a word. It is taken for one only if the sentence goes on, or can end with it. */
function isRestOfError(value: string, following: string): boolean {
  if (OUTCOME.test(value) || !/\w/.test(value)) return true;
  return SENTENCE_WORD.test(value) && (value.endsWith(':') || /^(?: \S|'[a-z])/.test(following));
}

/** In `failed to fetch token: unexpected status`, what follows the colon is the next part of a Go error. */
function isProse(name: string, value: string, following: string): boolean {
  const isWord = /^[A-Za-z][a-z]*:?$|^\d{3}$/.test(value);
  // chpasswd says in which line of its input it failed.
  if (name === 'hpasswd') return value === 'line' && /^ \d/.test(following);
  if (name === 'token') return isRestOfError(value, following);
  return isWord && /^ [^\s=]/.test(following) && /^(?:password|passwd)$/.test(name);
}

const REDACTIONS: readonly [RegExp, Replacer][] = [
  [/-----BEGIN [A-Z ]{0,20}PRIVATE KEY-----[^]*?(?:-----END [A-Z ]{0,20}PRIVATE KEY-----|$)/g, whole],
  // Inside JSON that is escaped any number of times, a text ends at a quote with as many backslashes as it began with.
  [/((?:user|network)Data(?:Base64)?(\\{0,15})": ?\2")(?!\[redacted)[^]*?(?=(?<!\\)\2"|$)/g, keepLead],
  [
    /(name\\{0,15}": ?\\{0,15}"[\w-]{0,60}(?:pass|secret|token|key)[\w-]{0,60}\\{0,15}", ?\\{0,15}"value(\\{0,15})": ?\2")[^]*?(?=(?<!\\)\2"|$)/gi,
    keepLead,
  ],
  // As Go prints a struct or a map. Unquoted, only the bracket that closes the map before its next key shows the end.
  [/((?:user|network)Data(?:Base64)?: ?(\\{0,15})")(?!\[redacted)[^]*?(?=(?<!\\)\2"|$)/gi, keepLead],
  [/((?:user|network)Data(?:Base64)?:)(?![\s"\\]|\[redacted)[^]*?(?=\] name:|$)/g, keepLead],
  [/(<(?:\w{0,30}Password|ProductKey)>(?:\s{0,80}<(?:Value|Key)>)?)[^<\s][^<]{0,2000}(?=<\/)/g, keepLead],
  [/(#cloud-config)(?:\r?\n|\\{1,16}n| {1,80}(?=[a-z_]{1,40}:))[^]*/g, (_, header) => `${header} ${REDACTED}`],
  [/((?:user|network) ?Data ?Base64: {1,40})[\w+/=]+/gi, keepLead],

  // An error may quote the very value that it refuses, in Go's notation or in JSON.
  [/(valueUnstructured\{Value:)(?!\[redacted)[^]*/g, keepLead],
  [/((?:user|network)Data(?:Base64)?: Invalid value: (\\{0,15})")(?!\[redacted)[^]*?(?=(?<!\\)\2"|$)/g, keepLead],
  [
    /("(?:chpasswd|runcmd|bootcmd|write_files|ssh_keys)\\{0,15}": ?|\b(?:chpasswd:map|runcmd:|bootcmd:|write_files:)(?=\[))(?!\[redacted)[^]*/g,
    keepLead,
  ],
  [/(cannot unmarshal !!\w{1,10} `)[^`]{1,200}(?=`)/g, keepLead],
  // Go takes the start of a password that has a slash in it for a port.
  [/(invalid port \\{0,15}":)[^\s"\\]{1,200}(?=\\{0,15}" after host)/g, keepLead],

  // Among the options of a mount, a bare `secret` is the key itself.
  [/((?:[,;:]|-o )(?:secret|pass|pwd|key|psk)=)[^\s,"'\\]+/g, keepLead],
  // The name of a Secret has no capital letter.
  [/((?:\bsecret|--key)=)(?=[\w+=-]{0,100}[A-Z])[^\s,"'\\]+/g, keepLead],
  [/\bAQ[A-Za-z\d+/]{20,80}==/g, whole],
  [/(--from-literal[= ]["']?[\w.-]{1,253}=["']?)([^\s"']+)/g, unlessHarmless],
  [/(\bcurl [^\n]{0,200}?(?:-u|--user) ["']?[^\s:]{1,100}:)[^\s"']+/g, keepLead],
  [
    /(--(?:(?:src|dest)-)?creds[= ]["']?[^\s:]{1,100}:|\bsmbclient [^\n]{0,200}?-U ?["']?[^\s%]{1,100}%)[^\s"']+/g,
    keepLead,
  ],
  [/(\becho ["']?[\w.-]{1,64}:)[^\s"']+(?=["']? ?\| ?(?:sudo )?chpasswd)/g, keepLead],
  [/(\bnet user \S{1,100} ["']?)([^\s"'/][^\s"']*)/gi, unlessHarmless],
  // A word of the sentence, such as `wrong`, has only letters.
  [/(\bpassword (?:is |was )?["']?)((?=[A-Za-z]{0,60}[\d!@#$%^&*])[^\s"']{3,})/gi, unlessHarmless],
  // A parser has tokens too. A name has dashes, and a version, a count or a time is no token.
  [
    /(\b(?<!unexpected )(?:token|api[ _-]?key) (?:is |was )?)(?:(\\{0,15}["'])\w{2,}(?=\2)|(?!v\d|k[38]s|\d+[a-z]{0,2}\b)(?=[a-z_]{0,60}\d)\w{3,}(?![\w/=-]|[.:]\w))/gi,
    (_, lead, quote = '') => lead + quote + REDACTED,
  ],

  // Each flag looks back for its command, so that hiding one password cannot swallow the start of the next command.
  [
    /( -p(?<=(?:sshpass|\b(?:mysql\w{0,5}|mariadb)(?= )|(?:oc|az|docker|podman|skopeo|buildah|nerdctl|oras|registry) login)(?:(?! -p)[^\n]){0,200} -p)[ =]?["']?)([^\s"']+)/g,
    unlessHarmless,
  ],
  [/( -P(?<=ipmitool(?:(?! -P)[^\n]){0,200} -P) ?["']?)([^\s"']+)/g, unlessHarmless],
  [
    /(ConvertTo-SecureString (?:-String )?["']|\b(?:PASS|SECRET)=["']?|\bCookie: [\w-]{1,60}=)([^\s"']+)/g,
    unlessHarmless,
  ],

  [/(authorization\\{0,15}["']?[:=] ?\[?\\{0,15}["']?(?:bearer|basic|token) )[\w.~+/=-]+/gi, keepLead],
  [/(invalid header field value \\{0,15}"(?:bearer |basic )?)[^"\\]+/gi, keepLead],
  [/(\bbearer )(?=[\w.~+/-]{0,40}\d)[\w.~+/=-]{3,}/gi, keepLead],
  [/(\bBearer )(?![Tt]oken|[Aa]uth|realm|error|scope)([\w.~+/=-]+)(?=$|["'\\\]\n])/g, unlessHarmless],
  [/("auth\\{0,15}": ?\\{0,15}")[\w+/=]{8,}/g, keepLead],
  [/(?<![\w-])eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]*/g, whole],
  [
    /\b(?:gh[pousr]_|github_pat_|glpat-|xox[abprs]-|sha256~|hv[sb]\.|[sr]k_live_)[\w-]{16,}|\bA[KS]IA[A-Z\d]{16}\b/g,
    whole,
  ],
  [/\bK10[\da-f]{64}::\S+|\$(?:[156y]|2[aby])\$[\w./=$]{20,}/g, whole],

  [
    new RegExp(
      `((?:${CREDENTIAL})(?:\\\\{0,15}["'])? {0,3}[:=] {0,40}(\\\\{0,15}["']))([^\\n]*?)(?=(?<!\\\\)\\2|\\n|$)`,
      'gi',
    ),
    (match, lead, _quote, value) => (value === '' || isHarmless(value) ? match : lead + REDACTED),
  ],
  [
    new RegExp(
      `((?:${CREDENTIAL})=|--[a-z-]{0,30}(?:password|token|(?:certificate|activation|api|access|secret)-?key|client-secret) {1,40}(?![- ]))([^\\s"'&\\\\]+)`,
      'gi',
    ),
    unlessHarmless,
  ],
  [
    new RegExp(`(([a-z_-]{0,1}(?:${CREDENTIAL})):[ \\t]{1,40})([^\\s"'\\\\]+)(?=(.{0,2}))`, 'gi'),
    (match, lead, name, value, following) =>
      isHarmless(value) || isProse(name, value, following) ? match : lead + REDACTED,
  ],
];

/** Hides credentials in free text. Every string of a report passes through here. */
export function redactText(text: string): string {
  const rest = redactUrls(text);
  if (!WORTH_A_LOOK.test(rest)) return rest;
  return REDACTIONS.reduce((redacted, [pattern, replacer]) => redacted.replace(pattern, replacer), rest);
}

const CREDENTIAL_FIELD = new RegExp(`(?:${CREDENTIAL})$`, 'i');

/** Whether the value of a field or flag with this name is a credential. */
export function isCredentialField(name: string): boolean {
  return CREDENTIAL_FIELD.test(name);
}
