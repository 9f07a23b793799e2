import type { DamageType } from './combat.ts';

/** What a background, table row, class template or piece of gear changes. Unless noted, amounts add up. */
export interface Effects {
  hearts?: number;
  defense?: number;
  dodge?: number;
  slots?: number;
  toHit?: number;
  damage?: number;
  extraAttacks?: number;
  magicDice?: number;
  randomSpells?: number;
  chosenSpells?: number;
  stickySlots?: number;
  /** Points that the player adds to an attribute of their choice. */
  attributePoints?: number;
  /** Fatigue ignored each day. */
  fatigueIgnored?: number;
  /** These four replace an earlier value. */
  stuntOn?: number;
  backflipOn?: number;
  skillsInSix?: number;
  backstabDice?: number;
  /** Defense that counts only against some kinds of damage. */
  defenseAgainst?: { types: DamageType[]; defense: number };
  immuneTo?: DamageType[];
}

const REPLACING = new Set(['stuntOn', 'backflipOn', 'skillsInSix', 'backstabDice', 'defenseAgainst']);

/** The effects together, applied in order. */
export function combineEffects(all: readonly Effects[]): Effects {
  const total: Record<string, unknown> = {};
  for (const [name, value] of all.flatMap((effects) => Object.entries(effects))) {
    const earlier = total[name];
    if (earlier === undefined || REPLACING.has(name)) total[name] = value;
    else total[name] = Array.isArray(earlier) ? [...earlier, ...value] : earlier + value;
  }
  return total;
}
