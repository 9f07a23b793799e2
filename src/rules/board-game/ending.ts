import { countSwords } from './attack.ts';
import { at } from './lists.ts';
import { type Ending, type Position, scoreOf } from './position.ts';

/** Scores the game, which is then over unless first place is tied. */
export function endGame(position: Position, ending: Ending): void {
  position.ending = ending;
  if (position.players.length === 1 && ending !== 'triforce') {
    position.phase = 'over';
    return;
  }
  const seats = position.players.map((_, seat) => seat);
  keepBest(position, seats, position.players.map(scoreOf));
}

/** Counts the roll that a tied player has just made. */
export function breakTie(position: Position): void {
  const { tied, tieSwords } = position;
  tieSwords.push(countSwords(position.attack));
  if (tieSwords.length < tied.length) position.active = at(tied, tieSwords.length);
  else keepBest(position, tied, tieSwords);
}

function keepBest(position: Position, seats: readonly number[], results: readonly number[]): void {
  const best = Math.max(...results);
  const leaders = seats.filter((_, index) => results[index] === best);
  position.active = at(leaders, 0);
  position.tieSwords = [];
  if (leaders.length > 1) {
    position.tied = leaders;
    position.phase = 'tie-break';
  } else {
    position.tied = [];
    position.winner = position.active;
    position.phase = 'over';
  }
}
