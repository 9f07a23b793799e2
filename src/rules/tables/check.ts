import type { Outcome } from '../dice/distribution.ts';
import { DiceError } from '../dice/expression.ts';
import { oddsOf } from '../dice/odds.ts';
import { referencesOf } from './cell.ts';
import { outcomesOf } from './chances.ts';
import { formatRange, lookupIn, TABLE_LIMITS, type Table, type TableLookup } from './table.ts';

export interface TableProblem {
  /** The id of the table at fault. */
  table: string;
  kind: 'size' | 'die' | 'columns' | 'range' | 'gap' | 'overlap' | 'reference' | 'loop';
  message: string;
}

type Finding = Omit<TableProblem, 'table'>;

/** Everything wrong with some tables, all at once. `lookup` also finds the tables that they may lead to. */
export function checkTables(tables: readonly Table[], lookup: TableLookup = lookupIn(tables)): TableProblem[] {
  const own = tables.flatMap((table) =>
    [...checkRows(table), ...checkReferences(table, lookup)].map((finding) => ({ table: table.id, ...finding })),
  );
  return [...own, ...findLoops(tables, lookup)];
}

function checkRows(table: Table): Finding[] {
  const { rows, columns, die } = table;
  if (rows.length === 0) return [{ kind: 'size', message: 'There are no rows. Add at least one.' }];
  if (rows.length > TABLE_LIMITS.rows) {
    return [{ kind: 'size', message: `There are ${rows.length} rows, and the limit is ${TABLE_LIMITS.rows}.` }];
  }
  const findings: Finding[] = rows
    .filter(({ cells }) => cells.length !== columns.length)
    .map((row) => ({
      kind: 'columns',
      message: `Row ${formatRange(row)} has ${row.cells.length} cells for ${columns.length} columns.`,
    }));
  try {
    return [...findings, ...checkCoverage(table, oddsOf(die).outcomes)];
  } catch (error) {
    if (!(error instanceof DiceError)) throw error;
    return [...findings, { kind: 'die', message: `The die “${die}” cannot be used. ${error.message}` }];
  }
}

function checkCoverage({ rows, die }: Table, outcomes: Outcome[]): Finding[] {
  const findings: Finding[] = [];
  const [lowest, highest] = [outcomes[0]?.value ?? 0, outcomes.at(-1)?.value ?? 0];
  const covered = new Map<number, number>();
  for (const row of rows) {
    const landings = outcomesOf(row, outcomes);
    if (row.min > row.max) {
      findings.push({ kind: 'range', message: `Row ${formatRange(row)} runs backwards. Put the lower number first.` });
    } else if (landings.length === 0 || row.min < lowest || row.max > highest) {
      findings.push({ kind: 'range', message: `Row ${formatRange(row)} has numbers that ${die} cannot roll.` });
    }
    for (const { value } of landings) covered.set(value, (covered.get(value) ?? 0) + 1);
  }
  for (const { min, max, times } of runs(outcomes, covered)) {
    const numbers = `${formatRange({ min, max })} ${min === max ? 'is' : 'are'}`;
    if (times === 0) findings.push({ kind: 'gap', message: `${numbers} in no row. Add a row or widen one.` });
    if (times > 1) findings.push({ kind: 'overlap', message: `${numbers} in ${times} rows. Narrow all but one.` });
  }
  return findings;
}

/** Neighbouring totals that the same number of rows cover. */
function runs(outcomes: Outcome[], covered: Map<number, number>): { min: number; max: number; times: number }[] {
  const found: ReturnType<typeof runs> = [];
  for (const { value } of outcomes) {
    const times = covered.get(value) ?? 0;
    const last = found.at(-1);
    if (last?.times === times) last.max = value;
    else found.push({ min: value, max: value, times });
  }
  return found;
}

function checkReferences({ rows }: Table, lookup: TableLookup): Finding[] {
  return rows.flatMap((row) =>
    referencesOf(row).flatMap(({ table: id, count }): Finding[] => {
      const target = lookup(id);
      if (target && count <= target.rows.length) return [];
      const fault = target
        ? `draws ${count} different rows from “${id}”, which has only ${target.rows.length}`
        : `leads to “${id}”, but there is no such table`;
      return [{ kind: 'reference', message: `Row ${formatRange(row)} ${fault}.` }];
    }),
  );
}

function findLoops(tables: readonly Table[], lookup: TableLookup): TableProblem[] {
  const problems: TableProblem[] = [];
  const finished = new Set<string>();
  const visit = (table: Table, path: Table[]): void => {
    const start = path.findIndex(({ id }) => id === table.id);
    if (start >= 0) {
      const loop = [...path.slice(start), table].map(({ name }) => name).join(' → ');
      problems.push({ table: table.id, kind: 'loop', message: `It leads back to itself: ${loop}. Remove one step.` });
    }
    if (start >= 0 || finished.has(table.id)) return;
    for (const next of new Set(table.rows.flatMap(referencesOf).map((reference) => lookup(reference.table)))) {
      if (next) visit(next, [...path, table]);
    }
    finished.add(table.id);
  };
  for (const table of tables) visit(table, []);
  return problems;
}
