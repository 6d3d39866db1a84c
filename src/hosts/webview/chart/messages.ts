import type { Span } from '../../../base';
import type { Emotion, EmotionChoice } from '../../../emotion';
import type { Arc, SentenceView } from '../../../features/hints/types';

export type ToChartView =
  | { readonly kind: 'emotions'; readonly choices: readonly EmotionChoice[]; readonly chosen: Emotion }
  /** The document that the charts follow. `notice` replaces the charts: nothing is open, paused, or no model. */
  | { readonly kind: 'document'; readonly title: string; readonly notice?: string }
  | { readonly kind: 'arc'; readonly version: number; readonly arc: Arc }
  /** `notice` says why there is no sentence, as in "Not scored: not English". */
  | {
      readonly kind: 'cursor';
      readonly version: number;
      readonly offset: number;
      readonly sentence?: SentenceView;
      readonly notice?: string;
    };

export type FromChartView =
  | { readonly kind: 'chooseEmotion'; readonly emotion: Emotion }
  /** Moves the editor's cursor. `version` is that of the message the span came from; `focus` also moves the keyboard. */
  | { readonly kind: 'reveal'; readonly version: number; readonly span: Span; readonly focus: boolean }
  | { readonly kind: 'rewrite' };
