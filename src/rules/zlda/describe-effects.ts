import { countOf, formatModifier, listAll } from '../wording.ts';
import type { Effects } from './effects.ts';

const signed = (amount: number, one: string, many = `${one}s`): string =>
  `${formatModifier(amount)} ${Math.abs(amount) === 1 ? one : many}`;

const PHRASES: { [Name in keyof Required<Effects>]: (value: Required<Effects>[Name]) => string } = {
  hearts: (amount) => signed(amount, 'heart'),
  defense: (amount) => `${formatModifier(amount)} Defense`,
  dodge: (amount) => `${formatModifier(amount)} Dodge`,
  slots: (amount) => signed(amount, 'inventory slot'),
  toHit: (amount) => `${formatModifier(amount)} to hit`,
  damage: (amount) => `${formatModifier(amount)} damage`,
  extraAttacks: (amount) => signed(amount, 'attack'),
  magicDice: (amount) => signed(amount, 'Magic Die', 'Magic Dice'),
  randomSpells: (amount) => signed(amount, 'random spell'),
  chosenSpells: (amount) => signed(amount, 'chosen spell'),
  stickySlots: (amount) => signed(amount, 'Sticky Fingers slot'),
  attributePoints: (amount) => `${formatModifier(amount)} to an attribute of your choice`,
  fatigueIgnored: (amount) => `the endurance to ignore ${countOf(amount, 'fatigue', 'fatigue')} each day`,
  stuntOn: (total) => `stunts on ${total}+`,
  backflipOn: (total) => `backflips on ${total}+`,
  skillsInSix: (faces) => `thief skills ${faces}-in-6`,
  backstabDice: (dice) => `backstab \`${dice}d6\``,
  defenseAgainst: ({ types, defense }) => `${formatModifier(defense)} Defense against ${listAll(types)} attacks`,
  immuneTo: (types) => `immunity to ${listAll(types)}`,
};

/** Each effect as a phrase that can follow "Gain". Dice are in backticks, as in a table's cell. */
export function describeEffects(effects: Effects): string[] {
  const phrase = <Name extends keyof Effects>(name: Name): string[] => {
    const value = effects[name] as Required<Effects>[Name] | undefined;
    return value === undefined ? [] : [PHRASES[name](value)];
  };
  return (Object.keys(PHRASES) as (keyof Effects)[]).flatMap(phrase);
}
