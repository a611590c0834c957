import { REDACTED } from './mark.ts';
import { isMixedCaseToken, isTokenLike, redactBarePaths, withoutTokens } from './paths.ts';

/** From after the scheme to the end of the word, or to the next URL. JSON may escape `/` and `&`. */
const AFTER_SCHEME = /(:(?:\\{0,15}\/){2})((?:(?!:\/\/)[^\s"<>`\\]|\\{1,15}(?:\/|u0026))+)/g;
/** A password may hold the very signs that otherwise end a URL. */
const LOGIN_WITH_QUOTES = /(:\/\/)[^\s/:"<>`]{0,200}:(?!\d{1,5}\W)[^\s/]{1,500}@(?!sha\d)/g;
/** Where a URL is a whole value or stands in quotes, even a space does not end it. */
const LOGIN_WITH_SPACES = /((?:^|")[a-z]{2,10}:\/\/)[^\s/:"]{1,200}:(?!\d{1,5}\W)[^\n/"]{1,200}@(?!sha\d)/g;
/** The signs that give a URL its parts, percent-encoded once or more. */
const ENCODED_SIGN = /%(?:25){0,3}(3A|2F|40|3F|3D|26|23)/gi;
const ENCODED_URL = /%(?:25){0,3}(?:2F%(?:25){0,3}2F|3F|40)/i;
/** A request line gives no host, and a space or a line break may part a query from its URL or cut it in two. */
const BARE_QUERY = /(?:\?|(?<!&)&|(?<!\\)\\{1,15}u0026)[\w.%[\]-]{1,100}=(?:[^\s"<>`\\]|\\{1,15}u0026)*/g;
/** A URL in quotes goes on to the closing quote. A quoted message that only starts with one does not. */
const QUOTED_QUERY =
  /((["'`])(?<!(?:msg|message|err|error|reason)\W{1,8})(?:[a-z]{2,10}:\/)?\/[^\n"'`?]{1,1000}\?)((?:(?!: )[^\n"'`]){1,2000})(?=\2(?!\w))/gi;
/** With no quotes, the words up to a further parameter are still of the query. */
const SPACED_VALUE = /([?&][\w.%[\]-]{1,100}=)((?:(?![:,;] )[^\n"<>`?&]){1,200})(?=&[\w.%[\]-]{1,100}=)/g;
const WORD_AFTER_QUERY = /([?&](?:[\w.%[\]-]{1,100}=[^\s"<>`?&]{0,2000})?)((?: [\w+/=%.~-]{0,500}[\w=]){1,10})/g;
/** Proxies and databases are often given with no scheme. An image digest and a Git revision follow an @ too. */
const BARE_LOGIN =
  /(?<=^|[\s"'=(,](?:\/\/)?|^\/\/)[\w.-]{1,100}:(?!\/\/)[^\s/"'=]{1,200}@(?!sha\d)(?=[a-z\d][\w.-]{0,253}(?::\d|[/(]))/gi;
/** `user@host:repo`, as Git and scp take it, or `user@host/repo`. */
const BARE_USER =
  /(?<=^|[\s"'`=(,<])(?!git@)([\w.+%~-]{1,500}(?::[^\s/"'=@]{1,200})?)@(?!sha\d)(?=[a-z\d][\w.-]{0,253}([:/][\w.~/#$-]{1,200}))/gi;
const QUERY_PART = /([?&#;]|\\{1,15}u0026)([^=&#'\\]{0,100}=)?((?:[^&#'\\]|'\w|\\{1,15}\/)*)/g;
const HOST_AND_PORT = /^(?:\[[^\]]*\]|[^:@[]*)(?::\d{0,5})?$/;

/** A part with no name may be a token too. A plain `#anchor` is not. */
function withoutValues(query: string): string {
  return query.replace(QUERY_PART, (part: string, separator: string, name: string | undefined, value: string) => {
    if (name === undefined && separator === '#' && !isTokenLike(value)) return part;
    if (name === undefined) return value === '' ? part : separator + REDACTED;
    if (isTokenLike(name)) return separator + REDACTED;
    return value === '' ? part : separator + name + REDACTED;
  });
}

function endOfAuthority(url: string, from: number): number {
  const length = url.slice(from).search(/[/?#\\]/);
  return length < 0 ? url.length : from + length;
}

/** Where the host starts. People put `@`, `/`, `?` and `#` in user names and passwords without escaping them. */
function startOfHost(url: string): number {
  const signs = [...url.matchAll(/@(?!sha\d)/g)].map(({ index }) => index);
  const [first] = signs;
  const end = endOfAuthority(url, 0);
  const authority = url.slice(0, end);
  // `bob:12/34@host` is more likely a password with a slash in it than a port and a path.
  const isServer = HOST_AND_PORT.test(authority) && !/^[\w-]{1,100}:\d{1,5}\/[^/?#]{0,200}@/.test(url);
  if (first === undefined || (first > end && isServer)) return 0;
  const query = url.indexOf('?', first);
  const inPath = signs.findLast((at) => query < 0 || at < query) ?? first;
  const isHost = HOST_AND_PORT.test(url.slice(inPath + 1, endOfAuthority(url, inPath)));
  return (isHost ? inPath : (signs.at(-1) ?? inPath)) + 1;
}

/** Punctuation after a URL belongs to the sentence. */
function withTail(text: string, change: (url: string) => string): string {
  let end = text.length;
  while (end > 0 && `.,:;)]}'`.includes(text.charAt(end - 1)) && !text.endsWith(REDACTED, end)) end--;
  return change(text.slice(0, end)) + text.slice(end);
}

function afterScheme(url: string): string {
  const host = startOfHost(url);
  const path = endOfAuthority(url, host);
  const length = url.slice(path).search(/[?#&]|;[\w.-]{1,100}=/);
  const query = length < 0 ? url.length : path + length;
  const user = host > 0 ? `${REDACTED}@` : '';
  return user + url.slice(host, path) + withoutTokens(url.slice(path, query)) + withoutValues(url.slice(query));
}

/** `words` starts with a space. Gives them back with no space before those that are the rest of the query. */
function joinedTo(query: string, words: string): string {
  const all = words.split(' ').slice(1);
  const [first = ''] = all;
  const isValue = /^[?&][^=]*=$/.test(query) && !/^(?:\d{3}$|HTTP\/)/.test(first);
  if (query.length === 1) return /^[\w.%-]+=./.test(first) ? words.slice(1) : words;
  // A `+` of base64 becomes a space when a query is decoded.
  const end = all.findIndex((word, index) => !(index === 0 && isValue) && !isMixedCaseToken(word.replaceAll('/', '')));
  return all.map((word, index) => (end < 0 || index < end ? word : ` ${word}`)).join('');
}

/** Takes the spaces out of each query, so that all of it is hidden. */
function withWholeQueries(text: string): string {
  return text
    .replace(QUOTED_QUERY, (_, url: string, _quote: string, query: string) => url + query.replaceAll(' ', ''))
    .replace(SPACED_VALUE, (_, name: string, value: string) => name + value.replaceAll(' ', ''))
    .replace(WORD_AFTER_QUERY, (match: string, query: string, words: string, at: number, all: string) =>
      // A question ends in `?` too.
      query.length === 1 && !/\/\S*$/.test(all.slice(Math.max(0, at - 200), at))
        ? match
        : query + joinedTo(query, words),
    );
}

/** A shell's prompt, a port and a path from the root follow ordinary names, so there the name must look like a token. */
function withoutUser(match: string, user: string, place: string): string {
  const isRepository = /^:(?![\d.]+(?:$|[#$]))\w[^#$]*$|\.git\.?$/.test(place);
  return isRepository || isTokenLike(user) ? `${REDACTED}@` : match;
}

function redactPlainUrls(text: string): string {
  let result = text.includes('?') ? withWholeQueries(text) : text;
  if (text.includes('@'))
    for (const login of [LOGIN_WITH_QUOTES, LOGIN_WITH_SPACES]) result = result.replace(login, `$1${REDACTED}@`);
  if (/:\\*\//.test(text))
    result = result.replace(AFTER_SCHEME, (_, lead: string, url: string) => lead + withTail(url, afterScheme));
  if (/[?&]|u0026/.test(text)) result = result.replace(BARE_QUERY, (query) => withTail(query, withoutValues));
  if (text.includes('@')) result = result.replace(BARE_LOGIN, `${REDACTED}@`).replace(BARE_USER, withoutUser);
  return text.includes('/') ? redactBarePaths(result) : result;
}

/** A word that has something to hide is shown decoded. Any other stays as it was. */
function redactEncodedUrl(word: string): string {
  if (!ENCODED_URL.test(word)) return word;
  const decoded = word.replace(ENCODED_SIGN, (_, code: string) => String.fromCharCode(Number.parseInt(code, 16)));
  const redacted = redactPlainUrls(decoded);
  return redacted === decoded ? word : redacted;
}

/** Each URL loses its user part, its query values and any path segment that looks like a token, whatever their names. */
export function redactUrls(text: string): string {
  const result = redactPlainUrls(text);
  return ENCODED_URL.test(result) ? result.replace(/[^\s"<>`]+/g, redactEncodedUrl) : result;
}
