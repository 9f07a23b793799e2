import type { JSX } from 'preact';
import { referee } from '../../../rules/index.ts';
import { act, type Desk } from '../desk.ts';
import { Panel } from '../Panel.tsx';
import { Report } from '../Report.tsx';
import { DangerReport } from './DangerReport.tsx';
import { MonsterCard } from './MonsterCard.tsx';
import { chooseMonsters } from './MonsterList.tsx';

const SURPRISES: [referee.Side | undefined, string][] = [
  [undefined, 'Nobody'],
  ['party', 'The party'],
  ['foes', 'The monsters'],
];

export function FightPanel(desk: Desk): JSX.Element {
  const { fight } = desk.screen;
  const due = referee.moraleDue(fight.foes);
  const isUnderWay = referee.isUnderWay(fight);
  const add = { words: 'Add monsters', run: () => chooseMonsters(desk) };
  const end = { words: referee.hasBegun(fight) ? 'End the fight' : 'Clear', run: () => act(referee.endFight()) };
  const morale = { words: 'Roll morale', run: () => act(referee.testMorale()), urgent: true };
  const round = { words: fight.round ? 'Roll next round' : 'Roll initiative', run: () => act(referee.nextRound()) };
  const whileFighting = due.length > 0 ? morale : round;
  const afterward = fight.foes.length > 0 ? end : add;

  return (
    <Panel
      name="fight"
      next={isUnderWay ? whileFighting : afterward}
      aside={
        fight.round > 0 && (
          <p class="clock">
            <b>Round {fight.round}</b> {isUnderWay ? referee.turnOrder(fight) : 'No monster is left'}
          </p>
        )
      }
      notice={<div role="status">{due.length > 0 && <MoralePrompt fight={fight} due={due} />}</div>}
    >
      {isUnderWay && <DangerReport {...desk} />}
      {isUnderWay && fight.round === 0 && (
        <fieldset class="surprise">
          <legend class="label">Who is surprised?</legend>
          {SURPRISES.map(([side, words]) => (
            <button
              type="button"
              aria-pressed={fight.surprised === side}
              onClick={() => act(referee.setSurprise(side))}
            >
              {words}
            </button>
          ))}
        </fieldset>
      )}
      <Report {...desk} panel="fight" />
      {referee.kindsIn(fight.foes).map((kind) => (
        <MonsterCard key={kind.id} {...desk} kind={kind} />
      ))}
      {fight.foes.length === 0 ? (
        <p class="at-peace">
          No swords are out. Monsters come here in one tap from an encounter or a room. Add any from the list to see how
          deadly they would be.
        </p>
      ) : (
        <div class="actions">
          {(isUnderWay ? [add, end] : [add]).map(({ words, run }) => (
            <button type="button" onClick={run}>
              {words}
            </button>
          ))}
        </div>
      )}
    </Panel>
  );
}

function MoralePrompt({ fight, due }: { fight: referee.Fight; due: referee.MoraleTest[] }): JSX.Element {
  const reasons = referee.MORALE_TRIGGERS.flatMap((trigger) => {
    const foes = fight.foes.filter((_, index) => due.some((test) => test.foe === index && test.trigger === trigger));
    const names = foes.map((foe) => referee.foeName(fight, foe));
    const who = names.length > 1 ? `Each of ${names.length} monsters` : names[0];
    return who ? `${who} ${referee.TRIGGER_WORDS[trigger]}.` : [];
  });
  return (
    <div class="morale-prompt">
      <p>
        <b>Test morale.</b> {reasons.join(' ')}
      </p>
      <button type="button" class="quiet" onClick={() => act(referee.holdMorale())}>
        Skip the roll
      </button>
    </div>
  );
}
