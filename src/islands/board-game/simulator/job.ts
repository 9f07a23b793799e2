import type { Setup, Tally, WorldMap } from '../../../rules/board-game/index.ts';

/** One press of "Run". Every setup plays the same number of games from the same seed. */
export interface Job {
  maps: WorldMap[];
  setups: Setup[];
  seed: number;
  games: number;
}

/** What the worker says: the games played so far in all setups, and at last a tally for each. */
export interface Report {
  played: number;
  tallies?: Tally[];
}
