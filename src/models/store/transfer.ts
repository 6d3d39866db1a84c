import { causeOf, codeOf } from '../../base';
import type { Fetch } from './proxy';

const PARTIAL_CONTENT = 206;
const RANGE_NOT_SATISFIABLE = 416;
const FIRST_SERVER_ERROR = 500;
const [REQUEST_TIMEOUT, TOO_MANY_REQUESTS] = [408, 429];
const PASSING_STATUSES = [REQUEST_TIMEOUT, TOO_MANY_REQUESTS];
/** The hub's limits last up to five minutes, which retries would not outlast. */
const MAX_RETRY_SECONDS = 5;
const HTML_OPENING = /^\s*<(?:!doctype|html|head|body|meta|script|!--|\?xml)/i;
const SNIFFED_BYTES = 256;
const UNAUTHORISED = [401, 403];
/** OpenSSL's codes for a certificate whose signer is not trusted. */
const UNTRUSTED = /SELF_SIGNED_CERT|UNABLE_TO_GET_ISSUER_CERT|UNABLE_TO_VERIFY_LEAF_SIGNATURE|CERT_UNTRUSTED/;

/** Why one request failed, as the end of a sentence. */
export class TransferFailure extends Error {
  constructor(
    message: string,
    /** Whether the same request may succeed in a moment. */
    readonly passing: boolean,
  ) {
    super(message);
  }
}

export interface Line {
  /** How long the server may send nothing. */
  readonly stallMs: number;
  readonly fetch?: Fetch;
  /** For the first host alone: `fetch` drops it at a redirect to another origin. */
  readonly token?: string;
}

interface Piece {
  /** Where `bytes` belong in the file. */
  readonly offset: number;
  readonly bytes: Uint8Array;
}

/** A remote file's bytes in order, from `from` if the server can resume there and from 0 if it cannot. */
export async function* transfer(url: URL, from: number, line: Line, signal?: AbortSignal): AsyncGenerator<Piece> {
  const { stallMs, token, fetch: send = fetch } = line;
  /** The hub redirects to other hosts for its large files, and a firewall may treat those differently. */
  let { host } = url;
  const connection = new AbortController();
  const hangUp = (): void => connection.abort();
  /** Only time spent waiting for the network counts as a stall: a slow disk does not. */
  const awaitNetwork = async <T>(step: () => Promise<T>, problem: string): Promise<T> => {
    signal?.throwIfAborted();
    const timer = setTimeout(hangUp, stallMs);
    try {
      return await step();
    } catch (error) {
      signal?.throwIfAborted();
      const root = rootCauseOf(error);
      const reason = causeOf(root) || (codeOf(root) ?? 'no connection');
      if (UNTRUSTED.test(codeOf(root) ?? '')) throw untrustedFailure(host, reason);
      const cause = connection.signal.aborted
        ? `${host} sent nothing for ${stallMs / 1000} s`
        : `${problem} (${reason})`;
      throw new TransferFailure(`${cause}. Check the network and try again`, true);
    } finally {
      clearTimeout(timer);
    }
  };
  const request = (start: number): Promise<Response> => {
    // A range counts encoded bytes, so compression would make the offsets wrong.
    const headers = {
      'accept-encoding': 'identity',
      ...(start > 0 && { range: `bytes=${start}-` }),
      ...(token && { authorization: `Bearer ${token}` }),
    };
    return awaitNetwork(() => send(url, { headers, signal: connection.signal }), `${url.host} could not be reached`);
  };

  signal?.addEventListener('abort', hangUp);
  try {
    let response = await request(from);
    if (from > 0 && (response.status === RANGE_NOT_SATISFIABLE || ![0, from].includes(startOf(response)))) {
      await response.body?.cancel().catch(() => undefined);
      response = await request(0);
    }
    if (response.redirected) ({ host } = new URL(response.url));
    checkHeaders(response, host);
    const reader = response.body?.getReader();
    if (!reader) return;
    const start = startOf(response) === from ? from : 0;
    for (let offset = start; ;) {
      const { done, value } = await awaitNetwork(() => reader.read(), `the connection to ${host} broke part-way`);
      if (done) return;
      if (offset === start && opensLikeHtml(value)) throw webPageFailure(host);
      yield { offset, bytes: value };
      offset += value.length;
    }
  } finally {
    signal?.removeEventListener('abort', hangUp);
    hangUp();
  }
}

/** The file offset of the body's first byte; NaN if the server does not say. */
function startOf(response: Response): number {
  if (response.status !== PARTIAL_CONTENT) return 0;
  return Number(/^bytes (\d+)-/.exec(response.headers.get('content-range') ?? '')?.[1]);
}

function checkHeaders({ ok, status, statusText, headers }: Response, host: string): void {
  const wait = Number(/;\s*t=(\d+)/.exec(headers.get('ratelimit') ?? '')?.[1] ?? headers.get('retry-after'));
  if (status === TOO_MANY_REQUESTS && wait > MAX_RETRY_SECONDS)
    throw new TransferFailure(`${host} has had too many requests from this address. Try again in ${wait} s`, false);
  if (!ok) {
    const passing = status >= FIRST_SERVER_ERROR || PASSING_STATUSES.includes(status);
    const settings = UNAUTHORISED.includes(status) ? 'HF_TOKEN, HF_ENDPOINT' : 'HF_ENDPOINT';
    const advice = passing ? 'Try again later' : `Check ${settings} and any proxy, or import the model from a folder`;
    throw new TransferFailure(`${host} answered HTTP ${`${status} ${statusText}`.trim()}. ${advice}`, passing);
  }
  if (headers.get('content-type')?.toLowerCase().startsWith('text/html')) throw webPageFailure(host);
}

function opensLikeHtml(bytes: Uint8Array): boolean {
  return HTML_OPENING.test(new TextDecoder().decode(bytes.subarray(0, SNIFFED_BYTES)));
}

function webPageFailure(host: string): TransferFailure {
  return new TransferFailure(
    `${host} sent an HTML page instead of the file. A proxy or a network sign-in page may be in the way`,
    false,
  );
}

function untrustedFailure(host: string, reason: string): TransferFailure {
  return new TransferFailure(
    `the certificate on the way to ${host} is not trusted (${reason}). If a proxy inspects your connections, ` +
      'set NODE_EXTRA_CA_CERTS to the PEM file of its certificate, and start again',
    false,
  );
}

/** `fetch` says only "fetch failed", and keeps the reason in `cause`. */
function rootCauseOf(error: unknown): unknown {
  return error instanceof Error && error.cause !== undefined ? rootCauseOf(error.cause) : error;
}
