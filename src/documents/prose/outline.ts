import { firstIndexWhere, itemAt } from '../../base';
import { cutToLength } from './cuts';
import type { Block, Format, Nesting } from './format';
import { LineReader } from './lines';
import { introducesMail, QUOTED } from './mail';
import { MAX_NOTICES, type Notice } from './notices';
import { switchOf } from './switches';
import type { TextBuffer } from './text-buffer';

/** A longer block is read in parts, which keeps an endless paragraph linear and lazy. */
const MAX_BLOCK_LENGTH = 12_000;
/** Sure sentence ends first: a long word in lower case is no abbreviation. */
const BLOCK_CUTS = [
  /\s[a-z]{5,}[.!?][ \t]*(?=[\r\n]+[A-Z"“])/g,
  /\s[a-z]{5,}[.!?](?=\s+[A-Z"“])/g,
  /[a-z]{4}[.!?]["”’]?(?=\s+["“]|\s+(?:The|He|She|It|They|We|But)\b)|\s[a-z]{2,}[.!?](?=\s)/g,
  /\S(?=[\r\n])/g,
  /[.!?](?=\s)/g,
  /\S(?=\s)/g,
];

export interface PlacedBlock extends Block {
  readonly scene: number;
  /** The block is a part, and its last line carries on in the next. */
  readonly continued: boolean;
  /** A comment above it has switched scoring off. */
  readonly off: boolean;
}

/** All that is needed to resume the scan. */
interface Checkpoint {
  readonly offset: number;
  readonly nesting: Nesting;
  readonly scene: number;
  readonly sceneHasProse: boolean;
  readonly off: boolean;
  /** In a story a block quotation is a letter or a verse. Only in a reply is it someone else's mail. */
  readonly isReply: boolean;
  readonly blockCount: number;
  readonly noticeCount: number;
  /** The scan up to here depends on nothing after this offset. */
  readonly furthest: number;
}

const TOP: Checkpoint = {
  offset: 0,
  nesting: [],
  scene: 0,
  sceneHasProse: false,
  off: false,
  isReply: false,
  blockCount: 0,
  noticeCount: 0,
  furthest: 0,
};

/** A source's blocks, scanned only as far down as they are asked for. */
export class Outline {
  private readonly blocks: PlacedBlock[] = [];
  private readonly found: Notice[] = [];
  private readonly checkpoints: Checkpoint[] = [];

  constructor(
    private readonly source: TextBuffer,
    private readonly format: Format,
  ) {}

  /** To be called after each edit of the source. */
  update(changedFrom: number): void {
    this.checkpoints.length = firstIndexWhere(this.checkpoints, ({ furthest }) => furthest >= changedFrom);
    this.blocks.length = this.checkpoint.blockCount;
    this.found.length = this.checkpoint.noticeCount;
  }

  scanTo(offset: number): void {
    while (this.checkpoint.offset <= offset && this.scan());
  }

  /** The first few places where the markup is broken. It scans the whole source. */
  notices(): Notice[] {
    while (this.scan());
    return [...this.found];
  }

  /** The blocks that end at or after `offset`, in order. */
  *from(offset: number): Generator<PlacedBlock> {
    this.scanTo(offset);
    for (let index = firstIndexWhere(this.blocks, ({ end }) => end >= offset); ; index++) {
      while (index >= this.blocks.length && this.scan());
      const block = this.blocks[index];
      if (!block) return;
      yield block;
    }
  }

  /** The blocks that start before `offset`, the nearest first. */
  *before(offset: number): Generator<PlacedBlock> {
    this.scanTo(offset);
    for (let index = firstIndexWhere(this.blocks, ({ start }) => start >= offset) - 1; index >= 0; index--)
      yield itemAt(this.blocks, index);
  }

  private get checkpoint(): Checkpoint {
    return this.checkpoints.at(-1) ?? TOP;
  }

  /** Scans as far as the next block. False once the source is used up. */
  private scan(): boolean {
    let { offset, nesting, scene, sceneHasProse, off, isReply } = this.checkpoint;
    if (offset > this.source.length) return false;
    const reader = new LineReader(this.source);
    reader.furthest = this.checkpoint.furthest;
    for (let line = reader.from(offset); line; line = reader.from(offset)) {
      const switched = switchOf(line.text);
      if (switched) {
        [off, offset] = [switched === 'off', line.next];
        continue;
      }
      const { last, blocks = [], breaksScene, nesting: inner = [], notices } = this.format.scan(line, reader, nesting);
      offset = last.next;
      nesting = inner;
      if (notices && !off) this.found.push(...notices.slice(0, MAX_NOTICES - this.found.length));
      if (breaksScene && sceneHasProse) {
        scene++;
        sceneHasProse = false;
      }
      const quoted = isReply && QUOTED.test(line.text);
      isReply ||= introducesMail(line.text);
      for (const block of blocks) this.add(quoted ? { ...block, quoted } : block, scene, off);
      sceneHasProse ||= blocks.some(({ kind }) => kind === 'prose' || kind === 'cell');
      if (blocks.length > 0) break;
    }
    const { furthest } = reader;
    this.checkpoints.push({
      offset,
      nesting,
      scene,
      sceneHasProse,
      off,
      isReply,
      blockCount: this.blocks.length,
      noticeCount: this.found.length,
      furthest,
    });
    return true;
  }

  private add(block: Block, scene: number, off: boolean): void {
    for (const { start, end } of cutToLength(this.source, block, MAX_BLOCK_LENGTH, BLOCK_CUTS)) {
      const continued = end < block.end && !/[\r\n]/.test(this.source.slice(end, end + 1));
      this.blocks.push({ ...block, start, end, scene, continued, off });
    }
  }
}
