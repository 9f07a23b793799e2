import type { Entry } from '../../catalog/library.ts';
import { countOf } from '../../rules/index.ts';

export const ITEM_KINDS: Record<Entry<'items'>['kind'], string> = {
  tool: 'Tool',
  weapon: 'Weapon',
  worn: 'Worn',
  freak: 'Dungeon freak',
};

/** `2 attacks of d6 slashing` */
export function damageLine({ attacks, damage, damageType }: Entry<'monsters'>): string {
  return `${attacks > 1 ? `${attacks} attacks of ` : ''}${damage} ${damageType}`;
}

/** Enough to run a fight from: `Level 1, 4 HP, d4 piercing, morale 7`. */
export function statLine(monster: Entry<'monsters'>): string {
  const { level, hp, armored, morale } = monster;
  return [`Level ${level}`, `${hp} HP`, ...(armored ? ['armored'] : []), damageLine(monster), `morale ${morale}`].join(
    ', ',
  );
}

export function entryCostLine({ entryCost }: Entry<'regions'>): string {
  return countOf(entryCost, 'day');
}
