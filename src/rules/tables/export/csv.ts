import Papa from 'papaparse';
import { fromPortableDice } from '../portable-dice.ts';
import type { Table } from '../table.ts';
import { heading } from './markdown.ts';

/** Two number columns hold each range, since a spreadsheet would turn `1-2` into a date. Called tables go below. */
export function writeCsv(tables: readonly Table[]): string {
  const rows = tables.flatMap(({ name, die, columns, rows }, index) => [
    ...(index > 0 ? [[], [heading(name)]] : []),
    [`From (${fromPortableDice(die)})`, 'To', ...columns],
    ...rows.map(({ min, max, cells }) => [min, max, ...cells]),
  ]);
  // Without the byte order mark, Excel misreads accented letters.
  return `\ufeff${Papa.unparse(rows, { escapeFormulae: /^'*[-=+@]/ })}\r\n`;
}
