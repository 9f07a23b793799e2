import { type Draft, type DraftRow, doubt } from '../draft.ts';
import type { Marker } from '../keyed-line.ts';
import { follows, type Key, tile } from '../keys.ts';
import { splitDie } from '../title.ts';
import { findInside } from './run-in.ts';

/** Separates columns that a PDF ran together, as in `1 Cap 4 Crown` above `2 Hood 5 Pot`. */
export function unfoldColumns(draft: Draft): Draft[] {
  const { rows } = draft;
  if (rows.length < 2 || rows.some(({ key, cells }) => !key || cells.length > 1)) return [draft];
  const lines = rows.map(({ line }) => line);

  const twin = rows.length > 2 && peel(rows, (marker, row) => marker.key.min === row.key?.min && standsOut(marker));
  const [left, right] = splitHeading(draft);
  // Without a heading of its own, a second table must go all the way down: “HD 1” above “HD 2” is none.
  if (twin && twin[1].length >= (right.die ? 2 : rows.length) && tile(twin[1].map(({ key }) => key as Key))) {
    const note = doubt('These lines were read as two tables set side by side.', lines[0]);
    return [
      { ...draft, ...left, rows: twin[0], notes: [...draft.notes, note] },
      ...unfoldColumns({ columns: [], ...right, rows: twin[1], notes: [] }),
    ];
  }

  let done: DraftRow[] = [];
  let column = rows;
  for (;;) {
    let last = column.at(-1)?.key as Key;
    if (draft.die === `d${last.max}`) break;
    const parts = peel(column, (marker) => {
      if (!follows(marker.key, last)) return false;
      last = marker.key;
      return true;
    });
    if (!parts) break;
    // One lone number is more likely part of a sentence, as in “A chest with 3 locks”.
    const isLoneRow = done.length > 0 || /^\p{Lu}/u.test(parts[1][0]?.cells[0] ?? '');
    if (parts[1].length < Math.max(isLoneRow && column.length < 4 ? 1 : 2, column.length - 2)) {
      const message =
        'These lines seem to hold a second column of rows, but it breaks off. Put each row on its own line.';
      if (parts[1].length > 1)
        draft.notes.push({ ...doubt(message), lines: parts[1].map(({ line }) => line as number) });
      break;
    }
    done = done.concat(parts[0]);
    column = parts[1];
  }
  if (done.length === 0) return [draft];
  const note = doubt('Each of these lines was read as several rows set side by side.', lines[0], lines.at(-1));
  return [{ ...draft, ...left, rows: [...done, ...column], notes: [...draft.notes, note] }];
}

function standsOut({ style, rest }: Marker): boolean {
  return style !== ' ' || /^\p{Lu}/u.test(rest);
}

/** Cuts each row, from the top, at a key that passes the test. */
function peel(
  rows: DraftRow[],
  test: (marker: Marker, row: DraftRow) => boolean,
): [DraftRow[], DraftRow[]] | undefined {
  const right: DraftRow[] = [];
  const left = rows.map((row, index) => {
    const find = (isFit: (marker: Marker) => boolean) =>
      findInside(row.cells[0] ?? '', (marker) => isFit(marker) && test(marker, row));
    const found = right.length === index && (find(standsOut) ?? find(() => true));
    if (!found) return row;
    right.push({ line: row.line, key: found.marker.key, cells: [found.marker.rest] });
    return { ...row, cells: [found.before] };
  });
  return right.length > 0 ? [left, right] : undefined;
}

/** The heading `d6 Hat d4 Boots` has lost its first die by now, and the second marks where it divides. */
function splitHeading({ name, columns }: Draft): [Partial<Draft>, Partial<Draft>] {
  const [, left, right] = /^(.+?) +(\d*d(?:\d+|%)(?: .*)?)$/i.exec(columns[0] ?? name ?? '') ?? [];
  if (!left || !right) return [{}, {}];
  const { die, words } = splitDie(right);
  return [columns[0] ? { columns: [left] } : { name: left }, { die, name: words }];
}
