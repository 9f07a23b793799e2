import * as v from 'valibot';
import { rangeOf } from '../../dice/expression.ts';
import { diceProblem } from '../../dice/find.ts';
import { parseDice } from '../../dice/parse.ts';
import { fromPortableDice } from '../portable-dice.ts';
import { formatRange } from '../table.ts';
import { type Draft, type DraftRow, doubt, fault, type Note, quote, remark } from './draft.ts';
import { keyOf } from './keys.ts';
import { fromHtml } from './markup.ts';

const words = v.nullish(v.pipe(v.union([v.string(), v.number()]), v.transform(String)), '');
const number = v.pipe(v.union([v.number(), v.pipe(v.string(), v.nonEmpty())]), v.transform(Number), v.number());

const Result = v.object({
  name: words,
  description: words,
  /** Where version 12 and older keep the words. */
  text: words,
  documentCollection: words,
  documentUuid: words,
  collection: words,
  weight: v.nullish(number),
  range: v.nullish(v.array(v.nullable(v.pipe(number, v.integer())))),
});

const RollTable = v.object({
  name: words,
  formula: words,
  replacement: v.nullish(v.unknown()),
  results: v.array(v.unknown()),
  flags: v.nullish(
    v.object({
      zlda: v.optional(
        v.object({ version: v.number(), columns: v.array(v.string()), calls: v.optional(v.array(v.unknown()), []) }),
      ),
    }),
  ),
});

const NOT_A_TABLE =
  'This JSON is not a Foundry roll table: it has no list of “results”. In Foundry, right-click the table and choose Export Data.';

/** Reads a Foundry VTT RollTable, a list of them, or a plain list of strings. */
export function readJson(text: string): Draft[] | Note {
  let data: unknown;
  try {
    // Several exports may be pasted one under another, as a compendium's file also holds them.
    data = /\}\s*\n\{/.test(text) ? JSON.parse(`[${text.replace(/\}\s*\n\{/g, '},{')}]`) : JSON.parse(text);
  } catch (error) {
    return fault(`This looks like JSON, but it is damaged or cut off. ${(error as Error).message}`);
  }
  if (v.is(v.array(v.string()), data))
    return [{ columns: [], rows: data.map((cell) => ({ cells: [cell] })), notes: [] }];
  const documents: unknown[] = [data].flat();
  const drafts: Draft[] = [];
  for (const document of documents) {
    const { success, output } = v.safeParse(RollTable, document);
    if (!success) return fault(NOT_A_TABLE);
    if ((output.flags?.zlda?.version ?? 1) > 1)
      return fault('This file comes from a newer version of the site. Reload the page and try again.');
    for (const called of output.flags?.zlda?.calls ?? []) documents.push(called);
    drafts.push(readRollTable(output));
  }
  return drafts;
}

function readRollTable({ name, formula, replacement, results, flags }: v.InferOutput<typeof RollTable>): Draft {
  const notes: Note[] = [];
  const columns = flags?.zlda?.columns;
  const rows: DraftRow[] = [];
  const byRange = new Map<string, DraftRow>();
  for (const [index, written] of results.entries()) {
    const { success, output: result, issues } = v.safeParse(Result, written);
    if (!success) {
      const field = issues[0].path?.[0].key;
      notes.push(fault(`Result ${index + 1} ${field ? `has a “${field}” that ` : ''}cannot be read.`));
      continue;
    }
    const cells = columns ? labeledCells(result.description, columns) : foreignCells(result);
    const [min, max = min] = (result.range ?? []).filter((end) => end !== null);
    const key = min === undefined || max === undefined ? undefined : keyOf([{ min, max }], `${min}–${max}`);
    const twin = key && byRange.get(key.text);
    if (twin) {
      twin.cells = twin.cells.map((cell, at) => [cell, cells[at]].filter(Boolean).join('; '));
      notes.push(
        remark(`Foundry draws every result for ${key.text} at once, so ${quote(cells.join(' '))} shares a row.`),
      );
      continue;
    }
    rows.push({ key, weight: result.weight ?? 1, cells });
    if (key) byRange.set(key.text, rows.at(-1) as DraftRow);
  }
  if (replacement === false)
    notes.push(doubt('In Foundry each result of this table comes up only once. Here results can repeat.'));
  const die = formula.trim() ? fromPortableDice(formula) : undefined;
  if (die && !diceProblem(die)) trimToDie(rows, die, notes);
  if (columns) return { name, die, columns, rows, notes };
  const hasBoth = rows.some(({ cells }) => cells.every(Boolean));
  for (const row of rows) row.cells = hasBoth && row.cells[0] ? row.cells : [row.cells.join('')];
  return { name, die, columns: hasBoth ? ['Result', 'Details'] : [], rows, notes };
}

/** Foundry lets a range run past its formula, as 19–99 on a d20 does to catch a bonus. */
function trimToDie(rows: DraftRow[], die: string, notes: Note[]): void {
  const reach = rangeOf(parseDice(die));
  if (rows.some(({ key }) => !key || key.min > reach.max || key.max < reach.min)) return;
  for (const row of rows) {
    if (!row.key || (reach.min <= row.key.min && row.key.max <= reach.max)) continue;
    const range = { min: Math.max(row.key.min, reach.min), max: Math.min(row.key.max, reach.max) };
    notes.push(remark(`${row.key.text} runs past what ${die} can roll, so it was read as ${formatRange(range)}.`));
    row.key = keyOf([range]);
  }
}

function foreignCells(result: v.InferOutput<typeof Result>): string[] {
  const [title, details] = [result.name || fromFoundryHtml(result.text), fromFoundryHtml(result.description)];
  const isTable =
    /RollTable|tables?$/i.test(result.documentCollection || result.collection) ||
    /\bRollTable\./.test(result.documentUuid);
  return [isTable ? `[[${title}]]` : title, details === title ? '' : details];
}

/** Our own export gives each column a paragraph, led by its heading. */
function labeledCells(html: string, columns: readonly string[]): string[] {
  const cells = columns.map(() => '');
  let at = -1;
  for (const paragraph of html.split('</p>')) {
    const [label = '', heading = ''] = (columns.length > 1 && /^\s*<p><strong>(.*?):<\/strong>/.exec(paragraph)) || [];
    const found = label ? columns.indexOf(fromHtml(heading), at + 1) : -1;
    at = Math.max(at, found, 0);
    cells[at] = `${cells[at]} ${fromFoundryHtml(paragraph.slice(found >= 0 ? label.length : 0))}`.trim();
  }
  return cells;
}

function fromFoundryHtml(html: string): string {
  const marked = html
    .replace(/<\/?code>/g, '`')
    .replace(
      /\[\[(?:\/(\w+) )?([^[\]#]+)(?:#[^[\]]*)?\]\](?:\{([^{}]*)\})?/g,
      // A game system adds commands of its own, such as [[/save dex 15]].
      (_, command: string | undefined, dice: string, label = `${command} ${dice}`) =>
        command && diceProblem(dice) ? label : `[[${fromPortableDice(dice)}]]`,
    )
    .replace(/@(\w+)\[([^[\]]+)\](?:\{([^{}]*)\})?/g, (_, kind: string, target: string, label = target) =>
      kind === 'RollTable' || /\bRollTable\./.test(target) ? `[[${label}]]` : label,
    );
  return fromHtml(marked).trim();
}
