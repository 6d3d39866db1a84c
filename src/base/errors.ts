/** A failure whose message is the sentence that the user reads. It never quotes a document. */
export class UndertoneError extends Error {
  override readonly name: string = 'UndertoneError';
}

/** Bad input or usage: the user can mend it. The CLI exits with 2. */
export class InputError extends UndertoneError {
  override readonly name = 'InputError';
}

/** The model is not in the store, and fetching it was not allowed. */
export class ModelMissingError extends UndertoneError {
  override readonly name = 'ModelMissingError';
}

/** The model is in the store, but its graph has to be converted, and this process may not do that. */
export class NotConvertedError extends UndertoneError {
  override readonly name = 'NotConvertedError';
}

/** The work was stopped on purpose, as by a pause. The user is not told of it. */
export class CancelledError extends UndertoneError {
  override readonly name = 'CancelledError';
}

/** There is no answer just now, as when the text has changed. A command says why, and a view waits for the next change. */
export class NoAnswerError extends UndertoneError {
  override readonly name = 'NoAnswerError';
}

/** The first line of whatever was thrown. */
export function causeOf(error: unknown): string {
  const message = error instanceof Error ? error.message : String(error);
  return message.split('\n', 1)[0] ?? message;
}

/** A system error's code, such as ENOENT. */
export function codeOf(error: unknown): string | undefined {
  return error instanceof Error && 'code' in error && typeof error.code === 'string' ? error.code : undefined;
}

/** Runs `work`, and again after `convert` if it lacks a graph. */
export async function convertIfNeeded<T>(convert: () => Promise<unknown>, work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof NotConvertedError)) throw error;
  }
  await convert();
  return work();
}
