import { countOf } from '../../wording.ts';
import { readCell } from '../cell.ts';
import { FOLLOW_UPS_HEADING, parseFollowUps } from '../follow-ups.ts';
import { formatRange, type Table } from '../table.ts';
import { type Draft, doubt, fault, IMPORT_LIMITS, type Note } from './draft.ts';
import { numberRows } from './number-rows.ts';

/** A table found in some text. Its references are still as written. */
export interface FoundTable {
  table: Table;
  alias?: string;
  /** The line that each row came from. */
  lines: (number | undefined)[];
  notes: Note[];
}

/** What a user may set beside the text, in place of what it says. */
export interface Correction {
  name?: string;
  die?: string;
}

export function finish(draft: Draft, id: string, fileName: string, correction: Correction = {}): FoundTable {
  const notes = [...draft.notes];
  const { die, rows } = numberRows(draft, notes, correction.die?.trim() || undefined);
  const width = rows.reduce((widest, { cells }) => Math.max(widest, cells.length), Math.max(1, draft.columns.length));
  const columns = Array.from(
    { length: width },
    (_, at) => oneLine(draft.columns[at] ?? '') || (at === 0 ? 'Result' : `Column ${at + 1}`),
  );
  const cellsOf = rows.map(({ cells }) => columns.map((_, at) => withBareDice(oneLine(cells[at] ?? ''))));

  const lists =
    width > 1 && columns.at(-1) === FOLLOW_UPS_HEADING
      ? cellsOf.map((cells) => parseFollowUps(cells.at(-1) ?? ''))
      : [];
  const hasFollowUps = lists.every(Boolean) && lists.some((list) => list?.length);
  if (hasFollowUps) columns.pop();
  if (columns.length > IMPORT_LIMITS.columns)
    notes.push(fault(`There are ${countOf(width, 'column')}, and the limit is ${IMPORT_LIMITS.columns}.`));

  const table: Table = {
    id,
    name:
      oneLine(correction.name ?? '') ||
      oneLine(draft.name ?? '') ||
      fileName ||
      (columns.length === 1 && columns[0] !== 'Result' && columns[0]) ||
      'Untitled table',
    die,
    columns,
    rows: rows.map(({ min, max, line }, index) => {
      const cells = (cellsOf[index] as string[]).slice(0, columns.length);
      const followUps = hasFollowUps ? lists[index] : undefined;
      if (!cells.some(Boolean) && !followUps?.length)
        notes.push(doubt(`Row ${formatRange({ min, max })} is empty.`, line));
      if (cells.some((cell) => cell.length > IMPORT_LIMITS.cell)) {
        notes.push(
          fault(
            `Row ${formatRange({ min, max })} is past the limit of ${IMPORT_LIMITS.cell.toLocaleString('en')} characters in a cell.`,
            line,
          ),
        );
      }
      return { min, max, cells, ...(followUps?.length && { followUps }) };
    }),
  };
  return { table, alias: draft.alias, lines: rows.map(({ line }) => line), notes };
}

function oneLine(text: string): string {
  return text.replace(/\s+/g, ' ').trim();
}

/** `[[2d4]] Keese` is written `2d4 Keese`, wherever the brackets make no difference. */
function withBareDice(cell: string): string {
  if (!cell.includes('[[')) return cell;
  const pieces = readCell(cell);
  const marks = { text: ['', ''], dice: ['', ''], quoted: ['`', '`'], table: ['[[', ']]'] };
  const bare = pieces.map(({ kind, text }) => marks[kind].join(text)).join('');
  return JSON.stringify(readCell(bare)) === JSON.stringify(pieces) ? bare : cell;
}
