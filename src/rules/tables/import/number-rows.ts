import { rangeOf } from '../../dice/expression.ts';
import { diceProblem } from '../../dice/find.ts';
import { oddsOf } from '../../dice/odds.ts';
import { parseDice } from '../../dice/parse.ts';
import { evenDie, fromPortableDice } from '../portable-dice.ts';
import { formatRange } from '../table.ts';
import { chooseDie } from './die.ts';
import { type Draft, type DraftRow, doubt, fault, type Note, quote, remark } from './draft.ts';
import { type Range, zeroAfter } from './keys.ts';

export type NumberedRow = DraftRow & Range;

/** Settles a draft's die and gives each row its numbers. `chosen` is a die that the user typed, which always wins. */
export function numberRows(draft: Draft, notes: Note[], chosen?: string): { die: string; rows: NumberedRow[] } {
  const { rows: written, raisedBy = 0 } = draft;
  const named = draft.die && raisedBy ? fromPortableDice(draft.die, -raisedBy) : draft.die;
  const isKeyed = written.some(({ key }) => key);
  const isWeighted = !isKeyed && written.some(({ weight }) => weight !== undefined);
  const rows = isKeyed
    ? byKeys(written, notes)
    : isWeighted
      ? byWeights(written, notes)
      : inOrder(written, chosen ?? named);
  for (const row of rows) Object.assign(row, { min: row.min - raisedBy, max: row.max - raisedBy });

  const last = rows.at(-1)?.max ?? 1;
  const { die, note } = chosen
    ? { die: chosen }
    : isWeighted
      ? { die: evenDie(last) }
      : chooseDie(rows, { ...draft, die: named });
  if (note) notes.push(note);
  if (isWeighted && !chosen) notes.push(remark(`The weights were turned into ranges on a ${die}.`));

  const reach = diceProblem(die) ? { min: Infinity, max: -Infinity } : rangeOf(parseDice(die));
  for (const row of rows) {
    if (row.min === -Infinity) row.min = Math.min(reach.min, row.max);
    if (row.max === Infinity) row.max = Math.max(reach.max, row.min);
  }
  return { die, rows: rows.sort((a, b) => a.min - b.min) };
}

function byKeys(rows: readonly DraftRow[], notes: Note[]): NumberedRow[] {
  const highest = rows.reduce((top, { key }) => Math.max(top, key?.max ?? 0), 0);
  const lowest = rows.reduce((bottom, { key }) => Math.min(bottom, key?.min ?? 0), 0);
  return rows.flatMap((row, index) => {
    const { key, line, cells } = row;
    if (!key) {
      notes.push(fault(`${quote(cells.join(' '))} has no range, though other rows have.`, line));
      return [];
    }
    if (key.wasDate)
      notes.push(
        doubt(
          `${quote(key.text)} looks like a range that a spreadsheet made into a date. It was read as ${formatRange(key)}.`,
          line,
        ),
      );
    // A 0 after the other rows is the top of a d10 or a d100. Before them, or in a countdown, it is zero.
    const isTop = /^0+$/.test(key.text) && lowest === 0 && index > 0 && (rows[0]?.key?.min ?? 0) < highest;
    if (!isTop) return key.ranges.map((range) => ({ ...row, ...range }));
    const top = Math.max(zeroAfter(highest), key.text.length > 1 ? 10 ** key.text.length : 0);
    return [{ ...row, min: top, max: top }];
  });
}

function byWeights(rows: readonly DraftRow[], notes: Note[]): NumberedRow[] {
  const isWhole = (value: number): boolean => Math.abs(value - Math.round(value)) < 1e-6;
  const usable = rows.filter(({ weight = 0, cells, line }) => {
    if (!(weight > 0)) notes.push(fault(`${quote(cells.join(' '))} needs a weight above zero.`, line));
    return weight > 0;
  });
  const scale =
    [1, 10, 100, 1000].find((factor) => usable.every(({ weight = 1 }) => isWhole(weight * factor))) ?? 10_000;
  let max = 0;
  return usable.map((row) => {
    const min = max + 1;
    max += Math.max(1, Math.round((row.weight ?? 1) * scale));
    return { ...row, min, max };
  });
}

/** Eleven bare rows under `2d6` take 2 to 12. */
function inOrder(rows: readonly DraftRow[], die: string | undefined): NumberedRow[] {
  const reach = die && !diceProblem(die) ? rangeOf(parseDice(die)) : undefined;
  const isSmall = die && reach && reach.max - reach.min <= 1000;
  const totals = isSmall ? oddsOf(die).outcomes.map(({ value }) => value) : [];
  return rows.map((row, index) => {
    const total = (totals.length >= rows.length ? totals[index] : undefined) ?? index + 1;
    return { ...row, min: total, max: total };
  });
}
