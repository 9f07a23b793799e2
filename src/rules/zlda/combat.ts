import { chanceOf, type Distribution, meanOf } from '../dice/distribution.ts';
import { oddsOf } from '../dice/odds.ts';
import { type DiceRoll, type RolledDie, rollDice, rollDie } from '../dice/roll.ts';
import { type Fraction, fraction } from '../fraction.ts';
import type { Random } from '../random.ts';
import { NUMBERS } from './numbers.ts';

export const DAMAGE_TYPES = ['bludgeoning', 'piercing', 'slashing', 'fire', 'cold', 'lightning', 'shadow'] as const;
export type DamageType = (typeof DAMAGE_TYPES)[number];

/** Hearts that a hero loses to one damage roll: 0, ½ or a whole number. */
export function heartsLost(damage: number, defense: number): number {
  if (damage <= 0) return 0;
  return Math.floor(damage / Math.max(1, defense)) || 0.5;
}

export function meanHeartsLost(damage: Distribution, defense: number): Fraction {
  const halves = meanOf(damage, (rolled) => heartsLost(rolled, defense) * 2);
  return fraction(halves.numerator, halves.denominator * 2n);
}

/** `½`, `2` or `2½`. */
export function formatHearts(hearts: number): string {
  return Number.isInteger(hearts) ? `${hearts}` : `${Math.floor(hearts) || ''}½`;
}

export interface InitiativeRoll {
  party: RolledDie;
  foes: RolledDie;
  partyFirst: boolean;
}

export function rollInitiative(random: Random): InitiativeRoll {
  const party = rollDie(6, random);
  const foes = rollDie(6, random);
  return { party, foes, partyFirst: party.face >= foes.face };
}

export function partyFirstChance(): Fraction {
  return chanceOf(oddsOf('d6-d6'), (lead) => lead >= 0);
}

export function moraleBreaks(total: number, morale: number): boolean {
  return total >= morale;
}

export function rollMorale(morale: number, random: Random): DiceRoll & { breaks: boolean } {
  const roll = rollDice(NUMBERS.moraleDice, random);
  return { ...roll, breaks: moraleBreaks(roll.total, morale) };
}

export function moraleBreakChance(morale: number): Fraction {
  return chanceOf(oddsOf(NUMBERS.moraleDice), (total) => moraleBreaks(total, morale));
}
