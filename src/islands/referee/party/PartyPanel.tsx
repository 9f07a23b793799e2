import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { countOf, hero, referee } from '../../../rules/index.ts';
import { Select } from '../../kit/fields.tsx';
import { act, type Desk } from '../desk.ts';
import { Panel } from '../Panel.tsx';
import { Report } from '../Report.tsx';
import { chooseHeroes, ReadyParties } from './AddHeroes.tsx';
import { MemberRow } from './MemberRow.tsx';

export function PartyPanel(desk: Desk): JSX.Element {
  const { screen, world } = desk;
  const supplies = [
    countOf(referee.partySupply(screen, 'food'), 'ration'),
    countOf(referee.partySupply(screen, 'light'), 'torch', 'torches'),
  ];
  return (
    <Panel
      name="party"
      aside={screen.party.length > 0 && <p class="clock">{supplies.join(', ')}</p>}
      next={{ words: 'Add heroes', run: () => chooseHeroes(world) }}
    >
      {screen.party.length === 0 ? (
        <>
          <p class="hint">Paste the links to your players’ sheets, or take heroes from this device’s roster.</p>
          <ReadyParties {...desk} />
        </>
      ) : (
        <>
          <ul class="members">
            {screen.party.map((member, seat) => (
              <MemberRow key={`${seat} ${member.character.name}`} member={member} seat={seat} {...desk} />
            ))}
          </ul>
          <Report {...desk} panel="party" />
          <Discoveries {...desk} />
        </>
      )}
    </Panel>
  );
}

/** What the whole party comes upon together. */
function Discoveries({ screen, world }: Desk): JSX.Element {
  const { book, wonders } = world;
  const spring = referee.findPlace(world, screen.place)?.spring.name;
  const [wonder, setWonder] = useState(wonders[0] ?? '');
  const drink = (name: string): referee.Move =>
    referee.changeParty(`Drink from ${name}`, (one, { random }) => hero.drinkFromSpring(one, name, book, random));
  const behold = referee.changeParty(`Find ${wonder}`, (one, { random }) => hero.findWonder(one, wonder, book, random));
  return (
    <details class="discoveries">
      <summary>A spring or a Wonder</summary>
      {spring && (
        <button type="button" onClick={() => act(drink(spring))}>
          All drink from {spring}
        </button>
      )}
      <div class="fields">
        <Select label="Wonder" value={wonder} options={wonders.map((name) => [name, name])} onChange={setWonder} />
        <button type="button" onClick={() => act(behold)}>
          All gain its level
        </button>
      </div>
    </details>
  );
}
