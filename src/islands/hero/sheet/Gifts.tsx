import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { ATTRIBUTES, countOf, hero } from '../../../rules/index.ts';
import { Stepper } from '../../kit/Stepper.tsx';
import { type Gift, giftsOf } from '../gift-list.ts';
import { act, backstab, change, forceSave, thiefSkill } from './moves.ts';
import { MoveButton, Panel, RuleLink, type SheetProps } from './parts.tsx';

function ForceSave({ play, power }: SheetProps & { power: hero.PowerOf<'force-save'> }): JSX.Element {
  const [level, setLevel] = useState(1);
  return (
    <>
      <Stepper label="Target’s level" value={level} min={0} max={30} onChange={setLevel} />
      <MoveButton play={play} move={forceSave(power, level)}>
        {power.name}
      </MoveButton>
    </>
  );
}

function PowerControls({ power, ...props }: SheetProps & { power: hero.Power }): JSX.Element | null {
  const { character, play } = props;
  const button = (words: string, rule: Parameters<typeof act>[1]): JSX.Element => (
    <MoveButton play={play} move={act(power.name, rule)}>
      {words}
    </MoveButton>
  );
  switch (power.kind) {
    case 'attack':
      return null;
    case 'form':
      return button(`${character.form === power.name ? 'Leave' : 'Take'} ${power.name.toLowerCase()} form`, (now) =>
        hero.changeForm(now, power),
      );
    case 'force-save':
      return <ForceSave {...props} power={power} />;
    case 'heal':
      return (
        <>
          {button('Heal an ally', (now, random) => hero.healAlly(now, power, random))}
          {hero.usesLeft(character, power) === 0 && <small>Spent until you Rest.</small>}
        </>
      );
    case 'limited':
      return (
        <>
          {button(`Use ${power.name}`, (now) => hero.spendUse(now, power))}
          <small>{hero.usesLeft(character, power)} left.</small>
          {power.per === 'session' && hero.timesUsed(character, power.name) > 0 && (
            <MoveButton
              play={play}
              class="quiet"
              move={change('New session', `${power.name} is ready`, (now) => hero.renew(now, 'session'))}
            >
              New session
            </MoveButton>
          )}
        </>
      );
    case 'collection': {
      const left = hero.rerollsLeft(character).length;
      if (!character.items.some(({ treasured }) => treasured))
        return <small>Mark an item as treasured, under Gear, to earn its reroll.</small>;
      return (
        <>
          {button('Spend one on a real die', hero.spendReroll)}
          <small>{countOf(left, 'reroll')} left today.</small>
        </>
      );
    }
  }
}

function FeatureControls({ character, play, stat }: SheetProps & Pick<Gift, 'stat'>): JSX.Element | null {
  if (stat === 'skillsInSix')
    return (
      <MoveButton play={play} move={thiefSkill}>
        Roll under pressure
      </MoveButton>
    );
  if (stat === 'backstabDice')
    return (
      <MoveButton play={play} move={backstab(hero.attacksOf(character)[0])}>
        Roll a backstab
      </MoveButton>
    );
  if (stat !== 'stickySlots') return null;
  return (
    <>
      <MoveButton play={play} move={act('Sticky Fingers', hero.steal)}>
        Steal something
      </MoveButton>
      <small>{hero.stickySlotsFree(character)} left to fill.</small>
    </>
  );
}

export function Gifts(props: SheetProps): JSX.Element {
  const { character, play } = props;
  return (
    <Panel title="Gifts">
      <ul class="gifts">
        {giftsOf(character).map(({ name, text, address, power, stat }) => (
          <li key={name}>
            <p>
              <RuleLink to={address}>{name}</RuleLink> {text}
            </p>
            <div class="fields">
              {power ? <PowerControls {...props} power={power} /> : <FeatureControls {...props} stat={stat} />}
            </div>
          </li>
        ))}
      </ul>
      {hero.pointsToPlace(character) > 0 && (
        <div class="actions">
          {ATTRIBUTES.map((attribute) => (
            <MoveButton
              play={play}
              move={change(attribute, 'Raised by 1', (now) => ({ ...now, raised: [...now.raised, attribute] }))}
            >
              Raise {attribute}
            </MoveButton>
          ))}
        </div>
      )}
    </Panel>
  );
}
