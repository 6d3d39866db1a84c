import type { Stance } from '../../../documents/project/project';
import type { Continuations, Scene, Timeline } from '../../../features/beliefs/types';

export interface ToBeliefsView {
  readonly kind: 'beliefs';
  readonly title: string;
  readonly scene: Scene;
  /** For each statement, as far as the scene has been read. */
  readonly timelines: readonly Timeline[];
  readonly accuracy: string;
  readonly status: string;
  /** What can be done about the status. */
  readonly remedy?: 'cancel' | 'read';
  readonly continued?: Continuations & { readonly character: string };
}

export type Subject = 'characters' | 'statements';

export type FromBeliefsView =
  | { readonly kind: 'cancel' | 'read' }
  | { readonly kind: 'add'; readonly subject: Subject }
  | { readonly kind: 'remove'; readonly subject: Subject; readonly index: number }
  | { readonly kind: 'reveal'; readonly sentence: number }
  /** Without a character it is on the story, and without a stance it takes a correction back. */
  | {
      readonly kind: 'correct';
      readonly sentence: number;
      readonly statement: number;
      readonly character?: number;
      readonly stance?: Stance;
    }
  | { readonly kind: 'continue'; readonly character: number }
  | { readonly kind: 'insert'; readonly which: keyof Continuations };
