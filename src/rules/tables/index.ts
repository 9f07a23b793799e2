export { type CellPiece, quoteDice, reachableFrom, readCell, referencesOf } from './cell.ts';
export { rowChances } from './chances.ts';
export { checkTables, type TableProblem } from './check.ts';
export { drawRows, enterTotal, pickRow, rollTable, type TableResult } from './roll.ts';
export {
  type FollowUp,
  formatRange,
  lookupIn,
  TABLE_LIMITS,
  type Table,
  TableError,
  type TableLookup,
  type TableRow,
} from './table.ts';
