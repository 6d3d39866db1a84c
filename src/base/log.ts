import { CancelledError, InputError, NoAnswerError, NotConvertedError, UndertoneError } from './errors';

/** It never holds the user's text. */
export interface Log {
  info(line: string): void;
  error(line: string): void;
}

const logged = new WeakSet<object>();

/** Whether it is part of the ordinary course of things, and no fault. */
export function isRoutine(error: unknown): boolean {
  return error instanceof CancelledError || error instanceof NoAnswerError || error instanceof NotConvertedError;
}

/** Where an error was thrown, without its message. */
export function framesOf({ stack = '', message }: Error): string {
  const start = stack.indexOf(message);
  return start < 0 ? '' : (stack.slice(start + message.length).match(/\n +at .*/g) ?? []).join('');
}

/** Each error once. A message about bad input, or from other code, may quote a document, so it is left out. */
export function logFailure(log: Log | undefined, what: string, thrown: unknown): void {
  const error = thrown instanceof Error ? thrown : new Error();
  if (isRoutine(error) || logged.has(error)) return;
  logged.add(error);
  const isOwnWording = error instanceof UndertoneError && !(error instanceof InputError);
  log?.error(`${what} failed: ${error.name}${isOwnWording ? `: ${error.message}` : framesOf(error)}`);
}
