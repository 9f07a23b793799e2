import { rollDice } from '../dice/roll.ts';
import { type DiceRoll, type RolledDie, rollDie } from '../dice/roll-expression.ts';
import { type Fraction, fraction } from '../fraction.ts';
import type { Random } from '../random.ts';
import { NUMBERS } from './numbers.ts';

/** The part of a spell that casting reads. */
export interface SpellText {
  /** Holds `[dice]`, `[sum]`, formulas such as `[dice × 2]`, and `{heart|hearts}` to agree with the formula before. */
  effect: string;
  /** What else happens with at least so many Magic Dice. */
  thresholds?: { dice: number; effect: string }[];
  /** Dice rolled as the spell is cast, such as `d6+[dice]` for each of `[dice]` beams. */
  rolls?: { label: string; dice: string; times?: string }[];
}

export interface MagicRoll {
  dice: RolledDie[];
  sum: number;
  spent: number;
}

export interface Casting extends MagicRoll {
  /** The effect with its numbers worked out, and any thresholds reached. */
  text: string;
  rolls: (DiceRoll & { label: string; notation: string })[];
}

export function isSpent(face: number): boolean {
  return face > NUMBERS.highestUnspentFace;
}

export function rollMagicDice(count: number, random: Random): MagicRoll {
  if (!Number.isInteger(count) || count < 1) throw new RangeError('A spell takes at least one Magic Die.');
  const dice = Array.from({ length: count }, () => rollDie(6, random));
  const sum = dice.reduce((total, { face }) => total + face, 0);
  return { dice, sum, spent: dice.filter(({ face }) => isSpent(face)).length };
}

/** The chance that a casting spends none of its dice. */
export function keepAllChance(count: number): Fraction {
  return fraction(BigInt(NUMBERS.highestUnspentFace) ** BigInt(count), 6n ** BigInt(count));
}

export function meanMagicSum(count: number): Fraction {
  return fraction(7 * count, 2);
}

export function castSpell(spell: SpellText, count: number, random: Random): Casting {
  const magic = rollMagicDice(count, random);
  const fill = (text: string): string => fillSpellText(text, count, magic.sum);
  const reached = (spell.thresholds ?? []).filter(({ dice }) => count >= dice);
  const rolls = (spell.rolls ?? []).flatMap(({ label, dice, times = '1' }) => {
    const length = Number(fill(times));
    const notation = fill(dice);
    return Array.from({ length }, (_, index) => ({
      label: length > 1 ? `${label} ${index + 1}` : label,
      notation,
      ...rollDice(notation, random),
    }));
  });
  return { ...magic, text: [spell, ...reached].map(({ effect }) => fill(effect)).join(' '), rolls };
}

const FORMULA_OR_PLURAL = /\[(dice|sum)(?: ([×+]) (\d+|dice))?\]|\{([^{|}]*)\|([^{|}]*)\}/g;

/** Works out a spell's formulas for one casting. */
export function fillSpellText(text: string, dice: number, sum: number): string {
  let value = 0;
  return text.replace(FORMULA_OR_PLURAL, (_, name?: string, sign?: string, by?: string, one = '', many = '') => {
    if (!name) return value === 1 ? one : many;
    const operand = by === 'dice' ? dice : Number(by ?? 0);
    const base = name === 'dice' ? dice : sum;
    value = sign === '×' ? base * operand : base + operand;
    return `${value}`;
  });
}

/** A spell's text as a rulebook prints it, with its formulas left in. */
export function printSpellText(text: string): string {
  return text.replace(FORMULA_OR_PLURAL, (whole, name?: string, _sign?, _by?, _one?, many = '') =>
    name ? whole : many,
  );
}
