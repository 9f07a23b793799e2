import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { countOf, forageDie, formatDecimal, meanOf, NUMBERS, oddsOf, rollDice, rollForage } from '../../rules/index.ts';
import { random } from '../../site/random.ts';
import { Stepper } from '../kit/Stepper.tsx';
import { Roller } from '../rolls/Roller.tsx';

const average = (dice: string): string => formatDecimal(meanOf(oddsOf(dice)), 1);

export function ForageRoller(): JSX.Element {
  const [foragers, setForagers] = useState(1);
  const die = forageDie(foragers);
  return (
    <Roller
      action="Roll to forage"
      odds={`${die}: ${average(die)} rations on average.`}
      roll={() => {
        const { total, dice } = rollForage(foragers, random);
        return [{ label: `Forage (${countOf(foragers, 'forager')})`, result: countOf(total, 'ration'), dice }];
      }}
    >
      <Stepper label="Foragers" value={foragers} min={1} max={20} onChange={setForagers} />
    </Roller>
  );
}

export function RestRoller(): JSX.Element {
  return (
    <Roller
      action="Roll for Rest"
      odds={`${average(NUMBERS.restDice)} hearts on average.`}
      roll={() => {
        const { total, dice } = rollDice(NUMBERS.restDice, random);
        return [{ label: 'Rest', result: `Regain ${countOf(total, 'heart')}`, detail: 'up to your maximum', dice }];
      }}
    />
  );
}
