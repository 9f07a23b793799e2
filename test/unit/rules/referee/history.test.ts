import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { hero, referee, seededRandom } from '../../../../src/rules/index.ts';
import { unwrapText, wrap } from '../../../../src/stores/format.ts';
import { screenFormat } from '../../../../src/stores/screen-format.ts';
import { book } from '../../../support/heroes.ts';
import { atlas, place, sitDown } from '../../../support/screen.ts';

const party = hero.generateParty(book, seededRandom(3), 3).map((character) => ({ character }));
const ration = referee.supplyItem(book, 'food');

const MOVES = [
  referee.join(party.slice(2)),
  referee.leave(0, 'a hero'),
  referee.adjustHearts(1, 'a hero', -0.5),
  referee.restock(0, ration, 7),
  referee.changeParty('Wonder', (one, { random }) => hero.levelUp(one, book, random)),
  referee.choosePlace(place('upside-down-belfry')),
  referee.spendTurn(),
  referee.lightTorch(),
  referee.setTimer(1),
  referee.travel(place('tilted-sea'), 2, true),
  referee.restForADay(),
  referee.forage(2, ration),
  referee.craft(0),
  referee.engage('explore', 0),
  referee.addMonsters([{ monster: 'hush-keese' }]),
  referee.setSurprise('foes'),
  referee.nextRound(),
  referee.attackFoe(0, 0),
  referee.damageFoe(1, 1),
  referee.strikeHero(0, 1, 'roll'),
  referee.removeFoe(0),
  referee.testMorale(),
  referee.endFight(),
  referee.rollPinned(atlas.findTable('strangers')),
  referee.setPinned(atlas.findTable('folk'), true),
  referee.addNote('A note'),
  referee.strikeEntry(0),
  referee.emptyJournal(),
  referee.startOver(),
];

test('any evening can be undone step by step and redone, with a reload before every step', async () => {
  const evening = fc.array(fc.constantFrom(...MOVES), { minLength: 10, maxLength: 25 });
  await fc.assert(
    fc.property(evening, fc.nat(), (moves, seed) => {
      const table = sitDown({ party: party.slice(0, 2), place: 'lampblack' });
      const reload = () => {
        table.history = unwrapText(screenFormat, JSON.stringify(wrap(screenFormat, table.history)));
        return table.screen;
      };
      const random = seededRandom(seed);
      const seen = [reload()];
      for (const move of moves) {
        try {
          table.play(move, random);
        } catch (error) {
          if (!(error instanceof hero.Refusal)) throw error;
        }
        if (table.history.undo.length === seen.length) seen.push(reload());
        else expect(reload()).toEqual(seen.at(-1));
      }
      for (const [way, screens] of [
        ['undo', seen.slice(0, -1).reverse()],
        ['redo', seen.slice(1)],
      ]) {
        for (const screen of screens) {
          table.retrace(way);
          expect(reload()).toEqual(screen);
        }
      }
    }),
    { numRuns: 25 },
  );
});

test('the changes between any two values turn the one into the other', async () => {
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom(0, 1, 'a', null),
      fc.array(tie('value'), { maxLength: 4 }),
      fc.dictionary(fc.constantFrom('x', 'y', 'z'), tie('value'), { noNullPrototype: true }),
    ),
  }));
  await fc.assert(
    fc.property(value, value, (from, to) => {
      expect(referee.applyChanges(from, referee.changesBetween(from, to))).toEqual(to);
    }),
  );
});

test('a step holds only what changed, however long the journal', () => {
  const table = sitDown({ party, journal: Array(1000).fill({ day: 1, label: 'Note', text: 'Long ago' }) });
  table.play(referee.adjustHearts(0, 'a hero', -0.5));
  expect(table.history.undo[0].changes).toEqual([
    { path: ['party', 0, 'character', 'wounds'], value: 0 },
    { path: ['journal'], splice: { at: 1000, remove: 1, insert: [] } },
  ]);
});

test('the last hundred steps are kept, and a new action forgets what was undone', () => {
  const table = sitDown();
  for (let note = 0; note < 105; note++) table.play(referee.addNote(`${note}`));
  for (let step = 0; step < 105; step++) table.retrace('undo');
  expect(table.screen.journal).toHaveLength(5);
  table.play(referee.addNote('again'));
  expect(table.history.redo).toEqual([]);
});
