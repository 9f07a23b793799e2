import { type RolledDie, rollDie } from '../dice/roll-expression.ts';
import { type Fraction, fraction } from '../fraction.ts';
import type { Random } from '../random.ts';
import { NUMBERS } from './numbers.ts';

export type Difficulty = 'easy' | 'normal' | 'hard';

export interface D20Roll {
  dice: RolledDie[];
  modifier: number;
  total: number;
  target: number;
  success: boolean;
}

/** All that is added to a test's d20. */
export function testModifier(attribute: number, difficulty: Difficulty = 'normal', skilled = false): number {
  const ease = { easy: NUMBERS.easyBonus, normal: 0, hard: -NUMBERS.hardPenalty }[difficulty];
  return attribute + ease + (skilled ? NUMBERS.skillBonus : 0);
}

/** A test, an attack or a dodge. */
export function rollTest(modifier: number, random: Random): D20Roll {
  return rollD20(modifier, NUMBERS.testTarget, random);
}

export function rollSave(level: number, random: Random): D20Roll {
  return rollD20(level, NUMBERS.saveTarget, random);
}

/** The chance that a test's total reaches `target`: success by default, or a stunt's or backflip's number. */
export function testChance(modifier: number, target: number = NUMBERS.testTarget): Fraction {
  return fraction(Math.min(20, Math.max(0, 21 - target + modifier)), 20);
}

export function saveChance(level: number): Fraction {
  return testChance(level, NUMBERS.saveTarget);
}

function rollD20(modifier: number, target: number, random: Random): D20Roll {
  const die = rollDie(20, random);
  const total = die.face + modifier;
  return { dice: [die], modifier, total, target, success: total >= target };
}
