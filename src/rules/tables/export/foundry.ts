import { escapeUTF8 } from 'entities/escape';
import { oddsOf } from '../../dice/odds.ts';
import { readCell } from '../cell.ts';
import { outcomesOf } from '../chances.ts';
import { toPortableDice } from '../portable-dice.ts';
import type { Table } from '../table.ts';

/** A Foundry VTT 13 RollTable. Foundry imports one table to a file, so the tables that it calls ride in its flags. */
export function writeFoundry([table, ...called]: readonly Table[]): string {
  return `${JSON.stringify(rollTableOf(table as Table, called), null, 2)}\n`;
}

function rollTableOf({ name, die, columns, rows }: Table, called: readonly Table[] = []): object {
  const { outcomes } = oddsOf(die);
  const paragraph = (cell: string, at: number): string => {
    const label = columns.length > 1 ? `<strong>${asHtml(columns[at] ?? '')}:</strong> ` : '';
    const isTwin = columns.indexOf(columns[at] ?? '') !== columns.lastIndexOf(columns[at] ?? '');
    return cell || isTwin ? `<p>${label}${cellHtml(cell)}</p>` : '';
  };
  return {
    name,
    formula: toPortableDice(die),
    replacement: true,
    displayRoll: true,
    results: rows.map((row) => ({
      type: 'text',
      name: '',
      description: row.cells.map(paragraph).join(''),
      // The ways to roll the row, so that Foundry's Normalize button keeps the odds.
      weight: Math.max(
        1,
        Math.min(
          Number(outcomesOf(row, outcomes).reduce((sum, { weight }) => sum + weight, 0n)),
          Number.MAX_SAFE_INTEGER,
        ),
      ),
      range: [row.min, row.max],
    })),
    flags: {
      zlda: { version: 1, columns, ...(called.length > 0 && { calls: called.map((other) => rollTableOf(other)) }) },
    },
  };
}

function cellHtml(cell: string): string {
  const pieces = readCell(cell).map(({ kind, text }) => {
    if (kind === 'dice') return `[[${toPortableDice(text)}]]`;
    if (kind === 'table') return `@RollTable[${asHtml(text)}]{${asHtml(text)}}`;
    return kind === 'quoted' ? `<code>${asHtml(text)}</code>` : asHtml(text);
  });
  return pieces.join('');
}

function asHtml(text: string): string {
  return escapeUTF8(text).replace(/[@[\]{}]/g, (mark) => `&#${mark.charCodeAt(0)};`);
}
