import type { Random } from '../random.ts';
import type { DiceExpression } from './expression.ts';
import { parseDice } from './parse.ts';
import { type DiceRoll, rollExpression } from './roll-expression.ts';

/** Rolls notation such as `2d6kh1+3`, or an expression that is already parsed. */
export function rollDice(dice: string | DiceExpression, random: Random): DiceRoll {
  return rollExpression(typeof dice === 'string' ? parseDice(dice) : dice, random);
}
