import type { ChildProcess } from 'node:child_process';
import { deserialize, serialize } from 'node:v8';
import {
  createMessageConnection,
  IPCMessageReader,
  IPCMessageWriter,
  type DataCallback,
  type Disposable,
  type Message,
  type MessageConnection,
} from 'vscode-jsonrpc/node';

type Serialization = 'advanced' | 'json';

/** The first minor release of each line whose `advanced` channel survives a read that ends inside a message's length. */
const MENDED_IN: Readonly<Record<string, number>> = { 20: 19, 21: Infinity, 22: 15, 23: Infinity };

/** VS Code 1.96 has Node 20.18, where such a read stops the channel for good. A parent and its workers run one Node. */
export function serializationFor(version = process.versions.node): Serialization {
  const [major = '', minor] = version.split('.');
  return Number(minor) >= (MENDED_IN[major] ?? 0) ? 'advanced' : 'json';
}

/** Either way a message keeps its typed arrays and NaNs: over JSON it goes as the text of V8's own bytes. */
export function connectTo(end: ChildProcess | NodeJS.Process, serialization = serializationFor()): MessageConnection {
  return serialization === 'advanced'
    ? createMessageConnection(new IPCMessageReader(end), new IPCMessageWriter(end))
    : createMessageConnection(new TextReader(end), new TextWriter(end));
}

class TextReader extends IPCMessageReader {
  override listen(callback: DataCallback): Disposable {
    return super.listen((text: unknown) => callback(deserialize(Buffer.from(text as string, 'base64')) as Message));
  }
}

class TextWriter extends IPCMessageWriter {
  override async write(message: Message): Promise<void> {
    await super.write(serialize(message).toString('base64') as unknown as Message);
  }
}
