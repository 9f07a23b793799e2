import { describeEffects, formatModifier, hero, listAll, NUMBERS, printSpellText } from '../../rules/index.ts';
import { capitalize } from '../../site/prose.ts';

// How a character is put into words, the same on the screen, on paper and in Markdown.

type Shape = 'modifier' | 'count' | 'threshold' | 'in-six' | 'dice';

/** How each number is written, and the address of its rule. */
export const STAT_RULES: Record<hero.Stat, [Shape, string]> = {
  STR: ['modifier', '/rules/attributes/#strength'],
  DEX: ['modifier', '/rules/attributes/#dexterity'],
  MND: ['modifier', '/rules/attributes/#mind'],
  WIL: ['modifier', '/rules/attributes/#will'],
  hearts: ['count', '/rules/combat/#hearts'],
  defense: ['count', '/rules/combat/#damage'],
  dodge: ['modifier', '/rules/combat/#dodge'],
  save: ['modifier', '/rules/tests-and-saves/#saves'],
  melee: ['modifier', '/rules/combat/#attack'],
  ranged: ['modifier', '/rules/combat/#attack'],
  damage: ['modifier', '/rules/combat/#weapons'],
  attacks: ['count', '/rules/combat/#actions'],
  slots: ['count', '/rules/attributes/#inventory'],
  languages: ['count', '/rules/attributes/#mind'],
  memorySlots: ['count', '/rules/attributes/#mind'],
  followers: ['count', '/rules/attributes/#will'],
  followerMorale: ['count', '/rules/attributes/#will'],
  magicDice: ['count', '/rules/magic/#magic-dice'],
  stuntOn: ['threshold', '/classes/warrior/#stunt'],
  backflipOn: ['threshold', '/classes/thief/#backflip'],
  skillsInSix: ['in-six', '/classes/thief/#thief-skills'],
  backstabDice: ['dice', '/classes/thief/#backstab'],
  stickySlots: ['count', '/classes/thief/#sticky-fingers'],
};

const SUFFIXES = { count: '', threshold: '+', 'in-six': '-in-6', dice: 'd6' };

export function formatStat(stat: hero.Stat, value: number): string {
  const [shape] = STAT_RULES[stat];
  if (shape === 'modifier') return formatModifier(value);
  return value === 0 && shape !== 'count' ? '–' : `${value}${SUFFIXES[shape]}`.replace('-', value < 0 ? '−' : '-');
}

/** The terms of a number's sum, such as "Base 3" and "Shield +1". */
export function working({ parts }: hero.Derived): string[] {
  return parts.map(({ label, amount }) => `${label} ${label === 'Base' ? amount : formatModifier(amount)}`);
}

/** What each class feature does, given its number as written. */
const FEATURES: [hero.Stat, string, (value: string) => string][] = [
  ['stuntOn', 'Stunt', (on) => `When an attack totals ${on}, also push, disarm or the like.`],
  [
    'skillsInSix',
    'Thief skills',
    (odds) => `Sneak, climb, pick locks and pockets, and fool magic. Under pressure, ${odds}.`,
  ],
  ['backstabDice', 'Backstab', (dice) => `Hit a foe who suspects nothing without rolling, for ${dice} more.`],
  ['backflipOn', 'Backflip', (on) => `When a dodge totals ${on}, flip clear to safety.`],
  [
    'stickySlots',
    'Sticky Fingers',
    (slots) =>
      `In town, fill up to ${slots} slots. Later, reveal each as anything worth ${NUMBERS.stolenWorth} rupees or less.`,
  ],
];

export interface Gift {
  name: string;
  text: string;
  address?: string;
  power?: hero.Power;
  stat?: hero.Stat;
}

/** All that the character's background, its rolls and the class give, in that order. */
export function giftsOf(character: hero.Character): Gift[] {
  const stats = hero.statsOf(character);
  const about = (
    trait: hero.Trait,
    name: string,
    address: string,
    gains = describeEffects(trait.effects ?? {}),
  ): Gift[] => {
    const text = [trait.text, ...hero.describeNature(trait), gains.length > 0 && `${capitalize(listAll(gains))}.`];
    const powers = (trait.powers ?? []).map((power) => ({
      name: power.name,
      text: hero.describePower(power),
      address,
      power,
    }));
    return [{ name, address, text: text.filter(Boolean).join(' ') }, ...powers];
  };
  const { background, traits, class: heroClass } = character;
  const withText = (gifts: Gift[]): Gift[] => gifts.filter(({ text }) => text);
  const features = FEATURES.filter(([stat]) => stats[stat].value > 0).map(([stat, name, describe]) => ({
    name,
    stat,
    text: describe(formatStat(stat, stats[stat].value)),
    address: STAT_RULES[stat][1],
  }));
  // A class's numbers are among the features, or on the sheet already.
  const { immuneTo, defenseAgainst, fatigueIgnored } = heroClass.effects ?? {};
  return [
    ...traits.flatMap((trait) => about(trait, `${trait.label}: ${trait.name}`, `/tables/${trait.table}/`)),
    ...withText(about(background, background.name, `/backgrounds/${background.id}/`)),
    ...withText(
      about(
        heroClass,
        heroClass.name,
        `/classes/${heroClass.id}/`,
        describeEffects({ immuneTo, defenseAgainst, fatigueIgnored }),
      ),
    ),
    ...features,
  ].map((gift) => ({ ...gift, text: gift.text.replaceAll('`', '') }));
}

export function equippedWord({ hands }: hero.Item): string {
  return hands ? 'In hand' : 'Worn';
}

export function attackFacts({ toHit, damage, ranged }: hero.Attack): string {
  return `${formatModifier(toHit)} to hit, ${damage} damage${ranged ? ', ranged' : ''}`;
}

/** Such as "Touch; one creature; instant". */
export function spellFacts({ rule }: hero.Spell): string {
  return capitalize(printSpellText([rule?.range, rule?.target, rule?.duration].filter(Boolean).join('; ')));
}

export function spellText({ rule }: hero.Spell): string {
  if (!rule) return 'Its text is no longer on this site. The dice still cast it.';
  const more = (rule.thresholds ?? []).map(({ dice, effect }) => `With ${dice} or more dice: ${effect}`);
  return printSpellText([rule.effect, ...more].join(' '));
}

/** Such as "Level 2 Goron Citizen Warrior". */
export function rankOf(character: hero.Character): string {
  return `Level ${character.level} ${hero.titleOf(character)}`;
}

/** Defense against each kind of damage for which it differs, and immunities. */
export function defenseNotes(character: hero.Character): string[] {
  return hero
    .specialDamageTypes(character)
    .map((type) =>
      hero.isImmune(character, type) ? `immune to ${type}` : `${hero.defenseAgainst(character, type)} against ${type}`,
    );
}
