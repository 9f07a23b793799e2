import { describe, expect, test } from 'vitest';
import { hero } from '../../../../src/rules/index.ts';
import { book, indexOf, make } from '../../../support/heroes.ts';
import { loadedDice } from '../../../support/loaded-dice.ts';

const citizen = (folk, heroClass = 'sage') => make({ background: 'citizen', folk, class: heroClass }, { STR: 2 });
const starving = (character) => hero.replaceItem(character, indexOf(character, 'Ration'));
const zora = citizen('zora');

describe('slots', () => {
  const cost = (item) => hero.slotsUsed(hero.addItem(zora, item)) - hero.slotsUsed(zora);

  test('bulky things take two, and rations share in threes', () => {
    expect(cost(book.gear['heavy-armor'])).toBe(2);
    expect([1, 3, 4].map((count) => cost({ ...book.gear.ration, count }))).toEqual([1, 1, 2]);
  });

  test('a tunic takes none while it is worn', () => {
    expect([cost({ ...book.gear.tunic, equipped: true }), cost(book.gear.tunic)]).toEqual([0, 1]);
  });

  test('each fatigue takes one', () => {
    expect(hero.slotsUsed(hero.takeFatigue(zora).character)).toBe(hero.slotsUsed(zora) + 1);
  });

  test('stolen goods are real, limited, and free their place once revealed', () => {
    const thief = citizen('zora', 'thief');
    const laden = hero.steal(hero.steal(thief).character).character;
    expect(hero.slotsUsed(laden)).toBe(hero.slotsUsed(thief) + 2);
    expect(() => hero.steal(laden)).toThrow('Every Sticky Fingers slot is full.');
    expect(() => hero.steal({ ...thief, fatigue: 4 })).toThrow('need an empty inventory slot');
    expect(hero.stickySlotsFree(hero.reveal(laden, indexOf(laden, 'Stolen goods'), { name: 'Mirror' }).character)).toBe(
      1,
    );
  });

  test('rupees cannot be overspent', () => {
    expect(hero.changeRupees(zora, -10).character.rupees).toBe(0);
    expect(() => hero.changeRupees(zora, -11)).toThrow('That takes 11 rupees, and you have 10.');
  });
});

describe('days', () => {
  const weary = { ...zora, wounds: 2.5, fatigue: 2, spentDice: 2 };

  test('sleep returns only Magic Dice', () => {
    expect(hero.sleep(weary).character).toEqual({ ...weary, spentDice: 0 });
  });

  test('Rest costs a ration, heals d2 and clears fatigue', () => {
    const { character } = hero.rest(weary, loadedDice(2));
    expect(character).toMatchObject({ wounds: 0.5, fatigue: 0, spentDice: 0 });
    expect(hero.supplyOf(character, 'food')).toBe(2);
  });

  test('Rest without a ration is a hungry day, unless a friend shares', () => {
    expect(hero.rest(starving(weary), loadedDice()).character).toMatchObject({ wounds: 2.5, fatigue: 3 });
    expect(hero.rest(starving(weary), loadedDice(1), true).character).toMatchObject({ wounds: 1.5, fatigue: 0 });
  });

  test('Rest does not raise the dead', () => {
    expect(hero.heartsLeft(hero.rest({ ...zora, wounds: 3 }, loadedDice()).character)).toBe(0);
  });

  test.each([{ background: 'link', realms: 'death' }, { background: 'fairy' }])('%o never eats or hungers', (picks) => {
    const character = make(picks);
    expect(hero.passDay(character).character).toEqual(character);
    expect(hero.passDay(starving(character)).character.fatigue).toBe(0);
  });

  test('a Gerudo ignores the first fatigue of each day', () => {
    const tire = (character) => hero.takeFatigue(character).character;
    const evening = tire(tire(citizen('gerudo')));
    expect(evening.fatigue).toBe(1);
    expect(tire(hero.sleep(evening).character).fatigue).toBe(1);
  });
});

describe('powers', () => {
  const collector = ['Straw hat', 'Crown', 'Nightcap', 'nightcap'].reduce(
    (character, name) => hero.addItem(character, { name, treasured: true }),
    zora,
  );

  test('each unique treasured item gives a reroll a day', () => {
    const spent = [1, 2, 3].reduce((character) => hero.spendReroll(character).character, collector);
    expect(() => hero.spendReroll(spent)).toThrow('No reroll is left today.');
    expect(hero.rerollsLeft(hero.sleep(spent).character)).toEqual(['Straw hat', 'Crown', 'Nightcap']);
  });

  test('giving one up is tiring, but losing it or a spare is not', () => {
    const fatigueAfter = (name, willingly) =>
      hero.dropItem(collector, indexOf(collector, name), willingly).character.fatigue;
    expect([
      fatigueAfter('Crown', true),
      fatigueAfter('Crown', false),
      fatigueAfter('Nightcap', true),
      fatigueAfter('Torch', true),
    ]).toEqual([1, 0, 0, 0]);
  });

  test('a Blue Fairy heals until she fails a save, and then not until a Rest', () => {
    const fairy = make({ background: 'fairy', 'fairy-colors': 'blue' });
    const [power] = hero.powersOf(fairy, 'heal');
    expect(hero.healAlly(fairy, power, loadedDice(14)).character).toEqual(fairy);
    const spent = hero.healAlly(fairy, power, loadedDice(13)).character;
    expect(() => hero.healAlly(hero.sleep(spent).character, power, loadedDice(20))).toThrow('spent until you Rest');
    expect(hero.usesLeft(hero.rest(spent, loadedDice(1)).character, power)).toBe(1);
  });

  test('a legend comes once a session, however long the Sage rests', () => {
    const [power] = hero.powersOf(zora, 'limited');
    const told = hero.rest(hero.spendUse(zora, power).character, loadedDice(1)).character;
    expect(() => hero.spendUse(told, power)).toThrow('Legends is spent until the next session.');
    expect(hero.usesLeft(hero.renew(told, 'session'), power)).toBe(1);
  });
});
