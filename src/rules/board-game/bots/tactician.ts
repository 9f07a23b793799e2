import type { Route, Space } from '../board.ts';
import { at } from '../lists.ts';
import { linkSpace, type Position, unseenTiles } from '../position.ts';
import { type Bot, bestRoute } from './bot.ts';
import { prospectsOf } from './prospects.ts';

/** What a step toward the gate is worth after each turn without a tile, so that no stand-off lasts. */
const IMPATIENCE = 0.0002;
/** Entering the next world counts as this many steps. */
const WORLD_STEPS = 12;

/**
 * Hunts the Magic Tile, and leaves Link where the next player is least likely to find it. Once the gate is open it
 * weighs the monsters left against the scores: it gambles when behind, and courts the early end when ahead.
 */
export const tactician: Bot = (position, routes) => {
  if (routes.length === 1) return at(routes, 0);
  const { now, afterBattle, afterFind } = prospectsOf(position);
  const here = linkSpace(position).world;
  const solo = position.players.length === 1;
  const hunted = position.gatesOpen;
  const hiding = unseenTiles(position, hunted).length;
  // Someone must fight the monsters that lie before the Magic Tile, so they count for nothing here.
  const search = (afterFind(hunted, 0) - now) / hiding;
  // A search that misses leaves one tile fewer, so the next player's chance is the same with or without one.
  const rivalSearch = solo ? 0 : (afterFind(hunted, 1) - now) / hiding;
  const spareBattle = here < hunted ? afterBattle(here) - now : 0;
  // Alone, nobody else can take the Magic Tile, so it can wait while the monsters here pay.
  const lingers = solo && spareBattle > 0;

  return bestRoute(routes, (to) => {
    const space = at(position.edition.board, to);
    const { world, yellow, toGate } = space;
    if (lingers) return world === here ? Number(yellow) : -1;
    const handedOn = rivalSearch * searchChance(position, space);
    const impatience = IMPATIENCE * position.turnsSinceFlip;
    if (world < hunted) return (yellow ? spareBattle : 0) + handedOn - impatience * (WORLD_STEPS + toGate);
    if (!yellow) return handedOn;
    return search + (hiding > 1 ? handedOn : 0) + impatience;
  });
};

/** Worked out once for each space: with its world's gate shut, and with it open. */
const searchChances = new WeakMap<Space, number[]>();

/** The chance that the next roll from a space can end on a yellow space of the world being searched. */
function searchChance({ edition, gatesOpen }: Position, from: Space): number {
  let chances = searchChances.get(from);
  if (!chances) {
    chances = [from.routesWhenShut, from.routesWhenOpen].map((rolls, worldsOn) => {
      const searches = ({ to }: Route): boolean => {
        const { yellow, world } = at(edition.board, to);
        return yellow && world === from.world + worldsOn;
      };
      return rolls.filter((routes) => routes.some(searches)).length / rolls.length;
    });
    searchChances.set(from, chances);
  }
  return at(chances, gatesOpen - from.world);
}
