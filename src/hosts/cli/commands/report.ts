import { posix } from 'node:path';
import { Option, type Command } from 'commander';
import { InputError } from '../../../base';
import type { TextFormat } from '../../../documents/kinds';
import { planBook } from '../../../documents/project/chapters';
import { NO_PROJECT } from '../../../documents/project/project';
import { Revisions } from '../../../documents/project/revisions';
import { DEFAULT_EMOTIONS, GENRES, type Emotion, type Genre } from '../../../emotion';
import { Manuscript, type Contents } from '../../../features/book/service';
import {
  BOOK_EMOTIONS,
  BOOK_EXPORTS,
  MAX_CHARACTERS,
  MAX_EMOTIONS,
  MAX_REACH,
  SPLITS,
  type BookExportKind,
  type BookView,
  type Split,
} from '../../../features/book/types';
import { refitLearned } from '../../../features/learning/service';
import { nameOf, readBytes } from '../input';
import { diskPathOf, LOCAL_DISK, systemPathOf } from '../local-disk';
import { CliModels, WITH_PROGRESS } from '../models';
import {
  contextOption,
  emotionsOption,
  encodingOption,
  forceOption,
  formatOption,
  markupOption,
  offlineOption,
  repeated,
  wholeNumber,
  type CommonOptions,
} from '../options';
import { filesOfKinds, saveExports, STANDARD_OUTPUT, type OutputFile } from '../output-files';
import { checkOutputs } from '../overwriting';
import { bookText, findingsText } from '../tables-text';
import { printable, say, showProgress, write } from '../terminal';

type Output = OutputFile<BookExportKind> | typeof STANDARD_OUTPUT;

interface Options extends CommonOptions {
  readonly emotions?: readonly Emotion[];
  readonly findings?: boolean;
  readonly output?: readonly Output[];
  readonly smoothing?: number;
  readonly by: Split;
  readonly character?: readonly string[];
  readonly points: boolean;
  readonly against?: string;
  readonly compareWith: Genre;
  readonly as?: TextFormat;
}

const SENTENCES_PER_TURN = 400;

export function addReport(program: Command): void {
  program
    .command('report')
    .description('say what to reread in a book, and give its arc, scenes, peaks and characters')
    .argument('<book>', 'a file, a folder of chapters, or - for standard input')
    .option(
      '-o, --output <file>',
      `write a file, as its name says: ${BOOK_EXPORTS.join(', ')}, or - (may be repeated)`,
      (path, earlier?: readonly Output[]): Output[] => [
        ...(earlier ?? []),
        ...(path === STANDARD_OUTPUT ? ([path] as const) : filesOfKinds(BOOK_EXPORTS)(path)),
      ],
    )
    .option('--findings', 'give only the findings, with a record for each')
    .addOption(emotionsOption().default(undefined))
    .option('--smoothing <sentences>', 'how far the line looks on each side', wholeNumber(1, MAX_REACH))
    .addOption(new Option('--by <split>', 'draw a line for each').choices(SPLITS).default('none'))
    .option('--character <name>', 'draw this character (may be repeated)', repeated)
    .option('--no-points', 'draw only the lines, magnified')
    .option('--against <revision>', 'compare with this Git revision')
    .addOption(
      new Option('--compare-with <genre>', 'what sentences are ranked against').choices(GENRES).default('fiction'),
    )
    .addOption(markupOption())
    .addOption(encodingOption())
    .addOption(formatOption())
    .addOption(contextOption())
    .addOption(forceOption())
    .addOption(offlineOption())
    .action(report);
}

async function contentsOf(path: string, { against, as: format, encoding }: Options): Promise<Contents> {
  if (path === '-') {
    if (against !== undefined) throw new InputError('Standard input has no revisions. Name a file or a folder.');
    return {
      title: nameOf(path),
      project: NO_PROJECT,
      files: [{ path, content: await readBytes(path) }],
      format,
      encoding,
      notices: [],
    };
  }
  const target = diskPathOf(path);
  const { folder, paths, leftOut, ...plan } = await planBook(LOCAL_DISK, target);
  const files = [];
  for (const each of paths)
    files.push({ path: each, content: await readBytes(systemPathOf(posix.join(folder, each))) });
  const saved = { folder: systemPathOf(folder), target: posix.relative(folder, target), paths, leftOut };
  const revision =
    against === undefined ? undefined : { name: against, files: await (await Revisions.of(saved)).filesAt(against) };
  return { ...plan, files, format, encoding, revision };
}

async function report(path: string, options: Options): Promise<void> {
  const {
    emotions = BOOK_EMOTIONS,
    output: outputs = [STANDARD_OUTPUT],
    character: characters,
    format,
    findings,
  } = options;
  const output = outputs.filter((each) => each !== STANDARD_OUTPUT);
  if (emotions.length > MAX_EMOTIONS && output.some(({ kind }) => kind !== 'csv'))
    throw new InputError(`A chart has room for ${MAX_EMOTIONS} emotions. Choose fewer with --emotions.`);
  if (characters && characters.length > MAX_CHARACTERS)
    say(`A chart has room for ${MAX_CHARACTERS} characters, so the later ones are left out.`);
  await checkOutputs(
    output.map((file) => file.path),
    [path],
    options,
  );

  const [models, contents] = [new CliModels(options), await contentsOf(path, options)];
  await refitLearned(models, [...emotions, ...contents.project.intents.map(({ emotion }) => emotion)], WITH_PROGRESS);
  const manuscript = new Manuscript(models);
  manuscript.show(emotions);
  manuscript.open(contents);
  const names = manuscript.study.book.characters.map(({ name }) => name);
  const stranger = characters?.find((name) => !manuscript.hasCharacter(name));
  if (stranger !== undefined)
    throw new InputError(
      `Nobody called "${stranger}" is in this book. Its characters are: ${names.slice(0, 30).join(', ') || 'none'}.`,
    );
  if (manuscript.study.book.sentences.length === 0) throw new InputError(`${nameOf(path)} has no prose to score.`);
  for (const total = manuscript.waiting; manuscript.waiting > 0;) {
    await manuscript.advance(SENTENCES_PER_TURN);
    if (total > SENTENCES_PER_TURN)
      showProgress({ activity: 'Reading', done: total - manuscript.waiting, total, unit: 'steps' });
  }

  const split = characters ? 'character' : options.by;
  const view: BookView = {
    emotions,
    reach: options.smoothing,
    split,
    characters,
    points: options.points,
    genre: options.compareWith,
  };
  const result = manuscript.report(view);
  for (const notice of result.notices) say(printable(notice));
  // Unless emotions are named, a sentence's record has those that `analyze` gives it.
  const records = manuscript.exportable(result, {
    name: path,
    emotions: options.emotions ?? DEFAULT_EMOTIONS,
    findings,
  });
  for (const file of output)
    await saveExports([file], file.kind === 'csv' ? records : manuscript.exportable(result, { name: path }));
  if (format !== 'table') await write(records.render[format]());
  else if (outputs.includes(STANDARD_OUTPUT)) await write((findings ? findingsText : bookText)(result));
}
