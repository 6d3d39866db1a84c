import { placeCorrections } from '../../../features/beliefs/corrections';
import type { Subject } from '../../webview/beliefs/messages';
import { argumentOf, commandPlace } from '../command-place';
import { PanelOpener } from '../panels/panel-opener';
import type { Feature, Services } from '../services';
import { BeliefsPanel } from './beliefs-panel';
import { pickSubject, SUBJECTS } from './pick-subject';
import { TrackedScene } from './tracked-scene';

export function registerBeliefs(services: Services): Feature {
  const { scorer, writers, generator, projects } = services;
  const beliefs = new PanelOpener('beliefs', BeliefsPanel, services);

  /** `given` may have a `character` and a `statement`. Then they are not asked for. Each scene gets a view of its own. */
  const showBeliefs = async (given: unknown) => {
    const place = await commandPlace(services, argumentOf(given));
    if (!place) return;
    const { document } = place.editor;
    const scene = await TrackedScene.at(scorer, document, place.span);
    try {
      const writer = await writers.settle();
      if (!writer) return;
      generator.preload(writer);
      const asked = Object(given) as Record<string, unknown>;
      const corrected = placeCorrections((await projects.rulesOf(document)).beliefs, scene.surroundings);
      const choose = (subject: Subject, field: 'character' | 'statement') => {
        const [typed, earlier] = [asked[field], corrected.flatMap((each) => each[field] ?? [])];
        return typeof typed === 'string'
          ? SUBJECTS[subject].tidy(typed)
          : pickSubject(subject, [...earlier, ...scene.suggestions[subject]]);
      };
      const character = await choose('characters', 'character');
      const statement = character && (await choose('statements', 'statement'));
      if (!character || !statement) return;
      const state = {
        uri: document.uri.toString(),
        span: scene.span,
        writer,
        characters: [character],
        statements: [statement],
      };
      beliefs.open('Who Believes What', state);
    } finally {
      scene.dispose();
    }
  };
  return { parts: { beliefs }, commands: { showBeliefs } };
}
