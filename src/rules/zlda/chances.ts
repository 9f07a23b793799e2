import { chanceOf } from '../dice/distribution.ts';
import { oddsOf } from '../dice/odds.ts';
import type { Fraction } from '../fraction.ts';
import { ATTRIBUTES } from './attributes.ts';
import { moraleBreaks } from './combat.ts';
import { NUMBERS } from './numbers.ts';

// These stand apart from their rules so that a page which only rolls does not load the odds engine.

export function rerollChance(): Fraction {
  const sum = oddsOf(ATTRIBUTES.map(() => NUMBERS.attributeDice).join('+'));
  return chanceOf(sum, (total) => total <= NUMBERS.rerollAtOrBelow);
}

export function partyFirstChance(): Fraction {
  return chanceOf(oddsOf('d6-d6'), (lead) => lead >= 0);
}

export function moraleBreakChance(morale: number): Fraction {
  return chanceOf(oddsOf(NUMBERS.moraleDice), (total) => moraleBreaks(total, morale));
}
