import * as vscode from 'vscode';
import { capitalised, InputError } from '../../../base';
import { PROJECT_FILE } from '../../../documents/project/project-file';
import { describeIntent, titleOf, type Emotion, type Intent } from '../../../emotion';
import { argumentOf, commandPlace } from '../command-place';
import { weaknessOf } from '../hints/choose-emotion';
import { isEmotion, knownEmotions } from '../models/known-emotions';
import type { ScorerClient } from '../models/scorer-client';
import { notify } from '../notifications';
import type { Services } from '../services';
import { readSettings } from '../settings';

/** Of a passage's first and last words: enough to find them again. */
const ANCHOR_WORDS = 8;
const LIMITS = [
  { atMost: 90, detail: 'Marks about one sentence in ten of ordinary prose.' },
  { atMost: 97, detail: 'Marks only the strongest.' },
  { atMost: 75, detail: 'Marks about one in four.' },
  { atLeast: 10, detail: 'Marks the lowest one in ten.' },
  { atLeast: 50, detail: 'Marks whatever is lower than usual.' },
];

/** The command Set an Intent, for the selection or else the file. Its argument may give `emotion` with `atMost` or `atLeast`. */
export async function setIntent(services: Services, given?: unknown): Promise<void> {
  const { scorer, projects } = services;
  const place = await commandPlace(services, argumentOf(given));
  if (!place) return;
  const { span } = place;
  const { document } = place.editor;
  let passage: Pick<Intent, 'from' | 'to'> = {};
  if (span.start < span.end) {
    const words = (await scorer.ask(document, 'textsIn', { span })).flatMap(({ text, kind }) =>
      kind === 'heading' ? [] : text.split(' '),
    );
    if (words.length === 0) throw new InputError('The selection holds no prose.');
    passage = { from: words.slice(0, ANCHOR_WORDS).join(' '), to: words.slice(-ANCHOR_WORDS).join(' ') };
  }
  const title = `Intent for this ${passage.from === undefined ? 'file' : 'passage'}`;
  const limit = limitIn(given) ?? (await pickLimit(scorer, title, readSettings(document).emotion));
  if (!limit) return;
  await projects.editFor(document, (_, file) => [[['intents', -1], { ...limit, file, ...passage }]]);
  void notify(
    'information',
    `${title}: ${describeIntent(limit)}. It is kept in ${PROJECT_FILE}, and departures are listed under Problems.`,
  );
}

function limitIn(given: unknown): Intent | undefined {
  const { emotion, atMost, atLeast } = argumentOf(given) as Record<string, unknown>;
  const percentile = (value: unknown) => (typeof value === 'number' ? value : undefined);
  return isEmotion(emotion) && (percentile(atMost) ?? percentile(atLeast)) !== undefined
    ? { emotion, atMost: percentile(atMost), atLeast: percentile(atLeast) }
    : undefined;
}

async function pickLimit(scorer: ScorerClient, title: string, first: Emotion): Promise<Intent | undefined> {
  const emotions = [...new Set([first, ...knownEmotions()])].map((emotion) => ({
    emotion,
    label: titleOf(emotion),
    description: weaknessOf(scorer, emotion),
  }));
  const { emotion } = (await vscode.window.showQuickPick(emotions, { title, placeHolder: 'Which feeling?' })) ?? {};
  if (!emotion) return undefined;
  const limits = LIMITS.map(({ detail, ...limit }) => {
    const intent = { emotion, ...limit };
    return { intent, detail, label: capitalised(describeIntent(intent)) };
  });
  return (await vscode.window.showQuickPick(limits, { title, placeHolder: 'Within what limit?' }))?.intent;
}
