import type { DiceExpression } from '../dice/expression.ts';
import { parseDice } from '../dice/parse.ts';
import { rollExpression } from '../dice/roll-expression.ts';
import { pick, type Random } from '../random.ts';
import { rollInitiative, rollMorale } from '../zlda/combat.ts';
import { rollTest } from '../zlda/tests.ts';
import { attackModifier, type Fighter, heartsLostBy, type Side } from './fighter.ts';
import { type Foe, isFighting, settleMorale } from './foes.ts';

export interface Matchup {
  heroes: readonly Fighter[];
  /** As they stand, so a fight can be taken up in the middle. */
  foes: readonly Foe[];
  /** The side that sits out the first round. */
  surprised?: Side;
}

export interface FightResult {
  /** Absent if neither side could finish the other. */
  winner?: Side;
  rounds: number;
  /** What each hero has left. */
  hearts: number[];
}

export const MAX_ROUNDS = 100;

/** What `fightPlayer` assumes, in words for the reader. */
export const TACTICS = [
  'Each hero attacks with the weapon in hand, and all go for the monster with the fewest HP left.',
  'Each of a monster’s attacks goes to a living hero, picked at random.',
  'Initiative is rolled every round. A monster tests morale the moment it must, and leaves the fight if it breaks.',
  'No hero casts, heals, backstabs, stunts or runs, and nobody uses a weakness. Clever players do better.',
  'Monsters’ special rules are left out. Some make a fight much worse.',
] as const;

type Armed<Combatant> = Combatant & { dice: DiceExpression };

/** Reads the dice once, and returns a function that plays the fight out afresh each time. */
export function fightPlayer({ heroes, foes, surprised }: Matchup): (random: Random) => FightResult {
  const armedHeroes = heroes.map((hero) => ({ ...hero, dice: parseDice(hero.damage) }));
  const armedFoes = foes.map((foe) => ({ ...foe, dice: parseDice(foe.stats.damage) }));
  return (random) => {
    const party = armedHeroes.map((hero) => ({ ...hero }));
    const monsters = armedFoes.map((foe) => ({ ...foe }));
    const winner = (): Side | undefined => {
      if (!party.some(isAlive)) return 'foes';
      return monsters.some(isFighting) ? undefined : 'party';
    };
    testMorale(monsters, random);
    let rounds = 0;
    while (!winner() && rounds < MAX_ROUNDS) {
      rounds++;
      const order: Side[] = rollInitiative(random).partyFirst ? ['party', 'foes'] : ['foes', 'party'];
      for (const side of order) {
        if (rounds > 1 || side !== surprised) (side === 'party' ? partyActs : foesAct)(party, monsters, random);
      }
    }
    return { winner: winner(), rounds, hearts: party.map(({ hearts }) => hearts) };
  };
}

function isAlive({ hearts }: Fighter): boolean {
  return hearts > 0;
}

function testMorale(foes: readonly Foe[], random: Random): void {
  settleMorale(foes, ({ stats }) => rollMorale(stats.morale, random).breaks);
}

function weakestOf(foes: readonly Foe[]): Foe | undefined {
  let weakest: Foe | undefined;
  for (const foe of foes) if (isFighting(foe) && (!weakest || foe.hp < weakest.hp)) weakest = foe;
  return weakest;
}

function partyActs(party: Armed<Fighter>[], foes: Armed<Foe>[], random: Random): void {
  for (const hero of party.filter(isAlive)) {
    for (let attack = 0; attack < hero.attacks; attack++) {
      const target = weakestOf(foes);
      if (!target) return;
      if (!rollTest(attackModifier(hero, target.stats), random).success) continue;
      target.hp -= Math.max(0, rollExpression(hero.dice, random).total);
      testMorale(foes, random);
    }
  }
}

function foesAct(party: Armed<Fighter>[], foes: Armed<Foe>[], random: Random): void {
  let living = party.filter(isAlive);
  for (const { stats, dice } of foes.filter(isFighting)) {
    for (let attack = 0; attack < stats.attacks && living.length > 0; attack++) {
      const target = pick(living, random);
      if (rollTest(target.dodge, random).success) continue;
      const lost = heartsLostBy(target, rollExpression(dice, random).total, stats.damageType);
      target.hearts = Math.max(0, target.hearts - lost);
      if (!isAlive(target)) living = living.filter(isAlive);
    }
  }
}
