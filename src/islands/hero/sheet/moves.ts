import {
  ATTRIBUTE_NAMES,
  type Attribute,
  type Difficulty,
  hero,
  type Random,
  rollDice,
  rollMorale,
  rollSave,
  rollTest,
  testModifier,
} from '../../../rules/index.ts';
import type { Move } from '../../../stores/play.ts';
import { castingLines } from '../../rolls/casting-lines.ts';
import { d20Line, totalLine } from '../../rolls/lines.ts';

// Each of the sheet's taps as a move: the rule that it plays, and the lines that tell of it.

type Character = hero.Character;

/** A rule that tells its own outcome. */
export function act(label: string, rule: (character: Character, random: Random) => hero.Outcome): Move {
  return (before, random) => {
    const { character, ...line } = rule(before, random);
    return { character, lines: [{ label, ...line }] };
  };
}

/** A plain change, and the words for it. */
export function change(label: string, result: string, make: (character: Character) => Character): Move {
  return act(label, (character) => ({ character: make(character), result, dice: [] }));
}

export function test(attribute: Attribute, difficulty: Difficulty = 'normal', skilled = false): Move {
  return (character, random) => {
    const roll = rollTest(testModifier(hero.statsOf(character)[attribute].value, difficulty, skilled), random);
    const how = [difficulty !== 'normal' && difficulty, skilled && 'skilled'].filter(Boolean).join(', ');
    return { lines: [d20Line(`${ATTRIBUTE_NAMES[attribute]} test${how && ` (${how})`}`, roll)] };
  };
}

export const save: Move = (character, random) => ({
  lines: [d20Line('Save', rollSave(hero.statsOf(character).save.value, random), 'Saved', 'Failed')],
});

export const dodge: Move = (character, random) => {
  const roll = hero.rollDodge(character, random);
  return { lines: [d20Line('Dodge', roll, roll.backflip ? 'Dodged, and you may backflip' : 'Dodged', 'You are hit')] };
};

export function attack(weapon: hero.Attack, armored: boolean): Move {
  return (character, random) => {
    const roll = hero.rollAttack(character, weapon, random, testModifier(0, armored ? 'hard' : 'normal'));
    const line = d20Line(
      `Attack: ${weapon.name}${armored ? ' (hard)' : ''}`,
      roll,
      roll.stunt ? 'Hit, with a stunt' : 'Hit',
      'Miss',
    );
    return { lines: roll.damage ? [line, { ...totalLine(weapon.damage, roll.damage), detail: 'damage' }] : [line] };
  };
}

export function backstab(weapon: hero.Attack): Move {
  return (character, random) => {
    const notation = hero.backstabDamage(character, weapon);
    return {
      lines: [{ ...totalLine(`Backstab: ${weapon.name} (${notation})`, rollDice(notation, random)), detail: 'damage' }],
    };
  };
}

export const thiefSkill: Move = (character, random) => {
  const { success, dice } = hero.rollThiefSkill(character, random);
  const label = `Thief skill under pressure, ${hero.statsOf(character).skillsInSix.value}-in-6`;
  return { lines: [{ label, result: success ? 'Success' : 'Failure', dice }] };
};

export function cast(spell: hero.Spell, dice: number): Move {
  return (before, random) => {
    const { character, casting } = hero.cast(before, spell, dice, random);
    return { character, lines: castingLines(spell.name, casting) };
  };
}

export function readScroll(index: number, name: string): Move {
  return (before, random) => {
    const { character, casting } = hero.readScroll(before, index, random);
    const [first, ...rest] = castingLines(name, casting);
    return {
      character,
      lines: first ? [{ ...first, result: `Sum ${casting.sum}, and the scroll is gone` }, ...rest] : [],
    };
  };
}

export function forceSave({ name, otherwise, ongoing }: hero.PowerOf<'force-save'>, level: number): Move {
  return (_, random) => {
    const roll = rollSave(level, random);
    const line = d20Line(`${name}: the target’s save`, roll, 'It resists', `It must ${otherwise}`);
    if (roll.success || !ongoing) return { lines: [line] };
    const damage = totalLine(ongoing.damage, rollDice(ongoing.damage, random));
    return { lines: [line, { ...damage, detail: `damage, and again each turn until ${ongoing.until}` }] };
  };
}

export function morale({ name }: hero.Follower): Move {
  return (character, random) => {
    const score = hero.statsOf(character).followerMorale.value;
    const { breaks, total, dice } = rollMorale(score, random);
    return {
      lines: [
        {
          label: `${name}’s morale`,
          result: breaks ? 'Flees or surrenders' : 'Holds',
          detail: `${total} against ${score}`,
          dice,
        },
      ],
    };
  };
}
