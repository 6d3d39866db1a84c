import { buildBundles } from '../../scripts/steps/bundles';
import { DIST } from '../../scripts/steps/paths';
import { sum } from '../../src/base/lists';
import { readProse } from '../../src/documents/prose/prose';
import { withContext } from '../../src/emotion/passage';
import type { Scorer } from '../../src/emotion/scorer';
import { CliModels } from '../../src/hosts/cli/models';
import { GraphBuilder } from '../../src/models/convert/graph-builder';
import { Safetensors } from '../../src/models/convert/safetensors';
import { SCORER_WINDOW } from '../../src/models/graph';
import { Session } from '../../src/models/runtime/session';
import { SCORER_SIZE } from '../../src/models/sizes';
import { shippedEngine } from '../engine';
import { alternate, median, secondsTaken } from '../timing';
import { sourceOf, spread, type Bench, type Row } from './bench';
import { llamaRow, llamaTimer } from './llama';

const SENTENCES = 1000;
/** The shape of the scorer's largest product, and how often one run repeats it. */
const [DEPTH, COLUMNS, REPEATS] = [576, 1536, 64];
const RUNS = 20;

/** Whole sentences as the command line reads them, beside llama.cpp, and beside int8 products with nothing between them. */
export async function measureBatch(bench: Bench): Promise<Row[]> {
  await buildBundles();
  const engine = await shippedEngine({ threads: bench.threads });
  const reader = await engine.openReader();
  await reader.close();
  const { tokenizer, encoder } = reader;
  const { layers } = encoder.architecture;
  const passages = [...withContext(readProse(sourceOf(bench), 'text').slice(0, SENTENCES))];
  const tokens = sum(passages.map(({ text }) => tokenizer.sentence(text).tokens.length));
  const rateOf = (scorer: Scorer) => async () =>
    tokens / (await secondsTaken(() => scorer.read(passages, { emotions: ['valence'] })));
  const [team, single] = [await new CliModels({ offline: true }, engine, DIST).openScorer(), await engine.openScorer()];
  // This starts the helpers.
  await rateOf(team)();
  const products = await Session.open(productsGraph(), bench.threads);
  const input = { data: new Float32Array(SCORER_WINDOW * DEPTH).map(Math.random), dims: [SCORER_WINDOW, DEPTH] };

  const { own, alone, llama, bare } = await alternate(bench.rounds, {
    own: rateOf(team),
    alone: rateOf(single),
    llama: llamaTimer(bench, engine, { size: SCORER_SIZE, layers }, ['--n-prompt', '32,64,128,256', '--n-gen', '0']),
    bare: async () => {
      const seconds = await secondsTaken(async () => {
        for (let run = 0; run < RUNS; run++) await products.run({ input }, ['output']);
      });
      return (RUNS * REPEATS * SCORER_WINDOW * DEPTH * COLUMNS) / seconds / 1e9;
    },
  });
  await Promise.all([single.close(), products.close()]);

  const perToken = weightsIn(`${engine.store.backboneFolder(SCORER_SIZE)}/model.safetensors`, layers);
  const reached = own.map((rate) => (rate * perToken) / 1e9);
  return [
    llamaRow("The scorer's batch rate", own, llama),
    llamaRow('The same in one process', alone, llama),
    {
      measure: "The scorer's int8 multiplications",
      own: spread(reached, 'billion/s'),
      peer: `Bare products: ${spread(bare, 'billion/s')}`,
      ratio: median(reached) / median(bare),
    },
  ];
}

/** Each has weights of its own, as many as the scorer's, so that none is merged with another or stays in the cache. */
function productsGraph(): Uint8Array {
  const graph = new GraphBuilder();
  const [step, zero] = [graph.scalar(1 / 127), graph.constant(Uint8Array.of(128), [])];
  const bytes = graph.op('QuantizeLinear', [graph.input('input', 'float32', ['rows', DEPTH]), step, zero]);
  const firstRows = Array.from({ length: REPEATS }, (_, index) => {
    const weights = graph.constant(new Int8Array(DEPTH * COLUMNS).fill(index), [DEPTH, COLUMNS]);
    const scales = graph.constant(new Float32Array(COLUMNS).fill(1));
    const product = graph.op('com.microsoft.MatMulIntegerToFloat', [bytes, weights, step, scales, zero]);
    return graph.op('Gather', [product, graph.integers(0)]);
  });
  graph.output('output', graph.op('Concat', firstRows, { axis: 0 }));
  return graph.encode();
}

/** A token is multiplied once by each weight of the layers' matrices. */
function weightsIn(path: string, layers: number): number {
  const names = [
    ...['q', 'k', 'v', 'o'].map((name) => `self_attn.${name}`),
    ...['gate', 'up', 'down'].map((name) => `mlp.${name}`),
  ];
  return Safetensors.with(path, (file) => {
    const shapes = names.map((name) => file.shape(`model.layers.0.${name}_proj.weight`));
    return layers * sum(shapes.map(([rows = 0, columns = 0]) => rows * columns));
  });
}
