/** Whole-number weights by power: entry `i` counts the ways to score `i` above the lowest total. */
export type Polynomial = bigint[];

/** Adds one die, whose `sides` faces lie `step` apart, with a sliding window: one pass however many sides. */
export function addDie(weights: Polynomial, sides: number, step = 1): Polynomial {
  const result: Polynomial = [];
  const width = sides * step;
  for (let index = 0; index < weights.length + width - step; index++) {
    let weight = index < step ? 0n : (result[index - step] as bigint);
    if (index < weights.length) weight += weights[index] as bigint;
    if (index >= width) weight -= weights[index - width] as bigint;
    result.push(weight);
  }
  return result;
}

/** Adds one die with any set of faces, given as distances above its lowest. */
export function addFaces(weights: Polynomial, offsets: readonly number[]): Polynomial {
  const result: Polynomial = new Array(weights.length + (offsets.at(-1) ?? 0)).fill(0n);
  weights.forEach((weight, index) => {
    for (const offset of offsets) result[index + offset] = (result[index + offset] as bigint) + weight;
  });
  return result;
}

/**
 * The sum of `count` ordinary dice. Differentiating ((1 − xˢ) / (1 − x))ⁿ gives each weight from three
 * earlier ones, so the work is one step for each total.
 */
export function sumOfDice(count: number, sides: number): Polynomial {
  const top = count * (sides - 1);
  const weights: Polynomial = [1n];
  for (let k = 0; k < top; k++) {
    let next = BigInt(k + count) * (weights[k] as bigint);
    if (k + 1 >= sides) next += BigInt(k + 1 - sides - count * sides) * (weights[k + 1 - sides] as bigint);
    if (k >= sides) next += BigInt(top + sides - k) * (weights[k - sides] as bigint);
    weights.push(next / BigInt(k + 1));
  }
  return weights;
}
