// Tells a token in a path from the names around it.
import { REDACTED } from './mark.ts';

const UUID = /^[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/i;
const CHANGE_OF_CLASS = /[a-z](?=[A-Z\d])|[A-Z](?=\d)|\d(?=[A-Za-z])/g;
/** A gateway such as Rancher's or Google's picks the cluster by this id, and a printed command needs it. */
const CLUSTER_ID = /\/(?:clusters|(?:gkeM|m)emberships)\/$/;
const CREDENTIAL_PLACE = /\/(?:tokens?|(?:api-?)?key|secret|password)\/$/i;

function isRandomWord(word: string): boolean {
  if (word.length < 8) return false;
  const changes = word.match(CHANGE_OF_CLASS)?.length ?? 0;
  const isMixedCase = /[a-z]/.test(word) && /[A-Z]/.test(word);
  if (changes >= 4 || (changes === 3 && isMixedCase && /\d/.test(word))) return true;
  // Only the plurals of the Kubernetes API, which are in lower case, are real words of this length.
  if (word.length >= 20 && /[A-Z\d]/.test(word)) return true;
  return word.length >= (isMixedCase ? 12 : 16) && changes > 0 && /\d/.test(word);
}

/** Names and versions are short words with separators between them. A token is one long or jumbled word. */
export function isTokenLike(segment: string): boolean {
  if (/^(?:[\w.:-]*@)?sha\d{1,3}:[\da-f]+$/.test(segment)) return false;
  const words = segment.replace(/%[\dA-F]{2}/g, '.').split(/[^A-Za-z\d]+/);
  // In URL-safe base64, dashes fall anywhere.
  const jumble = /^[\w=-]{20,}$/.test(segment) ? (segment.match(/[a-z\d][A-Z]/g)?.length ?? 0) : 0;
  return UUID.test(segment) || jumble >= 3 || words.some(isRandomWord);
}

/** For a path that may hold names. A name has no digit, or has a hash as only one of its parts. */
function isWholeToken(segment: string): boolean {
  const isOneWord = /^[a-z]*\d[a-z\d]*$/i.test(segment);
  return UUID.test(segment) || isMixedCaseToken(segment) || (isOneWord && isRandomWord(segment));
}

/** No object or image has a capital in its name, and the name of a type or a device has few changes of case. */
export function isMixedCaseToken(word: string): boolean {
  if (!/^[\w+=-]{10,}$/.test(word) || !/\d/.test(word)) return false;
  return (word.match(/[a-z](?=[A-Z\d])|\d(?=[a-z])/g)?.length ?? 0) >= 3 && /[A-Z]/.test(word) && isTokenLike(word);
}

export function withoutTokens(path: string, isToken = isTokenLike): string {
  // What follows in the Kubernetes API is the names of objects, which often end in a hash.
  const api = path.search(/\/api(?:s\/[\w.-]{1,253})?\/v\w{1,20}\/(?:namespaces|nodes|persistentvolumes)\//);
  const end = api < 0 ? path.length : api;
  const start = path.slice(0, end).replace(/[^/;\\]+/g, (segment, at: number) => {
    const before = path.slice(Math.max(0, at - 20), at);
    if (CLUSTER_ID.test(before) && /^[a-z\d-]+$/.test(segment)) return segment;
    return CREDENTIAL_PLACE.test(before) || isToken(segment) ? REDACTED : segment;
  });
  return start + path.slice(end);
}

/** After a host, or from the root. */
const BARE_PATH =
  /(?<=^|[\s"'`=(,<]|\]@)((?:(?:[a-z\d-]{1,63}\.){1,10}(?:[a-z]{2,63}|\d{1,3})|[a-z\d-]{1,63}(?=:\d))(?::\d{1,5})?)?(\/(?:\[redacted\]|[\w.~%+=:@/-])*[\w=\]])/gi;
/** What stands before the address of a request. */
const REQUEST =
  /\b(?:(?:GET|HEAD|POST|PUT|PATCH|DELETE|curl|wget) ["']?|(?:Get|Head|Post|Put|parse) \\*"|(?:url|URL|uri|URI)\\*"?[:=]? ?\\*"?)$/;
/** These start the names of volumes, labels and kinds. */
const API_GROUP = /(?:^|\.)(?:kubernetes|k8s|kubevirt)\.io$/;
const FILE_SYSTEM = /^\/(?:var|dev|proc|sys|run|tmp|etc|usr|opt|mnt|home|root|host|data|srv|registry)\//;
const IMAGE = /^[a-z\d._/-]+(?::[\w.-]+|(?::[\w.-]+)?@sha\d+:\w+)$/;

function barePathWithoutTokens(host: string, path: string, isRequest: boolean): string {
  if (isRequest) return withoutTokens(path);
  if (API_GROUP.test(host) || (host === '' ? FILE_SYSTEM : IMAGE).test(path)) return path;
  if (host === '') return path.replace(/[^/]+/g, (segment) => (isMixedCaseToken(segment) ? REDACTED : segment));
  // A label, a device and `kind.group/name` have one segment.
  if (path.lastIndexOf('/') === 0) return /^\/\w{20,}$/.test(path) ? withoutTokens(path, isWholeToken) : path;
  return withoutTokens(path, isWholeToken);
}

/** With no scheme, a path may as well name a file, an image or an object. The less it is like a URL, the more stays. */
export function redactBarePaths(text: string): string {
  return text.replace(BARE_PATH, (match: string, host: string | undefined, path: string, at: number) => {
    const isRequest = text[at + match.length] === '?' || REQUEST.test(text.slice(Math.max(0, at - 20), at));
    return (host ?? '') + barePathWithoutTokens(host ?? '', path, isRequest);
  });
}
