import { rollDice } from '../dice/roll.ts';
import type { RolledDie } from '../dice/roll-expression.ts';
import type { Random } from '../random.ts';
import { NUMBERS } from './numbers.ts';

export const ATTRIBUTES = ['STR', 'DEX', 'MND', 'WIL'] as const;
export type Attribute = (typeof ATTRIBUTES)[number];
export type Attributes = Record<Attribute, number>;

export const ATTRIBUTE_NAMES: Record<Attribute, string> = {
  STR: 'Strength',
  DEX: 'Dexterity',
  MND: 'Mind',
  WIL: 'Will',
};

/** Rolls the four attributes in order. */
export function rollAttributes(random: Random): { attributes: Attributes; dice: RolledDie[] } {
  const dice: RolledDie[] = [];
  const roll = (): number => {
    const rolled = rollDice(NUMBERS.attributeDice, random);
    dice.push(...rolled.dice);
    return rolled.total;
  };
  return { attributes: { STR: roll(), DEX: roll(), MND: roll(), WIL: roll() }, dice };
}

export function attributeSum({ STR, DEX, MND, WIL }: Attributes): number {
  return STR + DEX + MND + WIL;
}

export function mayReroll(attributes: Attributes): boolean {
  return attributeSum(attributes) <= NUMBERS.rerollAtOrBelow;
}

export interface AttributeLimits {
  slots: number;
  languages: number;
  memorySlots: number;
  followers: number;
  followerMorale: number;
}

/** What the attributes alone give, before background and class. */
export function attributeLimits({ STR, MND, WIL }: Attributes): AttributeLimits {
  return {
    slots: NUMBERS.baseSlots + STR,
    languages: Math.max(1, NUMBERS.baseLanguages + MND),
    memorySlots: NUMBERS.baseMemorySlots + MND,
    followers: Math.max(0, NUMBERS.baseFollowers + WIL),
    followerMorale: NUMBERS.baseFollowerMorale + WIL,
  };
}
