import { itemAt, mean, quantilesOf, type Random } from '../../base';
import { applied, LEVELS, LOG_SPREAD_LIMIT, spreadOf, type LearnedHead } from '../../emotion';
import { descend, Standard } from './descent';

/** A prefix's features, and the logit that its sentence ended with. */
export interface Ending {
  readonly features: Float32Array;
  readonly outcome: number;
}

/**
 * Fits the median of the final logit, and then the likely size of its error. How the errors are shared out among the
 * levels is counted on other sentences, which calibrates the bands. `fitted`'s features are overwritten.
 */
export function fitBands(
  fitted: readonly Ending[],
  heldOut: readonly Ending[],
  random: Random,
): Omit<LearnedHead, 'logit'> {
  const standard = new Standard(fitted.map(({ features }) => features));
  const rows = fitted.map(({ features }) => standard.apply(features));
  const outcomes = fitted.map(({ outcome }) => outcome);
  const schedule = { steps: 3000, batch: { size: 64, random }, rate: 0.001 };
  const middle = descend(
    rows,
    (value, row) => Math.sign(value - itemAt(outcomes, row)),
    { ...schedule, penalty: 0.05 },
    mean(outcomes),
  );
  const errors = rows.map((row, index) => Math.abs(itemAt(outcomes, index) - applied(middle, row)));
  // The slope of a Laplace distribution's loss, which one far error may not swamp.
  const slopeOf = (value: number, row: number) =>
    Math.max(-LOG_SPREAD_LIMIT, 1 - itemAt(errors, row) * Math.exp(-value));
  const size = descend(rows, slopeOf, { ...schedule, rate: 0.0005, penalty: 1 }, Math.log(mean(errors) + 1e-6));
  const [centre, spread] = [standard.fold(middle), standard.fold(size)];
  const distances = heldOut.map(
    ({ features, outcome }) => (outcome - applied(centre, features)) / spreadOf(spread, features),
  );
  return { centre, spread, offsets: quantilesOf(distances, LEVELS) };
}
