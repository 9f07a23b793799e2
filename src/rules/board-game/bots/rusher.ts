import { at } from '../lists.ts';
import { isGateOpen } from '../position.ts';
import { type Bot, bestRoute } from './bot.ts';

const NEW_WORLD = 1000;
const SEARCH = 100;
const NEEDLESS_BATTLE = 2.5;

/** Turns tiles until the gate opens, then makes for it. It never looks at the score. */
export const rusher: Bot = (position, routes) =>
  bestRoute(routes, (to) => {
    const { world, yellow, toGate } = at(position.edition.board, to);
    const tileValue = isGateOpen(position, world) ? -NEEDLESS_BATTLE : SEARCH;
    return world * NEW_WORLD + (yellow ? tileValue : 0) - toGate;
  });
