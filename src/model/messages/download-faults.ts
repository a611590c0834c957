import { cached } from '../../base/collections.ts';
import { redactUrls } from '../../redact/urls.ts';
import { perSnapshot, type Snapshot } from '../../snapshot/snapshot.ts';

/** Why a download failed, whether by a node's container runtime or by CDI's importer. */
export type DownloadFault =
  | 'rate-limit'
  | 'plain-http'
  | 'certificate'
  | 'architecture'
  | 'no-space'
  | 'dns'
  | 'network'
  | 'denied'
  | 'not-found'
  | 'server'
  | 'interrupted';

const STATUS = String.raw`(?:got|returned error:|status(?: code)?:?|registry) `;

// In order: one message can hold several of these, as when a mirror says "not found" and the registry refuses.
const WORDINGS: readonly (readonly [DownloadFault, RegExp])[] = [
  ['rate-limit', new RegExp(`toomanyrequests|Too Many Requests|rate limit|pull QPS exceeded|${STATUS}429`, 'i')],
  ['plain-http', /HTTP response to HTTPS client|oversized record|does not look like a TLS handshake/i],
  [
    'certificate',
    /x509:|failed to verify certificate|SSL certificate problem|SSL CA cert|certificate verify locations|SSL peer certificate/i,
  ],
  [
    'architecture',
    /no match for platform|no matching manifest for|no image found in .{0,30} for architecture|manifest image architecture/i,
  ],
  ['no-space', /no space left on device|disk quota exceeded/i],
  [
    'dns',
    /no such host|server misbehaving|\blookup \S{1,253}(?: on \S{1,60})?: |Could(?:n't| not) resolve host|name resolution/i,
  ],
  [
    'network',
    /dial tcp|i\/o timeout|no route to host|network is unreachable|handshake timeout|proxyconnect|Client\.Timeout|waiting for connection|Could(?:n't| not) connect to server|Failed to connect to|Failed connect to|failed to do request:$/i,
  ],
  [
    'denied',
    new RegExp(
      `unauthorized|forbidden|access denied|(?<!permission )\\bdenied:|insufficient_scope|authentication required|authorization failed|no basic auth credentials|invalid username/password|AccessDenied|InvalidAccessKeyId|SignatureDoesNotMatch|${STATUS}40[13]`,
      'i',
    ),
  ],
  [
    'not-found',
    new RegExp(
      `manifest[ _]unknown|name[ _]unknown|code = NotFound|[:\\d] not found|manifest for \\S{1,300} not found|was deleted or has expired|NoSuchKey|NoSuchBucket|${STATUS}4(?:04|10)`,
      'i',
    ),
  ],
  [
    'server',
    new RegExp(
      `Bad Gateway|Service Unavailable|Gateway Time-?out|Internal Server Error|registry is unavailable|${STATUS}5\\d\\d`,
      'i',
    ),
  ],
  [
    'interrupted',
    /unexpected EOF|: EOF\b|connection reset|transfer closed|context (?:deadline exceeded|canceled)|stream error|Failure when receiving data|Timeout was reached/i,
  ],
];

const LONGEST_READ = 4000;

/** Image names and URLs can spell anything. */
function withoutNames(text: string): string {
  const image = /(?:image|reference) "([^"\s]{1,500}[/:][^"\s]{1,200})"/.exec(text)?.[1];
  return (image ? text.replaceAll(image, 'it') : text).replace(/https?:\/\/[^\s"\]]{0,2000}[^\s"\]:]/g, 'it');
}

// Several rules ask about each message, and a thousand pods can carry the same one.
const faultsByText = perSnapshot(() => new Map<string, DownloadFault | undefined>());

export function downloadFaultOf(snapshot: Snapshot, message: string): DownloadFault | undefined {
  return cached(faultsByText(snapshot), message, () => {
    const text = withoutNames(message.slice(0, LONGEST_READ));
    // What is not found there is a layer on the node, not the image in its registry.
    if (/failed to extract layer.{1,300}content digest/.test(text)) return undefined;
    return WORDINGS.find(([, pattern]) => pattern.test(text))?.[0];
  });
}

/** The first download address in a text, without its user and query. It is redacted first, while it is still whole. */
export function downloadAddressIn(text: string): { url: string; host: string } | undefined {
  const [, scheme, host, path = ''] =
    /\b(https?|docker):\/\/(?:\[redacted\]@)?([\w.-]{1,253}(?::\d{1,5})?)((?:\[redacted\]|[^\s"'?\]]){0,500})/.exec(
      redactUrls(text),
    ) ?? [];
  return host ? { url: `${scheme}://${host}${path.replace(/:$/, '')}`, host } : undefined;
}
