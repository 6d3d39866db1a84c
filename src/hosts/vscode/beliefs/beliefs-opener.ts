import type { Subject } from '../../webview/beliefs/messages';
import { argumentOf, writingPlace } from '../command-place';
import { BeliefsPanel, type BeliefServices } from './beliefs-panel';
import { pickSubject, SUBJECTS } from './pick-subject';
import { TrackedScene } from './tracked-scene';

/** The command that asks who believes what. Each scene gets a view of its own. */
export class BeliefsOpener {
  latest?: BeliefsPanel;

  constructor(private readonly services: BeliefServices) {}

  /** `given` may have a `character` and a `statement`. Then they are not asked for. */
  async show(given?: unknown): Promise<void> {
    const { scorer, writers, generator, projects } = this.services;
    const place = await writingPlace(this.services, argumentOf(given));
    if (!place) return;
    const { document } = place.editor;
    const scene = await TrackedScene.at(scorer, document, place.span);
    let panel: BeliefsPanel | undefined;
    try {
      const writer = await writers.settle();
      if (!writer) return;
      generator.preload(writer);
      const asked = Object(given) as Record<string, unknown>;
      const corrected = (await projects.rulesOf(document)).beliefs.filter(({ sentence }) =>
        scene.sentences.includes(sentence),
      );
      const choose = (subject: Subject, field: 'character' | 'statement') => {
        const [typed, earlier] = [asked[field], corrected.flatMap((each) => each[field] ?? [])];
        return typeof typed === 'string'
          ? SUBJECTS[subject].tidy(typed)
          : pickSubject(subject, [...earlier, ...scene.suggestions[subject]]);
      };
      const character = await choose('characters', 'character');
      const statement = character && (await choose('statements', 'statement'));
      if (character && statement)
        this.latest = panel = new BeliefsPanel(this.services, scene, writer, {
          characters: [character],
          statements: [statement],
        });
    } finally {
      if (!panel) scene.dispose();
    }
  }
}
