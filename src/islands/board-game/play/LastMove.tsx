import type { JSX } from 'preact';
import { at, diceOf, NUMBERS, type Step } from '../../../rules/board-game/index.ts';
import { Die } from '../../kit/Die.tsx';
import { type Hand, Hands } from '../art/AttackDie.tsx';
import { TileCard } from '../art/TileCard.tsx';
import { type Cast, narrate, tileIn } from './narrate.ts';

/** The last move in pictures and in words. Only the words are announced. */
export function LastMove({ step, number, cast }: { step?: Step; number: number; cast: Cast }): JSX.Element {
  const tile = step && tileIn(step);
  const hands = step ? handsIn(step, cast.names) : [];
  return (
    <div class="last-move">
      {step && (
        <div key={number} class="shown">
          {tile && <TileCard tile={tile} captioned />}
          {hands.length > 0 && <Hands hands={hands} />}
          {step.before.phase === 'move' && <Die sides={NUMBERS.moveDieSides} face={step.after.die} />}
        </div>
      )}
      <output>{step ? narrate(step, cast) : 'Link stands on START, and every tile lies face down.'}</output>
    </div>
  );
}

function handsIn({ before, move, after }: Step, names: readonly string[]): Hand[] {
  if (move.type !== 'roll' || before.phase === 'move') return [];
  if (!before.monster) return [{ owner: at(names, before.active), dice: after.attack }];
  return names.map((owner, seat) => ({
    owner,
    dice: diceOf(after.attack, names.length, (seat + names.length - before.active) % names.length),
  }));
}
