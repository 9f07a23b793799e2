import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { countOf, hero, NUMBERS } from '../../../rules/index.ts';
import type { Move } from '../../../stores/play.ts';
import { Checkbox } from '../../kit/fields.tsx';
import { openDialog } from '../../overlays/dialog.tsx';
import { HeartContainer } from '../emblems.tsx';
import { act, change } from './moves.ts';
import { MoveButton, MoveForm, Panel, RuleLink, required, type SheetProps, WordsField } from './parts.tsx';

/** Whether a friend feeds a character who has no rations, and the box that asks. */
export function useSharedRation(character: hero.Character): [fed: boolean, box: JSX.Element | false] {
  const [shared, setShared] = useState(false);
  const isHungry = hero.wouldGoHungry(character);
  return [
    shared && isHungry,
    isHungry && <Checkbox label="I have no rations, but a friend shares one" checked={shared} onChange={setShared} />,
  ];
}

export function Camp({ character, play }: SheetProps): JSX.Element {
  const [fed, sharedRation] = useSharedRation(character);
  const eats = !hero.hasNature(character, 'needsNoFood');
  const ways: [string, string, Move][] = [
    ['Sleep', 'Magic Dice and daily gifts return.', act('Night', hero.sleep)],
    [
      'Pass a day',
      `On the road or at work: ${eats ? 'a ration, then sleep' : 'it ends in sleep'}.`,
      act('Day', (now) => hero.passDay(now, fed)),
    ],
    [
      'Rest',
      `A day${eats ? ' and a ration' : ''}, for ${NUMBERS.restDice} hearts and all your fatigue.`,
      act('Rest', (now, random) => hero.rest(now, random, fed)),
    ],
  ];
  return (
    <Panel
      title="Camp"
      aside={<small>{eats ? countOf(hero.supplyOf(character, 'food'), 'ration') : 'Needs no food'}</small>}
    >
      <ul class="rows ways">
        {ways.map(([name, text, move]) => (
          <li>
            <MoveButton play={play} move={move}>
              {name}
            </MoveButton>
            <small>{text}</small>
          </li>
        ))}
      </ul>
      {sharedRation}
      <div class="actions counter">
        <span>
          <RuleLink to="/rules/attributes/#fatigue">Fatigue</RuleLink> <b>{character.fatigue}</b>
        </span>
        <MoveButton
          play={play}
          label="Remove one fatigue"
          move={change('Fatigue', `${Math.max(0, character.fatigue - 1)} left`, (now) => ({
            ...now,
            fatigue: Math.max(0, now.fatigue - 1),
          }))}
        >
          −
        </MoveButton>
        <MoveButton play={play} label="Take one fatigue" move={act('Fatigue', hero.takeFatigue)}>
          +
        </MoveButton>
      </div>
    </Panel>
  );
}

function Spring({ character, play, close }: SheetProps & { close(): void }): JSX.Element {
  const [name, setName] = useState('');
  const drink = (from: () => string): Move =>
    act('Spirit Spring', (now, random) => hero.drinkFromSpring(now, from(), play.book, random));
  const again = character.springs.map((spring): [string, Move] => [`${spring} again`, drink(() => spring)]);
  return (
    <MoveForm {...{ play, close }} moves={[['Drink', drink(() => required(name, 'the spring'))], ...again]}>
      <p>Any drink restores all your hearts. The first from each spring also gives a quarter of a Heart Container.</p>
      <WordsField label="The spring’s name" value={name} onChange={setName} />
    </MoveForm>
  );
}

function Wonder({ play, close }: SheetProps & { close(): void }): JSX.Element {
  const [name, setName] = useState('');
  const find = act('Wonder', (now, random) => hero.findWonder(now, required(name, 'the Wonder'), play.book, random));
  return (
    <MoveForm {...{ play, close }} moves={[['Gain a level', find]]}>
      <WordsField label="The Wonder’s name" value={name} onChange={setName} />
    </MoveForm>
  );
}

export function Advancement(props: SheetProps): JSX.Element {
  const { character, play } = props;
  const { level, springs, wonders } = character;
  return (
    <Panel
      title="Advancement"
      aside={
        <small>
          <RuleLink to="/rules/advancement/">Level {level}</RuleLink>
        </small>
      }
    >
      <div class="advancement">
        <HeartContainer quarters={hero.quartersOf(character)} />
        <ol class="templates" aria-label="Templates">
          {character.class.templates.map((_, index) => (
            <li class={index < level ? 'gained' : undefined}>
              {hero.templateLetter(index)}
              {index < level && <span class="visually-hidden"> gained</span>}
            </li>
          ))}
        </ol>
      </div>
      {springs.length > 0 && (
        <p>
          <b>Springs.</b> {springs.join(', ')}
        </p>
      )}
      {wonders.length > 0 && (
        <p>
          <b>Wonders.</b> {wonders.join(', ')}
        </p>
      )}
      <p class="actions">
        <button
          type="button"
          onClick={() => openDialog('A Spirit Spring', (close) => <Spring {...props} close={close} />)}
        >
          Drink from a spring
        </button>
        <button type="button" onClick={() => openDialog('A Wonder', (close) => <Wonder {...props} close={close} />)}>
          Find a Wonder
        </button>
        <MoveButton
          play={play}
          class="quiet"
          move={act('Advancement', (now, random) => hero.levelUp(now, play.book, random))}
        >
          Level up
        </MoveButton>
      </p>
    </Panel>
  );
}
