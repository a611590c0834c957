import type { OutgoingHttpHeaders } from 'node:http';
import { InputError } from '../base/errors.ts';
import type { Entry } from './kubeconfig.ts';

/** Node writes headers as Latin-1, and the server reads them as UTF-8. */
function bytesOf(text: string): string {
  return Buffer.from(text).toString('latin1');
}

function headerValue(value: unknown): string {
  const text = String(value);
  if (/\p{Cc}/u.test(text)) throw new InputError('The names of whom to act as take no control characters.');
  return bytesOf(text);
}

/** A key such as `example.com/team` holds characters that a header's name may not, so the server decodes it. */
function extraHeader(key: string): string {
  const escape = (byte: string): string => `%${byte.charCodeAt(0).toString(16).toUpperCase().padStart(2, '0')}`;
  return `impersonate-extra-${bytesOf(key).replace(/[^\w!#$&'*+.^`|~-]/g, escape)}`;
}

export function impersonationHeaders(user: Entry): OutgoingHttpHeaders {
  const [name, uid, groups] = [user.text('as'), user.text('as-uid'), user.list('as-groups')];
  const extra = user.section('as-user-extra');
  const extras = extra ? Object.keys(extra.fields).map((key) => [key, extra.list(key)] as const) : [];
  if (!name) {
    if (groups.length > 0) throw new InputError('--as-group needs --as too.');
    if (uid) throw new InputError('--as-uid needs --as too.');
    if (extras.length > 0) throw new InputError(`In the kubeconfig, "as-user-extra" of ${user.label} needs "as" too.`);
    return {};
  }
  return {
    'impersonate-user': headerValue(name),
    'impersonate-group': groups.map(headerValue),
    ...(uid && { 'impersonate-uid': headerValue(uid) }),
    ...Object.fromEntries(extras.map(([key, values]) => [extraHeader(key), values.map(headerValue)])),
  };
}
