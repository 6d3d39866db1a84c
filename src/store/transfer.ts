import { causeOf, codeOf } from '../core/errors';

const PARTIAL_CONTENT = 206;
const RANGE_NOT_SATISFIABLE = 416;
const FIRST_SERVER_ERROR = 500;
/** Request Timeout and Too Many Requests. */
const PASSING_STATUSES = [408, 429];
const HTML_OPENING = /^\s*<(?:!doctype|html|head|body|meta|script|!--|\?xml)/i;
const SNIFFED_BYTES = 256;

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

export interface Piece {
  /** Where `bytes` belong in the file. */
  readonly offset: number;
  readonly bytes: Uint8Array;
}

/** A remote file's bytes in order, from `from` if the server can resume there and from 0 if it cannot. */
export async function* transfer(url: URL, from: number, stallMs: number, signal?: AbortSignal): AsyncGenerator<Piece> {
  const connection = new AbortController();
  const hangUp = (): void => {
    connection.abort();
  };
  /** Only time spent waiting for the network counts as a stall: a slow disk does not. */
  const awaitNetwork = async <T>(step: () => Promise<T>, problem: string): Promise<T> => {
    signal?.throwIfAborted();
    const timer = setTimeout(hangUp, stallMs);
    try {
      return await step();
    } catch (error) {
      signal?.throwIfAborted();
      const cause = connection.signal.aborted
        ? `${url.host} sent nothing for ${String(stallMs / 1000)} s`
        : `${problem} (${networkCauseOf(error)})`;
      throw new TransferFailure(`${cause}. Check the network and try again`, true);
    } finally {
      clearTimeout(timer);
    }
  };
  const request = (start: number): Promise<Response> => {
    // A range counts encoded bytes, so compression would make the offsets wrong.
    const headers = { 'accept-encoding': 'identity', ...(start > 0 && { range: `bytes=${String(start)}-` }) };
    return awaitNetwork(() => fetch(url, { headers, signal: connection.signal }), `${url.host} could not be reached`);
  };

  signal?.addEventListener('abort', hangUp);
  try {
    let response = await request(from);
    if (from > 0 && (response.status === RANGE_NOT_SATISFIABLE || ![0, from].includes(startOf(response)))) {
      await response.body?.cancel().catch(() => undefined);
      response = await request(0);
    }
    checkHeaders(response, url);
    const reader = response.body?.getReader();
    if (!reader) return;
    const start = startOf(response) === from ? from : 0;
    for (let offset = start; ;) {
      const { done, value } = await awaitNetwork(() => reader.read(), `the connection to ${url.host} broke part-way`);
      if (done) return;
      if (offset === start && opensLikeHtml(value)) throw webPageFailure(url);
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

function checkHeaders({ ok, status, statusText, headers }: Response, url: URL): void {
  if (!ok) {
    const passing = status >= FIRST_SERVER_ERROR || PASSING_STATUSES.includes(status);
    const advice = passing ? 'Try again later' : 'Check HF_ENDPOINT and any proxy, or import the model from a folder';
    throw new TransferFailure(
      `${url.host} answered HTTP ${`${String(status)} ${statusText}`.trim()}. ${advice}`,
      passing,
    );
  }
  if (headers.get('content-type')?.toLowerCase().startsWith('text/html')) throw webPageFailure(url);
}

function opensLikeHtml(bytes: Uint8Array): boolean {
  return HTML_OPENING.test(new TextDecoder().decode(bytes.subarray(0, SNIFFED_BYTES)));
}

function webPageFailure(url: URL): TransferFailure {
  return new TransferFailure(
    `${url.host} sent an HTML page instead of the file. A proxy or a network sign-in page may be in the way`,
    false,
  );
}

/** `fetch` says only "fetch failed", and keeps the reason in `cause`. */
function networkCauseOf(error: unknown): string {
  const cause = error instanceof Error && error.cause !== undefined ? error.cause : error;
  return causeOf(cause) || (codeOf(cause) ?? 'no connection');
}
