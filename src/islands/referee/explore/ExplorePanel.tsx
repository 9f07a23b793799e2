import type { JSX } from 'preact';
import { NUMBERS, referee } from '../../../rules/index.ts';
import { withBase } from '../../../site/base.ts';
import { Select } from '../../kit/fields.tsx';
import { act, type Desk, openTab } from '../desk.ts';
import { Panel } from '../Panel.tsx';
import { Report } from '../Report.tsx';
import { TimerGauge, TorchGauge } from './Gauges.tsx';
import { RoomCard } from './RoomCard.tsx';

export function ExplorePanel(desk: Desk): JSX.Element {
  const { screen, world } = desk;
  const place = referee.findPlace(world, screen.place);
  const places = [...world.dungeons, ...world.regions];
  const goTo = (id: string): void => {
    const chosen = referee.findPlace(world, id);
    if (chosen) act(referee.choosePlace(chosen));
  };
  const aside = (
    <>
      <button type="button" class="switch" onClick={() => openTab('travel')}>
        Travel
      </button>
      {place && (
        <p class="clock">
          <b>Turn {screen.turns}</b> {timeSpent(screen.turns)} in <a href={withBase(place.address)}>{place.name}</a>
        </p>
      )}
    </>
  );

  if (!place) {
    const [first] = places;
    return (
      <Panel name="explore" aside={aside} next={{ words: 'Start in the dungeon', run: () => goTo(first?.id ?? '') }}>
        <p class="hint">
          Where is the party? Each ten minutes rolls the event die on that place’s tables. New to this? Read{' '}
          <a href={withBase('/first-evening/')}>Your first evening</a>.
        </p>
        <div class="choices">
          {places.map(({ id, name }) => (
            <button type="button" onClick={() => goTo(id)}>
              {name}
            </button>
          ))}
        </div>
      </Panel>
    );
  }
  return (
    <Panel name="explore" aside={aside} next={{ words: 'Spend ten minutes', run: () => act(referee.spendTurn()) }}>
      <div class="gauges">
        <TorchGauge {...desk} />
        <TimerGauge {...desk} place={place} />
      </div>
      <Report {...desk} panel="explore" />
      {referee.isDungeon(place) && <RoomCard {...desk} dungeon={place} />}
      <Select label="Place" value={place.id} options={places.map(({ id, name }) => [id, name])} onChange={goTo} />
    </Panel>
  );
}

function timeSpent(turns: number): string {
  const minutes = turns * NUMBERS.turnMinutes;
  if (minutes < 60) return `${minutes} min`;
  return `${Math.floor(minutes / 60)} h${minutes % 60 ? ` ${minutes % 60} min` : ''}`;
}
