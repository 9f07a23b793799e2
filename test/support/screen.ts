import { readLibrary } from '../../src/catalog/read.ts';
import { buildScreenData } from '../../src/catalog/screen-data.ts';
import { buildTables } from '../../src/catalog/tables.ts';
import { lookupIn, referee } from '../../src/rules/index.ts';
import { loadedDice } from './loaded-dice.ts';

const library = readLibrary();

/** The real world, as the screen is given it. */
export const atlas = { ...buildScreenData(library), findTable: lookupIn(buildTables(library)) };

export const place = (id) => referee.findPlace(atlas, id);

/** A screen to make moves on, with the faces that the dice will show. */
export function sitDown(changes = {}) {
  return {
    history: { now: { ...referee.blankScreen(), ...changes }, undo: [], redo: [] },
    get screen() {
      return this.history.now;
    },
    /** Returns the lines reported, as `label: result`. */
    play(move, ...faces) {
      const random = typeof faces[0] === 'function' ? faces[0] : loadedDice(...faces);
      const { history, lines } = referee.makeMove(this.history, move, atlas, random);
      this.history = history;
      return lines.map(({ label, result }) => `${label}: ${result}`);
    },
    retrace(way) {
      this.history = referee.retrace(this.history, way);
    },
  };
}
