import type { JSX } from 'preact';
import { hero } from '../../../rules/index.ts';
import { Checkbox } from '../../kit/fields.tsx';
import { attackFacts } from '../words.ts';
import { attack, change } from './moves.ts';
import { StatButton } from './numbers.tsx';
import { MoveButton, Panel, type SheetProps } from './parts.tsx';

/** What is in hand, and the weapons and shield that could be. */
export function Attacks(props: SheetProps & { armored: boolean; setArmored(armored: boolean): void }): JSX.Element {
  const { character, play, armored, setArmored } = props;
  const stowed = [...character.items.entries()].filter(
    ([, { hands, equipped }]) => hands && !equipped && !character.form,
  );
  return (
    <Panel
      title="Attacks"
      aside={
        <StatButton {...props} stat="attacks">
          {hero.statsOf(character).attacks.value} a turn
        </StatButton>
      }
    >
      <ul class="rows">
        {hero.attacksOf(character).map((weapon) => (
          <li>
            <StatButton {...props} stat={weapon.ranged ? 'ranged' : 'melee'} class="row-name">
              <span>
                <b>{weapon.name}</b> <small>{attackFacts(weapon)}</small>
              </span>
            </StatButton>
            <MoveButton play={play} move={attack(weapon, armored)} label={`Roll ${weapon.name}`}>
              Roll
            </MoveButton>
          </li>
        ))}
        {stowed.map(([index, item]) => (
          <li class="stowed">
            <span class="row-name">
              <span>
                {item.name} <small>{hero.describeItem(item)}</small>
              </span>
            </span>
            <MoveButton
              play={play}
              class="quiet"
              label={`Take up ${item.name}`}
              move={change(item.name, 'In hand', (now) => hero.equip(now, index))}
            >
              Take up
            </MoveButton>
          </li>
        ))}
      </ul>
      <Checkbox label="Armored foe" checked={armored} onChange={setArmored} />
    </Panel>
  );
}
