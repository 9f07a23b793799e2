import { diceProblem, findDice } from '../dice/find.ts';
import type { FollowUp, Table, TableLookup, TableRow } from './table.ts';

export interface CellPiece {
  /** `dice` are rolled with the row; `quoted` text is shown as written; `table` holds another table's id. */
  kind: 'text' | 'dice' | 'quoted' | 'table';
  text: string;
}

const MARKED = /(`[^`]+`|\[\[[^[\]]+\]\])/;

export function readCell(cell: string): CellPiece[] {
  return cell.split(MARKED).flatMap((part, index): CellPiece[] => {
    if (index % 2 === 0) return findDice(part).map(({ text, isDice }) => ({ kind: isDice ? 'dice' : 'text', text }));
    if (part.startsWith('`')) return [{ kind: 'quoted', text: part.slice(1, -1) }];
    const inside = part.slice(2, -2).trim();
    // Roll20 and Foundry write inline rolls as [[2d6]].
    return [{ kind: /d[\d%]/i.test(inside) && !diceProblem(inside) ? 'dice' : 'table', text: inside }];
  });
}

/** Marks the dice in some prose so that a row mentions them without rolling them. */
export function quoteDice(prose: string): string {
  return findDice(prose)
    .map(({ text, isDice }) => (isDice ? `\`${text}\`` : text))
    .join('');
}

/** Every draw that a row makes on another table, from its text or its follow-ups. */
export function referencesOf(row: TableRow): FollowUp[] {
  const inText = row.cells
    .filter((cell) => cell.includes('[['))
    .flatMap(readCell)
    .filter(({ kind }) => kind === 'table');
  return [...inText.map(({ text }) => ({ table: text, count: 1 })), ...(row.followUps ?? [])];
}

/** A table, then every table that a roll on it could lead to. */
export function reachableFrom(table: Table, lookup: TableLookup): Table[] {
  const found = new Map([[table.id, table]]);
  for (const { rows } of found.values()) {
    for (const reference of rows.flatMap(referencesOf)) {
      const next = lookup(reference.table);
      if (next && !found.has(next.id)) found.set(next.id, next);
    }
  }
  return [...found.values()];
}
