import type { Draft } from './draft.ts';
import { fromSheetCell, readDelimited } from './grid/delimited.ts';
import { isColumnName } from './grid/layout.ts';
import { readGrid } from './grid/read.ts';
import { asLine, filled } from './grid/row.ts';
import { readLists } from './list/numbered.ts';

const MARKDOWN_TABLE = /^ *\|.*\| *$|^:?-+:? *\||^(?:\d*d\d+|roll) \| /im;

/** Reads text as a spreadsheet's cells, if that is what it is. */
export function readSheet(text: string, isSheetFile: boolean): Draft[] | undefined {
  const sheet = isSheetFile || !MARKDOWN_TABLE.test(text) ? readDelimited(text, isSheetFile) : undefined;
  if (!sheet) return undefined;
  const { rows, delimiter, notes } = sheet;
  const isList = rows.every((row) => filled(row).length === 1) && !rows[0]?.cells.some(isColumnName);
  const drafts = isList
    ? readLists(rows.map(asLine).map((line) => ({ ...line, text: fromSheetCell(line.text).replaceAll('\n', ' ') })))
    : readGrid(rows, [], { decode: fromSheetCell, separator: delimiter === '\t' ? '' : `${delimiter} ` });
  drafts[0]?.notes.push(...notes);
  return drafts;
}
