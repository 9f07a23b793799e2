import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { formatModifier, hero, referee } from '../../../rules/index.ts';
import { Hearts } from '../../kit/Hearts.tsx';
import { act, type Desk } from '../desk.ts';

const ONE_TAP = Array.from({ length: 12 }, (_, index) => index + 1);

/** Brings a pad into view as it opens. */
function useReveal(): { current: HTMLFieldSetElement | null } {
  const pad = useRef<HTMLFieldSetElement>(null);
  useEffect(() => pad.current?.scrollIntoView({ block: 'nearest' }), []);
  return pad;
}

function seatsOf(screen: referee.Screen): { character: hero.Character; seat: number }[] {
  return referee
    .livingOf(screen)
    .map((member) => ({ character: member.character, seat: screen.party.indexOf(member) }));
}

interface DamagePadProps extends Desk {
  foe: referee.Foe<referee.MonsterKind>;
  index: number;
  /** Makes a move and closes the pad. */
  finish(move: referee.Move): void;
}

/** All that can happen to one monster. */
export function DamagePad({ screen, foe, index, finish }: DamagePadProps): JSX.Element {
  const [typed, setTyped] = useState('');
  const [problem, setProblem] = useState('');
  const apply = (sign: number): void => {
    const amount = /^\s*\d+\s*$/.test(typed) ? Number(typed) : 0;
    if (amount >= 1 && amount <= referee.LIMITS.hp) finish(referee.damageFoe(index, sign * amount));
    else setProblem(`Type a whole number from 1 to ${referee.LIMITS.hp}.`);
  };
  const button = (words: string, move: referee.Move): JSX.Element => (
    <button type="button" onClick={() => finish(move)}>
      {words}
    </button>
  );
  return (
    <fieldset class="pad" ref={useReveal()}>
      <legend class="label">Damage to {referee.foeName(screen.fight, foe)}</legend>
      <div class="keypad">{ONE_TAP.map((damage) => button(`${damage}`, referee.damageFoe(index, damage)))}</div>
      <details>
        <summary>More damage, healing, saves, fleeing</summary>
        <form
          class="actions"
          onSubmit={(event) => {
            event.preventDefault();
            apply(1);
          }}
        >
          <input
            aria-label="Other amount"
            placeholder="Other"
            inputMode="numeric"
            autoComplete="off"
            value={typed}
            onInput={({ currentTarget }) => setTyped(currentTarget.value)}
          />
          <button type="submit">Deal</button>
          <button type="button" onClick={() => apply(-1)}>
            Heal
          </button>
        </form>
        {problem && <p role="alert">{problem}</p>}
        <div class="actions">
          {button('Roll its save', referee.saveFoe(index))}
          {foe.hp === 0 && button('It gets up', referee.damageFoe(index, -foe.stats.hp))}
          {foe.hp > 0 && button(foe.broken ? 'It returns' : 'It flees', referee.setBroken(index, !foe.broken))}
          {button('Remove', referee.removeFoe(index))}
        </div>
        {referee.isFighting(foe) && screen.party.length > 0 && (
          <div class="actions">
            <span class="label">Roll an attack for</span>
            {seatsOf(screen).map(({ character, seat }) => button(character.name, referee.attackFoe(index, seat)))}
          </div>
        )}
      </details>
    </fieldset>
  );
}

/** A monster's attack on each hero. It stays open, since a side makes several. */
export function AttackPad({ screen, index }: Desk & { index: number }): JSX.Element {
  return (
    <fieldset class="pad" ref={useReveal()}>
      <legend class="label">Roll the dodge, or Hit if they failed it</legend>
      {/* The dead keep their rows, so that the buttons stay under the thumb. */}
      {screen.party.map(({ character }, seat) => {
        const { dodge, hearts } = hero.statsOf(character);
        const left = hero.heartsLeft(character);
        const strike = (how: 'roll' | 'failed'): unknown => left > 0 && act(referee.strikeHero(index, seat, how));
        return (
          <div class="target">
            <span>
              <b>{character.name}</b> <Hearts hearts={left} max={hearts.value} />
            </span>
            <button type="button" aria-disabled={left === 0} onClick={() => strike('roll')}>
              Dodge {formatModifier(dodge.value)}
              <span class="visually-hidden"> for {character.name}</span>
            </button>
            <button type="button" class="danger" aria-disabled={left === 0} onClick={() => strike('failed')}>
              Hit<span class="visually-hidden"> {character.name}</span>
            </button>
          </div>
        );
      })}
      <button type="button" class="quiet" onClick={() => act(referee.strikeHero(index, undefined, 'failed'))}>
        Roll its damage only
      </button>
    </fieldset>
  );
}
