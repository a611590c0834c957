import { isRecord, tryParseJson } from '../base/json.ts';
import { shorten } from '../base/words.ts';

const MESSAGE_LIMIT = 4000;

/** A request that did not succeed: refused by the server, or never answered. */
export class ApiError extends Error {
  override readonly name = 'ApiError';

  constructor(
    message: string,
    /** The server's own (`Forbidden`, `Conflict`, …), or ours: `Unreachable`, `Reset`, `Timeout`, `Aborted`, `Login`. */
    readonly reason: string,
    /** The HTTP status; unset when there was no answer. */
    readonly status?: number,
  ) {
    super(message);
  }
}

export function hasStatus(error: unknown, ...statuses: number[]): error is ApiError {
  return error instanceof ApiError && error.status !== undefined && statuses.includes(error.status);
}

/** The API server answers with a Status object; a proxy in front of it may answer with anything. */
export function refusal(status: number, body: string): ApiError {
  const answer = tryParseJson(body);
  if (isRecord(answer) && typeof answer.message === 'string') {
    const reason = typeof answer.reason === 'string' ? answer.reason : '';
    return new ApiError(shorten(answer.message, MESSAGE_LIMIT), reason, status);
  }
  const text = body.trimStart().startsWith('<') ? '' : shorten(body.trim(), 200);
  return new ApiError(`HTTP ${status}${text && `: ${text}`}`, '', status);
}

export function notKubernetes(): ApiError {
  return new ApiError('the answer is not that of a Kubernetes API server', 'Unreachable');
}

const UNTRUSTED = 'its certificate was not accepted';
const RESETS = /^(ECONNRESET|EPIPE|ERR_STREAM_PREMATURE_CLOSE|Z_BUF_ERROR|Z_DATA_ERROR)$/;
const PLAIN_WORDS: Record<string, string> = {
  ECONNREFUSED: 'the connection was refused',
  ENOTFOUND: 'its name does not resolve',
  EAI_AGAIN: 'its name could not be looked up',
  EHOSTUNREACH: 'there is no route to it',
  ENETUNREACH: 'there is no route to it',
  ETIMEDOUT: 'the connection timed out',
  EPROTO: 'it does not speak TLS',
};

export function networkError(error: unknown): ApiError {
  if (error instanceof ApiError) return error;
  const { code = '', message } = error as NodeJS.ErrnoException;
  if (RESETS.test(code)) return new ApiError('the connection was cut before the answer was complete', 'Reset');
  const why = /CERT|SIGNATURE/.test(code) ? `${UNTRUSTED} (${message})` : PLAIN_WORDS[code];
  return new ApiError(why ?? message, 'Unreachable');
}

/** The handshake failed, so nothing of the request was sent. */
export function isUntrusted(error: unknown): boolean {
  return error instanceof ApiError && error.status === undefined && error.message.startsWith(UNTRUSTED);
}
