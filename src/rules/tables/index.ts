export { type CellPiece, quoteDice, reachableFrom, readCell, referencesOf } from './cell.ts';
export { rowChances } from './chances.ts';
export { checkTables, type TableProblem } from './check.ts';
export { EXPORT_FORMATS, type ExportedFile, type ExportFormat, editableText, exportTable } from './export/write.ts';
export { IMPORT_LIMITS, type Note } from './import/draft.ts';
export type { Correction } from './import/finish.ts';
export { type Reading, type ReadOptions, readTables, type TableReading } from './import/read.ts';
export { type Merge, mergeTables } from './merge.ts';
export { evenDie } from './portable-dice.ts';
export { mapReferences, slugOf, TableIndex } from './references.ts';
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
