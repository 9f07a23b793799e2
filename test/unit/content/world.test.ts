import { describe, expect, test } from 'vitest';
import { readLibrary } from '../../../src/catalog/read.ts';

const library = readLibrary();
const { monsters, items, wonders, npcs, regions, adventures } = library;
const rowsOf = (table) => library.tables.find(({ id }) => id === table).rows;

test('the world has its full cast, all marked as supplement', () => {
  const freaks = items.filter(({ kind }) => kind === 'freak');
  const kinds = [monsters, items, freaks, wonders, npcs, regions, adventures];
  expect(kinds.map(({ length }) => length)).toEqual([36, 24, 8, 12, 12, 6, 1]);
  expect(new Set(kinds.flat().map(({ origin }) => origin))).toEqual(new Set(['supplement']));
});

test('each realm has one region', () => {
  const realms = rowsOf('realms').map(({ id }) => id);
  expect(regions.map(({ realm }) => realm).sort()).toEqual(realms.sort());
});

describe.each(regions)('$title', (region) => {
  const locals = monsters.filter(({ realm }) => realm === region.realm);

  test('has six monsters, one of them a boss, and the other five on its encounter table', () => {
    const met = rowsOf(region.tables.encounter).map(({ entry }) => entry);
    expect(locals).toHaveLength(6);
    expect(locals.filter(({ id }) => !met.includes(`monsters/${id}`)).map(({ boss }) => boss)).toEqual([true]);
  });

  test('hides two Wonders and has someone to talk to', () => {
    expect(wonders.filter((wonder) => wonder.region === region.id)).toHaveLength(2);
    expect(npcs.map((npc) => npc.region)).toContain(region.id);
  });

  test('borders exactly the regions that border it', () => {
    const neighbors = regions.filter(({ borders }) => borders.includes(region.id)).map(({ id }) => id);
    expect(neighbors.sort()).toEqual([...region.borders].sort());
  });
});

test('every obsession has a table of eight finds', () => {
  expect(rowsOf('obsessions').map(({ id }) => rowsOf(`${id}-finds`).length)).toEqual(Array(8).fill(8));
});

test('a table rolled inside a sentence has one column, so that the sentence still reads', () => {
  const cells = library.tables.flatMap(({ rows = [] }) => rows.flatMap(({ result, details }) => [result, ...details]));
  const inSentences = new Set([...cells.join(' ').matchAll(/\[\[(.+?)\]\]/g)].map(([, id]) => id));
  expect(inSentences).toContain('stranger-names');
  expect(library.tables.filter(({ id, columns }) => inSentences.has(id) && columns.length > 1)).toEqual([]);
});
