import type { ComponentChildren, JSX } from 'preact';
import { ATTRIBUTES, formatModifier, hero, NUMBERS } from '../../../rules/index.ts';
import '../../../styles/hero.css';
import '../../../styles/printed-sheet.css';
import { Hearts } from '../../kit/Hearts.tsx';
import { Crest, Framed, HeartContainer } from '../emblems.tsx';
import { defenseNotes, equippedWord, formatStat, giftsOf, itemFacts, spellFacts, spellText } from '../words.ts';

/** What a blank sheet leaves room for. */
const BLANK = { hearts: 12, slots: 15, magicDice: 6, attacks: 3 };

type Props = { character?: hero.Character };

function Box({
  title,
  aside,
  grows,
  children,
}: {
  title: string;
  aside?: string;
  grows?: boolean;
  children?: ComponentChildren;
}): JSX.Element {
  return (
    <div class={grows ? 'paper-box grows' : 'paper-box'}>
      <p class="paper-title">
        <b>{title}</b> {aside}
      </p>
      {children}
      {grows && <div class="ruled" />}
    </div>
  );
}

function Line({ label, children }: { label: string; children?: ComponentChildren }): JSX.Element {
  return (
    <p class="paper-line">
      <small>{label}</small> {children}
    </p>
  );
}

function Heading({ character }: Props): JSX.Element {
  const origin = character && [character.background, ...character.traits].map(({ name }) => name).join(', ');
  return (
    <div class="paper-head">
      <Crest character={character} />
      <div>
        <Line label="Name">
          <b class="paper-name">{character?.name}</b> {character?.gender}
        </Line>
        <div class="paper-row">
          <Line label="Background">{origin}</Line>
          <Line label="Class">{character?.class.name}</Line>
          <Line label="Level">{character?.level}</Line>
        </div>
      </div>
      <div class="paper-hearts">
        <small>Hearts</small>
        <Hearts
          hearts={character ? hero.heartsLeft(character) : 0}
          max={character ? hero.statsOf(character).hearts.value : BLANK.hearts}
        />
      </div>
    </div>
  );
}

function Scores({ character }: Props): JSX.Element {
  const stats = character && hero.statsOf(character);
  const frames = [
    ...ATTRIBUTES.map((stat) => [stat, 'hexagon'] as const),
    ['defense', 'shield'],
    ['dodge', 'ring'],
    ['save', 'ring'],
  ] as const;
  return (
    <ul class="scores">
      {frames.map(([stat, frame]) => (
        <li>
          <Framed frame={frame}>{stats && formatStat(stat, stats[stat].value)}</Framed> {hero.STAT_NAMES[stat]}
        </li>
      ))}
      <li>
        <Framed frame="rupee">{character && `${character.rupees}`}</Framed> Rupees
      </li>
      <li>
        <HeartContainer quarters={character ? hero.quartersOf(character) : 0} /> Container
      </li>
    </ul>
  );
}

function Attacks({ character }: Props): JSX.Element {
  const stats = character && hero.statsOf(character);
  const attacks = character ? hero.attacksOf(character) : [];
  const show = (stat: hero.Stat): string => (stats ? formatStat(stat, stats[stat].value) : '___');
  const notes = character ? defenseNotes(character) : [];
  return (
    <Box title="Attacks" aside={`${show('attacks')} a turn; melee ${show('melee')}, ranged ${show('ranged')}`}>
      {Array.from({ length: Math.max(character ? 2 : BLANK.attacks, attacks.length) }, (_, index) => {
        const attack = attacks[index];
        return (
          <div class="paper-row">
            <Line label="Weapon">{attack?.name}</Line>
            <Line label="Hit">{attack && formatModifier(attack.toHit)}</Line>
            <Line label="Damage">{attack?.damage}</Line>
          </div>
        );
      })}
      {notes.length > 0 && <p>Defense: {notes.join('; ')}.</p>}
    </Box>
  );
}

function Gear({ character }: Props): JSX.Element {
  const limit = character ? hero.statsOf(character).slots.value : BLANK.slots;
  const label = (item: hero.Item): string => {
    const facts = [item.equipped && equippedWord(item).toLowerCase(), itemFacts(item)].filter(Boolean).join(', ');
    return `${hero.itemLabel(item)}${facts && ` (${facts})`}`;
  };
  const items = character?.items ?? [];
  const filled = [
    ...items.flatMap((item) => Array.from({ length: hero.slotsOf(item) }, (_, index) => (index ? '”' : label(item)))),
    ...Array<string>(character?.fatigue ?? 0).fill('Fatigue'),
  ];
  const slotless = items.filter((item) => hero.slotsOf(item) === 0).map(label);
  return (
    <Box
      title="Gear and fatigue"
      aside={character ? `${filled.length} of ${limit} slots` : `${NUMBERS.baseSlots} + STR slots`}
    >
      {Array.from({ length: Math.max(limit, filled.length) }, (_, index) => (
        <Line label={index < limit ? `${index + 1}` : 'Over'}>{filled[index]}</Line>
      ))}
      {(!character || slotless.length > 0) && <Line label="No slot">{slotless.join(', ')}</Line>}
      {character && character.handedOver.length > 0 && (
        <Line label="With a companion">{character.handedOver.join(', ')}</Line>
      )}
      {items.map(
        ({ name, text }) =>
          text && (
            <p>
              <b>{name}.</b> {text}
            </p>
          ),
      )}
    </Box>
  );
}

function Magic({ character }: Props): JSX.Element | null {
  const stats = character && hero.statsOf(character);
  const dice = stats?.magicDice.value ?? BLANK.magicDice;
  if (character && dice === 0 && character.spells.length === 0) return null;
  const work = character?.scrollWork;
  return (
    <Box
      title="Magic"
      aside={stats ? `${stats.memorySlots.value} memory slots` : `${NUMBERS.baseMemorySlots} + MND memory slots`}
      grows={!character}
    >
      <div class="paper-row">
        <Line label="Magic Dice">
          {Array.from({ length: dice }, (_, index) => (index < (character?.spentDice ?? 0) ? '☒' : '☐')).join(' ')}
        </Line>
        <Line label="School">{character?.school?.name}</Line>
      </div>
      {character?.spells.map((spell) => (
        <p class="paper-spell">
          <b>
            {spell.name}
            {spell.stored && ' (in the tome)'}.
          </b>{' '}
          <i>{spellFacts(spell) && `${spellFacts(spell)}.`}</i> {spellText(spell)}
        </p>
      ))}
      {work && <Line label="Scroll in hand">{`${work.spell.name}, ${work.days} of ${NUMBERS.scrollDays} days`}</Line>}
    </Box>
  );
}

/** A character on one page of paper, or with none a blank sheet. It needs no script. */
export function PrintedSheet({ character }: Props): JSX.Element {
  const stats = character && hero.statsOf(character);
  const followers = stats ? `Followers (${stats.followers.value}, morale ${stats.followerMorale.value})` : 'Followers';
  const story = (
    <Box title="Notes" grows>
      <Line label={stats ? `Languages (${stats.languages.value})` : 'Languages'}>
        {character?.languages.join(', ')}
      </Line>
      <Line label={followers}>{character?.followers.map(({ name, hp }) => `${name} (${hp} HP)`).join(', ')}</Line>
      <Line label="Spirit Springs">{character?.springs.join(', ')}</Line>
      <Line label="Wonders">{character?.wonders.join(', ')}</Line>
      {character?.notes && <p class="paper-notes">{character.notes}</p>}
    </Box>
  );
  const gifts = (
    <Box title="Gifts and features" grows={!character}>
      {character &&
        giftsOf(character).map(({ name, text }) => (
          <p>
            <b>{name}.</b> {text}
          </p>
        ))}
    </Box>
  );
  // Spells fill a column, so a caster's other text keeps to the left one.
  const isCaster = !character || character.spells.length > 2;
  return (
    <div class="printed-sheet" data-plain data-no-terms data-search-ignore>
      <Heading character={character} />
      <Scores character={character} />
      <div class="paper-columns">
        <div>
          <Attacks character={character} />
          <Gear character={character} />
          {isCaster ? gifts : story}
        </div>
        <div>
          {!isCaster && gifts}
          <Magic character={character} />
          {isCaster ? story : <Box title="Map and sketches" grows />}
        </div>
      </div>
      <p class="paper-foot">
        Test, attack or dodge: d20 + modifier, {NUMBERS.testTarget}+ (easy +{NUMBERS.easyBonus}, hard −
        {NUMBERS.hardPenalty}, skilled +{NUMBERS.skillBonus}). Save: d20 + level, {NUMBERS.saveTarget}+. Hearts lost:
        damage ÷ Defense, rounded down, at least ½. A Magic Die over {NUMBERS.highestUnspentFace} is spent until you
        sleep.
      </p>
    </div>
  );
}
