import { posix } from 'node:path';
import { unzipSync } from 'fflate';
import { InputError } from '../../../base';
import { attributeOf, streamXml, type XmlListeners } from '../../office-xml';
import { MAX_HELD_BYTES } from '../rows';

export function tooLargeWorkbook(name: string): InputError {
  return new InputError(
    `${name} unpacks to more than ${MAX_HELD_BYTES / 1e6} MB. Save the sheet as CSV, which may be of any length.`,
  );
}

export interface Relation {
  readonly id: string;
  /** Such as `worksheet`, `chartsheet` or `styles`. */
  readonly kind: string;
  readonly path: string;
}

/** The XML parts of a workbook. Their names are the same in any case. */
export class Archive {
  private readonly parts: Map<string, Uint8Array>;

  constructor(
    bytes: Uint8Array,
    private readonly name: string,
  ) {
    let unpacked = 0;
    const parts = unzipSync(bytes, {
      filter: (part) => {
        if (!/\.(?:xml|rels)$/i.test(part.name) || /pivotCache|calcChain/.test(part.name)) return false;
        if ((unpacked += part.originalSize) > MAX_HELD_BYTES) throw tooLargeWorkbook(name);
        return true;
      },
    });
    this.parts = new Map(Object.entries(parts).map(([path, xml]) => [path.replaceAll('\\', '/').toLowerCase(), xml]));
  }

  has(path: string): boolean {
    return this.parts.has(path.toLowerCase());
  }

  /** A part that is missing reads as empty. */
  read(path: string, listeners: XmlListeners): void {
    const xml = this.parts.get(path.toLowerCase());
    if (xml) streamXml(xml, this.name, listeners);
  }

  /** The parts that one refers to. The archive's own path is empty. */
  relationsOf(path: string): Relation[] {
    const { dir, base } = posix.parse(path);
    const relations: Relation[] = [];
    this.read(posix.join(dir, '_rels', `${base}.rels`), {
      open: (tag) => {
        const [id = '', type = '', target] = ['Id', 'Type', 'Target'].map((key) => attributeOf(tag, key));
        if (target !== undefined)
          relations.push({ id, kind: posix.basename(type), path: posix.resolve('/', dir, target).slice(1) });
      },
    });
    return relations;
  }
}
