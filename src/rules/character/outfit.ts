import { testChance } from '../zlda/tests.ts';
import type { Character, Item } from './character.ts';
import { canEquip, equipOnly, fitsWith } from './equipment.ts';
import { attacksOf, middleOf } from './fighting.ts';
import { slotsOf, slotsUsed } from './inventory.ts';
import { statsOf } from './stats.ts';

/** A point of Defense and of Dodge, and a second weapon, each as worth so much damage a turn. */
const WORTH = { defense: 0.8, dodge: 0.2, secondWeapon: 0.5 };

function worthInAFight(character: Character): number {
  const { defense, dodge } = statsOf(character);
  const [{ toHit, damage }] = attacksOf(character);
  const { numerator, denominator } = testChance(toHit);
  const weapons = character.items.filter(({ equipped, kind }) => equipped && kind === 'weapon').length;
  return (
    middleOf(damage) * (Number(numerator) / Number(denominator)) +
    defense.value * WORTH.defense +
    dodge.value * WORTH.dodge +
    (weapons > 1 ? WORTH.secondWeapon : 0)
  );
}

/** Puts on what there is to wear, and fills the hands with whatever fights best. */
export function outfit(character: Character): Character {
  const gear = character.items.filter(canEquip);
  const worn: Item[] = [];
  for (const item of gear) if (!item.hands && fitsWith(worn, item)) worn.push(item);
  const held = gear.filter(({ hands }) => hands);
  const weapons = held.filter(({ kind }) => kind === 'weapon');
  const grips = (weapons.length > 0 ? weapons : held).flatMap((main) => [
    [main],
    ...held.filter((other) => other !== main && fitsWith([main], other)).map((other) => [main, other]),
  ]);
  const ranked = grips
    .map((grip) => equipOnly(character, [...worn, ...grip]))
    .map((armed) => ({ armed, worth: worthInAFight(armed) }))
    .sort((a, b) => b.worth - a.worth);
  return ranked[0]?.armed ?? equipOnly(character, worn);
}

function isLike(a: Item, b: Item): boolean {
  return a.kind === b.kind && a.hands === b.hands && a.ranged === b.ranged;
}

/** Of the gear on offer, that which a player would not regret. `slotsToCome` is room that the rest of the kit needs. */
export function sensibleGear(character: Character, offered: readonly Item[], slotsToCome: number): Item[] {
  const { slots, melee, ranged } = statsOf(character);
  const owned = (item: Item): number =>
    character.items.filter((held) => isLike(held, item) && held.damage === item.damage).length;
  const suits = ({ kind, ranged: atRange = false }: Item): boolean =>
    kind === 'weapon' && (melee.value === ranged.value || atRange === ranged.value > melee.value);
  const wishes: ((item: Item) => boolean)[] = [
    (item) => owned(item) < (item.pairs ? 2 : 1),
    (item) => slotsUsed(character) + slotsOf(item) + slotsToCome <= slots.value || slotsOf(item) <= 1,
    (item) => character.items.some(suits) || suits(item),
    (item) => !offered.some((other) => isLike(other, item) && middleOf(other.damage) > middleOf(item.damage)),
    (item) => item.kind !== 'shield' || character.items.some(({ kind, hands }) => kind === 'weapon' && hands === 1),
  ];
  return wishes.reduce((left, wish) => (left.some(wish) ? left.filter(wish) : left), [...offered]);
}
