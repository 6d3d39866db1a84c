/** How an error crosses between two processes. */

import { ResponseError } from 'vscode-jsonrpc/node';
import { causeOf, InputError, ModelMissingError, NoAnswerError, NotConvertedError, UndertoneError } from '../../base';
import { framesOf } from '../../base/log';

type Failure = ResponseError<{ readonly name: string; readonly frames: string }>;

const FAILED = 1;
const KNOWN_ERRORS: readonly (new (message?: string) => Error)[] = [
  UndertoneError,
  InputError,
  ModelMissingError,
  NotConvertedError,
  NoAnswerError,
];

export function responseTo(thrown: unknown): Failure {
  if (isFailure(thrown)) return thrown;
  const error = thrown instanceof Error ? thrown : new Error(causeOf(thrown));
  return new ResponseError(FAILED, causeOf(error), { name: error.name, frames: framesOf(error) });
}

/** Whether the other process threw it. Otherwise the channel itself has failed. */
export function isFailure(error: unknown): error is Failure {
  return error instanceof ResponseError && error.code === FAILED;
}

export function errorFrom({ message, data: { name, frames } = { name: 'Error', frames: '' } }: Failure): Error {
  const Kind = KNOWN_ERRORS.find((kind) => new kind().name === name) ?? Error;
  return Object.assign(new Kind(message), { name, stack: `${name}: ${message}${frames}` });
}
