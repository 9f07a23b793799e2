import { type Draft, leftOut } from './draft.ts';
import { dividerOf, readAcross, readAligned, readPipes, readTabs } from './grid/pipes.ts';
import { readGrid } from './grid/read.ts';
import { BULLET, markerOf } from './keyed-line.ts';
import { follows, type Key, parseKey } from './keys.ts';
import { isHeading, type Line, splitBefore } from './lines.ts';
import { readLists } from './list/numbered.ts';
import { fromMarkdown } from './markup.ts';
import { looksLikeTitle } from './title.ts';

const BLOCK_ID = /^\^([\w-]+)$/;

/** Reads a page with any mix of tables, lists and prose. */
export function readPage(lines: readonly Line[]): Draft[] {
  const drafts: Draft[] = [];
  let prose: Line[] = [];
  const readProse = (beforeTable: boolean): void => {
    const { lists, rest } = findLists(prose, { afterTable: drafts.length > 0, beforeTable });
    for (const list of lists) {
      const aligned = readAligned(list) ?? readAcross(list);
      const found = aligned ? readGrid(aligned, [], { decode: fromMarkdown, separator: ' ' }) : readLists(list);
      for (const draft of found) drafts.push(draft);
    }
    prose = rest;
  };

  for (const run of runsOf(withMissingPipes(lines))) {
    const first = run[0] as Line;
    const alias = BLOCK_ID.exec(first.text)?.[1];
    const divider = dividerOf(first);
    const rows = divider && (divider === 'pipe' ? readPipes(run) : readTabs(run));
    if (alias) {
      readProse(false);
      const last = drafts.at(-1);
      if (last) last.alias = alias;
    } else if (rows?.length) {
      readProse(true);
      for (const draft of readGrid(rows, prose.splice(0), { decode: fromMarkdown, separator: ' | ' }))
        drafts.push(draft);
    } else for (const line of run) prose.push(line);
  }
  readProse(false);
  if (drafts.length === 0) return prose.every(isHeading) ? [] : readLists(prose);
  for (const line of prose) drafts.at(-1)?.notes.push(leftOut(line));
  return drafts;
}

/** A row typed into a table of pipes as `7 Pot` is still one of its rows. */
function withMissingPipes(lines: readonly Line[]): Line[] {
  let before: Key | undefined;
  return lines.map((line) => {
    const hasPipe = dividerOf(line) === 'pipe';
    const marker = before && !hasPipe && !line.afterBlank ? markerOf(line.text) : undefined;
    const isRow = marker?.rest && before && follows(marker.key, before);
    before = isRow ? marker.key : hasPipe ? firstCellKey(line) : undefined;
    return isRow ? { ...line, text: `${marker.key.text} | ${marker.rest}` } : line;
  });
}

function firstCellKey({ text }: Line): Key | undefined {
  return parseKey(text.split(/[|\t]/).find(Boolean) ?? '');
}

function carriesOn(line: Line, before: Line): boolean {
  const [key, last] = [firstCellKey(line), firstCellKey(before)];
  return key !== undefined && last !== undefined && follows(key, last);
}

/** Neighboring lines that are divided into cells in the same way, or not at all. */
function runsOf(lines: readonly Line[]): Line[][] {
  const isDoubleSpaced = lines.every(({ afterBlank }) => afterBlank);
  return splitBefore(lines, (line, before) => {
    if (BLOCK_ID.test(line.text) || BLOCK_ID.test(before.text)) return true;
    const divider = dividerOf(line);
    return divider !== dividerOf(before) || (divider && line.afterBlank && !isDoubleSpaced && !carriesOn(line, before));
  });
}

const isItem = ({ text }: Line): boolean => BULLET.test(text) || markerOf(text) !== undefined;

/** The lists among some prose, each with the lines above it, and the lines that are left after the last. */
function findLists(
  prose: readonly Line[],
  { afterTable, beforeTable }: { afterTable: boolean; beforeTable: boolean },
): { lists: Line[][]; rest: Line[] } {
  // A list just above a table would otherwise take the table's title for its own footer.
  const last = prose.at(-1);
  const title = beforeTable && last?.afterBlank && looksLikeTitle(last) && !isItem(last) ? [last] : [];
  const sections = sectionsOf(prose.slice(0, prose.length - title.length));
  const isAlone = !afterTable && !beforeTable && sections.length === 1;
  const lists: Line[][] = [];
  let above: Line[] = [];
  sections.forEach((section, index) => {
    const leadsToTable = beforeTable && index === sections.length - 1 && !title.some(isHeading);
    const trailsTable = afterTable && !isHeading(section[0] as Line);
    const body = section.filter((line) => !isHeading(line) || isItem(line));
    for (const line of section) above.push(line);
    if (isAlone ? body.length === 0 : !hasMarkedRows(body) && (leadsToTable || trailsTable || isSentences(body)))
      return;
    lists.push(above);
    above = [];
  });
  return { lists, rest: above.concat(title) };
}

function hasMarkedRows(lines: readonly Line[]): boolean {
  const isFirstRow = ({ text }: Line): boolean => /^1(?:[.):] | ?[-–] ?\d)/.test(text);
  return (
    lines.filter(isItem).length > 1 ||
    lines.some(isFirstRow) ||
    lines.some(({ text }) => /\b1[.):-].+\b2[.):-]/.test(text.slice(0, 1000)))
  );
}

function isSentences(lines: readonly Line[]): boolean {
  return lines.length < 2 || (lines.length < 4 && lines.every(({ text }) => /[.:]$|^%%/.test(text)));
}

/** Cuts prose at its headings, except those that are rows themselves or that the numbering runs straight through. */
function sectionsOf(lines: readonly Line[]): Line[][] {
  const sections: Line[][] = [];
  let last: Key | undefined;
  for (const part of splitBefore(lines, (line, before) => isHeading(line) && (!isHeading(before) || isItem(before)))) {
    const keys = part.flatMap(({ text }) => markerOf(text)?.key ?? []);
    if (last && keys[0] && follows(keys[0], last)) for (const line of part) sections.at(-1)?.push(line);
    else sections.push(part);
    last = isHeading(part[0] as Line) && isItem(part[0] as Line) ? keys[0] : keys.at(-1);
  }
  return sections;
}
