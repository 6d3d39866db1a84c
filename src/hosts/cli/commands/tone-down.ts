import type { Command } from 'commander';
import { counted, InputError, itemAt } from '../../../base';
import { isTable, type TextFormat } from '../../../documents/kinds';
import { lineCounter } from '../../../documents/prose/lines';
import { ProseDocument } from '../../../documents/prose/prose-document';
import { DEFAULT_EMOTIONS, scoresOf } from '../../../emotion';
import { refitLearned } from '../../../features/learning/service';
import { findHarsh } from '../../../features/rewrite/service';
import { LESS_HARSH } from '../../../features/rewrite/types';
import { MAX_SENTENCE_LENGTH } from '../../../models/generator';
import { harshPrinter } from '../harsh-output';
import { nameOf, readProseInput } from '../input';
import { rulesOf } from '../local-disk';
import { CliModels, WITH_PROGRESS } from '../models';
import { addWritingOptions, markupOption, type WritingOptions } from '../options';
import { printable, say, showOnTerminal, write } from '../terminal';
import { openSource } from '../version-source';

interface Options extends WritingOptions {
  readonly find?: boolean;
  readonly as?: TextFormat;
}

const EMOTIONS = [...DEFAULT_EMOTIONS, LESS_HARSH.emotion];

export function addToneDown(program: Command): void {
  const command = program
    .command('tone-down')
    .description("find the harsh sentences in a sender's own words, and offer milder versions")
    .argument('<files...>', 'files, or - for standard input')
    .option('--find', 'only find them, which needs no writer')
    .addOption(markupOption());
  addWritingOptions(command).action(toneDown);
}

async function toneDown(paths: readonly string[], options: Options): Promise<void> {
  const files = [];
  for (const file of paths) files.push({ file, document: await readDocument(file, options) });
  const models = new CliModels(options);
  await refitLearned(models, EMOTIONS, WITH_PROGRESS);
  const from = options.find ? undefined : await openSource(models, options, 'rewrite');
  const scorer = await models.loadScorer();
  const target = { ...LESS_HARSH, alpha: options.alpha, count: options.count, seed: options.seed };
  const job = { onProgress: showOnTerminal };
  const printer = harshPrinter(options.format, EMOTIONS, from?.name);
  await write(printer.header);
  for (const { file, document } of files) {
    const { source, format } = document;
    const lineOf = lineCounter(source);
    const { harsh, unread } = await findHarsh(document, { start: 0, end: source.length }, scorer, job);
    for (const { start, end, text, frame, before, after, context } of harsh) {
      const scores = scoresOf(itemAt(await scorer.read([{ context, text }], { emotions: EMOTIONS }), 0));
      const found = { file, start, end, line: lineOf(start), text, scores };
      if (!from) await write(printer.print(found));
      else if (text.length > MAX_SENTENCE_LENGTH)
        await write(printer.print({ ...found, candidates: [], skipped: 'too long' }));
      else {
        const request = { source: source.slice(start, end), format, frame, options: { before, after, context } };
        const { candidates } = await from.propose({ kind: 'rewrite', ...request, target });
        await write(printer.print({ ...found, candidates }));
      }
    }
    const name = printable(nameOf(file));
    if (unread > 0) say(`${name}: ${counted(unread, 'sentence')} not read (ignored, switched off or not English).`);
    if (harsh.length === 0 && options.format === 'table') say(`${name}: nothing harsh in the sender's own words.`);
  }
}

async function readDocument(file: string, options: Options): Promise<ProseDocument> {
  if (isTable(file) && !options.as)
    throw new InputError(`${file} is a table. Score its rows with "analyze --column NAME --emotions harshness".`);
  const { source, format } = await readProseInput(file, options);
  const document = new ProseDocument(source, format);
  document.ignored = new Set((await rulesOf(file)).ignored);
  return document;
}
