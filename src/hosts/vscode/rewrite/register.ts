import type { Feature, Services } from '../services';
import { registerCodeActions } from './code-actions';
import { propose } from './propose';
import { Proposer } from './proposer';
import { toneDown } from './tone-down';

export function registerRewrite(services: Services): Feature {
  const proposer = new Proposer(services);
  return {
    parts: { proposer, codeActions: registerCodeActions(services.scorer, services.scope) },
    commands: {
      rewrite: (argument) => propose('rewrite', services, proposer, argument),
      complete: (argument) => propose('complete', services, proposer, argument),
      showInstead: (argument) => propose('show', services, proposer, argument),
      toneDown: (argument) => toneDown(services, proposer, argument),
      stronger: () => proposer.current?.act('stronger'),
      gentler: () => proposer.current?.act('gentler'),
      moreLikeThis: () => proposer.current?.act('similar'),
      keepOpening: () => proposer.current?.act('keepOpening'),
    },
  };
}
