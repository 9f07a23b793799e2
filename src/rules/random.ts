import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';

/** Rolls one fair die: a whole number from 1 to `sides`, which is at most 2³². */
export type Random = (sides: number) => number;

/** Dice from 128 bits of state, given as four 32-bit words that are not all zero. */
export function randomFromState(state: readonly number[]): Random {
  const generator = xoroshiro128plusFromState(state);
  return (sides) => {
    // A draw from the uneven remainder at the top would favor the low faces, so it is made again.
    const fair = Math.floor(2 ** 32 / sides) * sides;
    if (!(fair > 0)) throw new RangeError(`A die cannot have ${sides} sides.`);
    let draw = generator.next() + 2 ** 31;
    while (draw >= fair) draw = generator.next() + 2 ** 31;
    return (draw % sides) + 1;
  };
}

/** Dice that repeat for a 32-bit seed. Each `stream` of a seed is a separate sequence, such as one per game. */
export function seededRandom(seed: number, stream = 0): Random {
  // Unscrambled, neighbouring seeds would open with nearly the same rolls.
  const first = scramble(seed);
  const second = scramble(first ^ scramble(stream + 1));
  const third = scramble(second + first);
  return randomFromState([first, second, third, scramble(third)]);
}

function scramble(word: number): number {
  let bits = (word + 0x9e3779b9) | 0;
  bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return bits ^ (bits >>> 16);
}

/** One of the items, each equally likely. */
export function pick<Item>(items: readonly Item[], random: Random): Item {
  if (items.length === 0) throw new RangeError('There is nothing to pick from.');
  return items[random(items.length) - 1] as Item;
}
