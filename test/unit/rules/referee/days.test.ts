import { describe, expect, test } from 'vitest';
import { hero, referee } from '../../../../src/rules/index.ts';
import { book, make } from '../../../support/heroes.ts';
import { place, sitDown } from '../../../support/screen.ts';

const ration = referee.supplyItem(book, 'food');
const traveler = (name, rations, changes = {}) => {
  const bare = { ...make({ background: 'link', realms: 'forest', class: 'thief' }, { MND: 2 }), name, items: [] };
  return { character: { ...(rations ? hero.addItem(bare, { ...ration, count: rations }) : bare), ...changes } };
};
const packs = ({ screen }) => screen.party.map(({ character }) => hero.supplyOf(character, 'food'));
const fatigue = ({ screen }) => screen.party.map(({ character }) => character.fatigue);
const flats = place('ferrymans-flats');

describe('travel', () => {
  test('pays a ration each for every day, and rolls the new region’s events', () => {
    const table = sitDown({ party: [traveler('Ann', 3), traveler('Bo', 5)], torch: 4, turns: 7 });
    const lines = table.play(referee.travel(flats, 3, true), 4, 3, 6);
    expect(lines.map((line) => line.split(':').slice(0, 2).join(':'))).toEqual([
      'Travel: 3 days to Ferryman’s Flats',
      'Day 1 of 3: Quiet',
      'Day 2 of 3: Timer, stage 1 of 4',
      'Day 3 of 3: Quiet',
      'Rations: 6 eaten, 2 left',
    ]);
    expect(packs(table)).toEqual([0, 2]);
    expect(table.screen).toMatchObject({ place: flats.id, halfDays: 6, torch: 0, turns: 0 });
    expect(table.screen.journal.map(({ day }) => day)).toEqual([1, 1, 2, 3, 3]);
  });

  test('rolls nothing when the referee waives the events', () => {
    expect(sitDown().play(referee.travel(flats, 3, false))).toHaveLength(1);
  });

  test('food is shared before anyone goes hungry, and nobody gives away their last meal', () => {
    const table = sitDown({ party: [traveler('Ann', 0), traveler('Bo', 3)] });
    table.play(referee.travel(flats, 3, false));
    expect(packs(table)).toEqual([0, 0]);
    expect(fatigue(table)).toEqual([2, 1]);
    expect(table.screen.journal.at(-1).text).toBe(
      '3 eaten, 0 left. Hungry, at a fatigue a day: Ann (2 days) and Bo (1 day).',
    );
  });

  test('a Fairy and the dead eat nothing, and the nights return Magic Dice', () => {
    const fairy = { character: { ...make({ background: 'fairy' }), spentDice: 1 } };
    const table = sitDown({ party: [fairy, traveler('Ann', 3, { wounds: 3 }), traveler('Bo', 3)] });
    expect(referee.mouthsOf(table.screen)).toBe(1);
    table.play(referee.travel(flats, 2, false));
    expect(packs(table)).toEqual([0, 3, 1]);
    expect(table.screen.party[0].character).toMatchObject({ spentDice: 0, fatigue: 0 });
  });

  test('two half-day trips cost one ration', () => {
    const table = sitDown({ party: [traveler('Ann', 3)], place: 'bellwether-wood' });
    table.play(referee.makeTrip(place('upside-down-belfry')));
    expect([packs(table), table.screen.room]).toEqual([[3], 'crypt']);
    table.play(referee.makeTrip(place('bellwether-wood').sites[0]));
    expect([packs(table), table.screen.place, referee.dayOf(table.screen)]).toEqual([[2], 'bellwether-wood', 2]);
  });
});

describe('a day in camp', () => {
  test('Rest heals d2 and clears fatigue, but not for the hungry', () => {
    const worn = { wounds: 2.5, fatigue: 1 };
    const table = sitDown({ party: [traveler('Ann', 1, worn), traveler('Bo', 0, worn)] });
    table.play(referee.restForADay(), 2);
    expect(table.screen.party.map(({ character }) => hero.heartsLeft(character))).toEqual([2.5, 0.5]);
    expect([fatigue(table), table.screen.halfDays]).toEqual([[0, 2], 2]);
  });

  test.each([
    [10, 'The work moves forward'],
    [9, 'No progress'],
  ])('crafting at MND +2 with a %i: %s', (face, result) => {
    const table = sitDown({ party: [traveler('Ann', 1)] });
    expect(table.play(referee.craft(0), face)).toEqual([`Ann crafts, MND +2: ${result}`, 'Rations: 1 eaten, 0 left']);
  });

  test('a party with no food pays for foraging out of what it finds', () => {
    const table = sitDown({ party: [traveler('Ann', 0), traveler('Bo', 0)] });
    expect(table.play(referee.forage(2, ration), 5)).toEqual([
      'Forage, d6: 5 rations found',
      'Rations: 2 eaten, 3 left',
    ]);
    expect([packs(table).sort(), fatigue(table)]).toEqual([
      [1, 2],
      [0, 0],
    ]);
  });

  test('rich land raises the die, and barren land costs no day', () => {
    expect(sitDown({ place: 'mount-kettle' }).play(referee.forage(3, ration), 12)[0]).toMatch(/^Forage, d12/);
    const table = sitDown({ place: flats.id });
    expect(() => table.play(referee.forage(3, ration))).toThrow('Nobody can forage in Ferryman’s Flats.');
    expect(table.screen.halfDays).toBe(0);
  });
});
