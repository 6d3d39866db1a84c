/**
 * From each sentence's evidence to what is true and what each character believes. A character's state moves only by what
 * they take in. models/training/recipe/beliefs/tracker.py must agree.
 */
import { highest, itemAt, sum } from '../../base';
import { STANCES, type Stance } from '../../documents/project/project';
import type { BeliefRules, Cell, Evidence, PlacedCorrection, Scene, Timeline } from './types';

/** The chances that a statement was seen true, seen false, heard true, heard false, or has not come up. */
type State = readonly number[];

const STATES: Record<Stance, State> = { yes: [1, 0, 0, 0, 0], no: [0, 1, 0, 0, 0], open: [0, 0, 0, 0, 1] };
const SIZE = STATES.open.length;

export function timelinesOf(
  scene: Scene,
  { evidence, rules }: { readonly evidence: readonly Evidence[]; readonly rules: BeliefRules },
  corrections: readonly PlacedCorrection[] = [],
): Timeline[] {
  return scene.statements.map((statement, index) => {
    const says = evidence.map((each) => itemAt(each.says, index));
    const correctedFor = (character?: string) => {
      const own = corrections.filter((each) => each.statement === statement && each.character === character);
      return new Map(own.map((each) => [each.at, each.stance]));
    };
    const told = correctedFor();
    const truths = follow(says, told, (state, said) => stepped(rules.story, state, said));
    const story = cellsOf(truths, told, rules);
    const claims = follow(says, new Map(), (state, [, , yes = 0, no = 0]) =>
      mixed([STATES.yes, STATES.no, state], [yes, no, 1 - yes - no]),
    );
    const characters = scene.characters.map((character, who) => {
      const corrected = correctedFor(character);
      const states = follow(says, corrected, (state, said, at) =>
        mixed(
          [state, stepped(rules.character, state, said), itemAt(truths, at)],
          itemAt(itemAt(evidence, at).aware, who),
        ),
      );
      const isGuessing = (at: number) => ![...corrected.keys()].some((place) => place <= at);
      const guessed = states.map((state, at) =>
        isGuessing(at) ? withGuess(state, [itemAt(claims, at), itemAt(truths, at)], rules.guesses) : state,
      );
      return cellsOf(guessed, corrected, rules).map((cell, at) => ({
        ...cell,
        isIrony: isIrony(itemAt(story, at), cell),
      }));
    });
    return { story, characters };
  });
}

function isIrony({ verdict: truth }: Cell, { verdict: belief }: Cell): boolean {
  return truth === 'yes' ? belief === 'no' || belief === 'open' : truth === 'no' && belief === 'yes';
}

/** A correction sets the state, so it holds until a later sentence moves it. */
function follow(
  says: Evidence['says'],
  corrected: ReadonlyMap<number, Stance>,
  next: (state: State, said: readonly number[], at: number) => State,
): State[] {
  let state = STATES.open;
  return says.map((said, at) => {
    const stance = corrected.get(at);
    return (state = stance ? STATES[stance] : next(state, said, at));
  });
}

function mixed(states: readonly State[], shares: readonly number[]): State {
  return STATES.open.map((_, at) => sum(states.map((state, index) => itemAt(shares, index) * itemAt(state, at))));
}

function stepped(table: readonly number[], state: State, said: readonly number[]): State {
  const shares = said.flatMap((chance) => state.map((own) => chance * own));
  return mixed(
    shares.map((_, row) => table.slice(row * SIZE, (row + 1) * SIZE)),
    shares,
  );
}

function withGuess(state: State, sources: readonly State[], guesses: readonly number[]): State {
  const open = itemAt(state, SIZE - 1);
  return mixed([state, STATES.open, ...sources], [1, -open * sum(guesses), ...guesses.map((share) => open * share)]);
}

function cellsOf(states: readonly State[], corrected: ReadonlyMap<number, Stance>, { sureFrom }: BeliefRules): Cell[] {
  let last: Stance = 'open';
  return states.map(([seenTrue = 0, seenFalse = 0, heardTrue = 0, heardFalse = 0, open = 0], at) => {
    const chances = { yes: seenTrue + heardTrue, no: seenFalse + heardFalse, open };
    const likeliest = itemAt(
      highest(STANCES, 1, (stance) => chances[stance]),
      0,
    );
    const verdict = chances[likeliest] >= sureFrom ? likeliest : 'unsure';
    const changesTo = chances[likeliest] > 0.5 && likeliest !== last ? likeliest : undefined;
    last = changesTo ?? last;
    return { ...chances, verdict, isCorrected: corrected.has(at), changesTo };
  });
}
