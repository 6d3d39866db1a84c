/** The trained parts that turn a generator's heads into evidence. models/training/recipe/beliefs writes them. */
import { itemAt, sum } from '../../base';

export type Tensors = (name: string) => Float32Array;

export const HEAD_SIZE = 64;

/** A lesser chance is taken for none, or a long scene's many small doubts would wear any state away. */
const MIN_CHANCE = 0.04;

/** From some heads' outputs, at one question or several, to a few scores. */
export function headProbe(tensors: Tensors, name: string): (answers: readonly Float32Array[]) => number[] {
  const heads = tensors(`${name}.heads`);
  const layer = dense(tensors, name);
  return (answers) => {
    const inputs = new Float32Array(answers.length * heads.length * HEAD_SIZE);
    answers.forEach((answer, index) => {
      heads.forEach((head, at) =>
        inputs.set(answer.subarray(head * HEAD_SIZE, (head + 1) * HEAD_SIZE), (index * heads.length + at) * HEAD_SIZE),
      );
    });
    return layer(inputs);
  };
}

/** A network of one hidden layer, beside a direct path. */
export function gate(tensors: Tensors, name: string): (inputs: readonly number[]) => number[] {
  const [hidden, output] = [dense(tensors, `${name}.hidden`), dense(tensors, `${name}.output`)];
  return (inputs) => output([...inputs, ...hidden(inputs).map(Math.tanh)]);
}

export function softmax(logits: readonly number[]): number[] {
  const largest = Math.max(...logits);
  return normalised(logits.map((logit) => Math.exp(logit - largest)));
}

export function withoutDoubts(chances: readonly number[]): number[] {
  return normalised(chances.map((chance) => Math.max(0, chance - MIN_CHANCE)));
}

function normalised(values: readonly number[]): number[] {
  const total = sum(values);
  return values.map((value) => value / total);
}

function dense(tensors: Tensors, name: string): (inputs: Float32Array | readonly number[]) => number[] {
  const [weights, bias] = [tensors(`${name}.weights`), Array.from(tensors(`${name}.bias`))];
  return (inputs) => {
    if (inputs.length * bias.length !== weights.length) throw new RangeError(`${name} was made for other inputs.`);
    return bias.map((_, row) => {
      let total = itemAt(bias, row);
      for (let at = 0; at < inputs.length; at++) total += (weights[row * inputs.length + at] ?? 0) * (inputs[at] ?? 0);
      return total;
    });
  };
}
