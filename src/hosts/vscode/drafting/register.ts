import type { Feature, Services } from '../services';
import { BrokenMarkup } from './broken-markup';
import { Departures } from './departures';
import { Landmarks } from './go-to';
import { toggleIgnored } from './ignore';
import { removeIntent } from './remove-intent';
import { setIntent } from './set-intent';

export function registerDrafting(services: Services): Feature {
  const landmarks = new Landmarks(services);
  return {
    parts: { landmarks, departures: new Departures(services), brokenMarkup: new BrokenMarkup(services) },
    commands: {
      nextPeak: () => landmarks.goTo('peak', false),
      previousPeak: () => landmarks.goTo('peak', true),
      nextTurn: () => landmarks.goTo('turn', false),
      previousTurn: () => landmarks.goTo('turn', true),
      setIntent: (argument) => setIntent(services, argument),
      removeIntent: (argument) => removeIntent(services, argument),
      toggleIgnored: (argument) => toggleIgnored(services, argument),
    },
  };
}
