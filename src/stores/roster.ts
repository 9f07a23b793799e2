import { computed } from 'nanostores';
import type { hero } from '../rules/index.ts';
import { withBase } from '../site/base.ts';
import { newId } from '../site/random.ts';
import { characterFormat } from './character-format.ts';
import { SHEET_ADDRESS } from './character-link.ts';
import { storedRecords } from './stored.ts';

export interface RosterEntry {
  id: string;
  character: hero.Character;
}

export const roster = storedRecords('character', characterFormat);

/** Everyone in the roster, by name. */
export const $roster = computed(roster.$records, (records): RosterEntry[] =>
  Object.entries(records)
    .map(([id, character]) => ({ id, character }))
    .sort((a, b) => a.character.name.localeCompare(b.character.name) || a.id.localeCompare(b.id)),
);

/** Saves a character beside the others, and returns its id. */
export function addToRoster(character: hero.Character): string {
  const id = newId();
  roster.save(id, character);
  return id;
}

/** Where a character of the roster is played. */
export function sheetUrl(id: string): string {
  return withBase(`${SHEET_ADDRESS}?id=${encodeURIComponent(id)}`);
}
