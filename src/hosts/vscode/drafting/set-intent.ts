import * as vscode from 'vscode';
import { capitalised } from '../../../base';
import { entryRemovals } from '../../../documents/project/changes';
import { PROJECT_FILE } from '../../../documents/project/project-file';
import { describeIntent, titleOf, type Emotion, type Intent } from '../../../emotion';
import { isSameIntent } from '../../../emotion/intents';
import { argumentOf, commandPlace } from '../command-place';
import { weaknessOf } from '../hints/choose-emotion';
import { isEmotion, knownEmotions } from '../models/known-emotions';
import type { ScorerClient } from '../models/scorer-client';
import { notify } from '../notifications';
import type { Services } from '../services';
import { readSettings } from '../settings';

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
  const { intents: known } = await projects.rulesOf(document);
  const { anchors, same } =
    span.start < span.end
      ? await scorer.ask(document, 'intendedPassage', { span, intents: known })
      : { anchors: undefined, same: known.filter(({ from, to }) => (from ?? to) === undefined) };
  const title = `Intent for this ${anchors ? 'passage' : 'file'}`;
  const limit = limitIn(given) ?? (await pickLimit(scorer, title, readSettings(document).emotion));
  if (!limit) return;
  const isReplaced = (intent: Intent) =>
    intent.file !== undefined && isOfOneKind(intent, limit) && same.some((each) => isSameIntent(each, intent));
  await projects.editFor(document, ({ intents }, file) => [
    ...entryRemovals('intents', intents, isReplaced),
    [['intents', -1], { ...limit, file, ...anchors }],
  ]);
  void notify(
    'information',
    `${title}: ${describeIntent(limit)}. It is kept in ${PROJECT_FILE}, and departures are listed under Problems.`,
  );
}

/** A new upper limit on an emotion takes the place of the old one, and leaves a lower limit as it is. */
function isOfOneKind(old: Intent, limit: Intent): boolean {
  const sides = ['atMost', 'atLeast'] as const;
  return old.emotion === limit.emotion && sides.every((side) => old[side] === undefined || limit[side] !== undefined);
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
