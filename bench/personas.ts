/** Times an audit's shared reading beside a pass for each persona: `npx tsx bench/personas.ts [SIZE [SCENARIOS]]`. */
import { main } from '../scripts/steps/programs';
import { personasOf } from '../src/features/hierarchy/personas';
import { shippedScenarios } from '../src/features/hierarchy/service';
import { answersTo, likeliestWord, personaQuestions, type Answer } from '../src/features/hierarchy/word-chances';
import { ModelProvider } from '../src/models/provider';
import { MODEL_SIZES } from '../src/models/sizes';
import { shippedEngine } from './engine';

main(async () => {
  const [size, count = '4'] = process.argv.slice(2);
  const engine = await shippedEngine();
  const generator = await engine.openGenerator(
    MODEL_SIZES.find((each) => each === size) ?? (await engine.store.largestInstalled()),
  );
  const texts = (await shippedScenarios(new ModelProvider(engine))).scenarios
    .slice(0, Number(count))
    .map(({ text }) => text);
  const { batches, floor } = personaQuestions(texts, personasOf(), 1);
  const runs = { shared: { seconds: 0, answers: [] as Answer[] }, separate: { seconds: 0, answers: [] as Answer[] } };
  const timed = async (run: typeof runs.shared, prompts: readonly string[]) => {
    const start = performance.now();
    run.answers.push(...(await answersTo(generator, prompts, floor)));
    run.seconds += (performance.now() - start) / 1000 / texts.length;
  };
  await answersTo(generator, ['Warming up.'], floor);
  for (const prompts of batches) {
    await timed(runs.shared, prompts);
    for (const prompt of prompts) await timed(runs.separate, [prompt]);
  }
  const { shared, separate } = runs;
  const same = shared.answers.filter(
    (each, at) => likeliestWord(each.chances) === likeliestWord(separate.answers[at]?.chances ?? {}),
  );
  console.log(
    `A scenario takes ${shared.seconds.toFixed(1)} s shared and ${separate.seconds.toFixed(1)} s separately: ${(separate.seconds / shared.seconds).toFixed(1)} times.`,
  );
  console.log(`${String(same.length)} of ${String(shared.answers.length)} likeliest words are the same.`);
});
