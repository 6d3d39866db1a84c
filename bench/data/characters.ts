/** Texts in which it is known who speaks, or whose feeling a sentence carries. */
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { groupBy, type Span } from '../../src/base';
import { keyOf } from '../../src/documents/people/names';
import { LABELS, readCsv, readLines, readText } from './files';
import { novelText, TEST_NOVELS } from './novels';

export interface CharacterLabel extends Span {
  readonly isSpeech: boolean;
  /** All the names of the character, and none if it is nobody's. */
  readonly names: readonly string[];
}

export interface LabelledText {
  readonly name: string;
  readonly source: string;
  /** In reading order. */
  readonly labels: readonly CharacterLabel[];
}

const FOLDER = join(LABELS, 'characters');

/** Whether a name that the product gives is one of a character's. "Nora's father" is "her father". */
export function isCalled(name: string | undefined, { names }: CharacterLabel): boolean {
  if (name === undefined) return names.length === 0;
  const unowned = (key: string) => key.replace(/^(?:his|her|.+'s) /, '… ');
  return names.some((each) => unowned(keyOf(each)) === unowned(keyOf(name)));
}

class CastList {
  private readonly names = new Map<string, string[]>();

  /** Whether the line was one of the cast's. */
  read(line: string): boolean {
    if (!line.startsWith('C ')) return false;
    const [label = '', , ...names] = line
      .slice(2)
      .split('|')
      .map((part) => part.trim());
    this.names.set(label, names);
    return true;
  }

  of(label = ''): string[] {
    return this.names.get(label) ?? [];
  }
}

export function labelledNovels(data: string, split: 'train' | 'test'): LabelledText[] {
  const names = readdirSync(join(FOLDER, 'books')).map((file) => file.replace('.txt', ''));
  return names
    .filter((name) => TEST_NOVELS.includes(name) === (split === 'test'))
    .map((name) => {
      const cast = new CastList();
      const labels = readLines(FOLDER, 'books', `${name}.txt`).flatMap((line) => {
        const [kind, start, end, label] = line.split(' ');
        if (cast.read(line)) return [];
        return { start: Number(start), end: Number(end), isSpeech: kind === 'S', names: cast.of(label) };
      });
      return { name, source: novelText(data, name), labels: labels.sort((a, b) => a.start - b.start) };
    });
}

export function labelledStories(): LabelledText[] {
  return readdirSync(join(FOLDER, 'stories')).map((name) => {
    const [cast, labels] = [new CastList(), [] as CharacterLabel[]];
    let source = '';
    for (const line of readText(FOLDER, 'stories', name).split('\n')) {
      if (cast.read(line)) continue;
      const [, kind, label, text] = /^([SN]) (\S+) \| (.+)/.exec(line) ?? [];
      const start = source.length;
      source += text === undefined ? `\n\n${line}\n\n` : `${text} `;
      if (text !== undefined) labels.push({ start, end: source.length, isSpeech: kind === 'S', names: cast.of(label) });
    }
    return { name, source, labels };
  });
}

/** The Project Dialogism Novel Corpus. A quotation that a tag interrupts is one label, at its first part. */
export function dialogismNovels(data: string): LabelledText[] {
  return readdirSync(join(data, 'pdnc')).map((name) => {
    const folder = join(data, 'pdnc', name);
    const cast = new Map(
      readCsv<'Main Name' | 'Aliases'>(folder, 'character_info.csv').map((row) => [
        row['Main Name'],
        [
          row['Main Name'],
          ...Array.from(row.Aliases.matchAll(/(['"])(.+?)\1(?=[,\]}])/g), ([, , alias = '']) => alias),
        ],
      ]),
    );
    // The corpus lists "Monsieur Poirot", and not "Poirot".
    const lastWordsOf = (names: readonly string[]) =>
      new Set(names.map((each) => each.slice(each.lastIndexOf(' ') + 1)));
    const bearers = groupBy(
      [...cast.values()].flatMap((names) => [...lastWordsOf(names)]),
      (word) => word,
    );
    for (const names of cast.values())
      names.push(...[...lastWordsOf(names)].filter((word) => bearers.get(word)?.length === 1));
    const labels = readCsv<'quoteByteSpans' | 'speaker'>(folder, 'quotation_info.csv').map((row) => {
      const [[start = 0, end = 0] = []] = JSON.parse(row.quoteByteSpans) as number[][];
      return { start, end, isSpeech: true, names: cast.get(row.speaker) ?? [row.speaker] };
    });
    return { name, source: readText(folder, 'novel_text.txt'), labels: labels.sort((a, b) => a.start - b.start) };
  });
}
