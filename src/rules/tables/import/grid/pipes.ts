import { most } from '../draft.ts';
import { markerOf } from '../keyed-line.ts';
import { parseKey, tile } from '../keys.ts';
import { isHeading, type Line } from '../lines.ts';
import type { GridRow } from './row.ts';

const PIPE = /[|│║]/;
// A pipe that is escaped, or inside a [[link|with a label]], divides nothing.
const CELL = /(?:\\.|\[\[[^[\]|]{1,200}\|[^[\]|]{1,200}\]\]|[^|│║])*/y;

/** What divides a line into cells, if anything does. */
export function dividerOf({ text }: Line): 'pipe' | 'tab' | undefined {
  if (isHeading({ text }) && !text.startsWith('# |')) return undefined;
  return PIPE.test(text) ? 'pipe' : /[^.)•*-]\t/.test(text) ? 'tab' : undefined;
}

/** Reads neighboring lines with tabs in them, as a web page's table copies, if they are a table. */
export function readTabs(lines: readonly Line[]): GridRow[] | undefined {
  const rows = lines.map(({ text, number }) => ({
    line: number,
    afterBlank: false,
    cells: text.split('\t').map((cell) => cell.trim()),
  }));
  const isList = rows.every(({ cells }) => cells.length === 2 && parseKey(cells[0] ?? ''));
  return rows.length > 2 && !isList ? rows : undefined;
}

/** Reads neighboring lines with pipes in them as a Markdown table, if they are one. */
export function readPipes(lines: readonly Line[]): GridRow[] | undefined {
  const rows: GridRow[] = [];
  let isRuled = false;
  for (const { text, number } of lines) {
    const cells = cellsOf(text);
    const before = rows.at(-1);
    if (cells.every((cell) => /^:?[-=+]+:?$/.test(cell))) {
      if (before) before.isHeader = true;
      isRuled = true;
    } else rows.push({ line: number, cells, afterBlank: false });
  }
  const isFenced = lines.every(({ text }) => PIPE.test(text[0] ?? ''));
  const isKeyed = rows.filter(({ cells }) => parseKey(cells[0] ?? '')).length * 2 >= rows.length;
  const isEven =
    rows.length > 2 && rows.every(({ cells }) => cells.length === rows[0]?.cells.length && cells.length > 1);
  if (!isRuled && !isFenced && !isKeyed && !(isEven && !most(lines, ({ text }) => markerOf(text)))) return undefined;
  return rows.filter(({ cells, isHeader }) => isHeader || cells.some(Boolean));
}

function cellsOf(text: string): string[] {
  const cells: string[] = [];
  for (let at = PIPE.test(text[0] ?? '') ? 1 : 0; at < text.length; at = CELL.lastIndex + 1) {
    CELL.lastIndex = at;
    cells.push(CELL.exec(text)?.[0].trim() ?? '');
  }
  return cells;
}

/** Reads columns that are lined up with spaces, as in a code block or a PDF's layout. */
export function readAligned(lines: readonly Line[]): GridRow[] | undefined {
  // Two spaces after a full stop are a typist's habit.
  const rows = lines.map(({ text, number, afterBlank }) => ({
    line: number,
    afterBlank,
    cells: text.split(/ {3,}|(?<!\D[.!?:]) {2}/).map((cell) => cell.trim()),
  }));
  const keyed = rows.filter((_, index) => markerOf(lines[index]?.text ?? ''));
  const wide = keyed.filter(({ cells }) => cells.length > 2 && parseKey(cells[0] ?? ''));
  return wide.length > 1 && wide.length >= keyed.length * 0.75 ? rows : undefined;
}

/** Reads a line of keys above a line of results, with only spaces between them. */
export function readAcross(lines: readonly Line[]): GridRow[] | undefined {
  const [top, below] = lines.slice(-2);
  if (!top || !below || lines.length > 5) return undefined;
  const gap = [/ {2,}/, / +/].find((spaces) => {
    const cells = top.text.split(spaces);
    const keys = cells.flatMap((cell) => parseKey(cell) ?? []);
    return (
      keys.length > 2 &&
      keys.length >= cells.length - 1 &&
      tile(keys) &&
      below.text.split(spaces).length === cells.length
    );
  });
  return (
    gap &&
    lines.map((line) => ({
      line: line.number,
      afterBlank: false,
      cells: line === top || line === below ? line.text.split(gap) : [line.text],
    }))
  );
}
