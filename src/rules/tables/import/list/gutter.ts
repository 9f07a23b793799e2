import { commonest } from '../draft.ts';
import { markerOf } from '../keyed-line.ts';
import { tile } from '../keys.ts';
import type { Line } from '../lines.ts';

const UP_TO_SECOND_KEY = /^.{8,200}?\S {3,}(?=\d)/;

/** Reads down each column of a page that kept its layout, where a row may wrap within its column. */
export function cutAtGutter(lines: readonly Line[]): readonly Line[] {
  const laidOut = lines.map(({ indent, text }) => ' '.repeat(indent) + text);
  const edges = laidOut.map((text) => UP_TO_SECOND_KEY.exec(text)?.[0].length);
  const edge = commonest(edges.filter(Boolean));
  if (!edge) return lines;
  const crosses = (text: string): boolean => text.slice(edge - 2, edge).trim() !== '';
  const start = laidOut.slice(0, edges.indexOf(edge)).findLastIndex(crosses) + 1;
  const below = laidOut.findIndex((text, index) => index > start && crosses(text));
  const end = below < 0 ? lines.length : below;
  const column = (from: number, to?: number): Line[] =>
    lines.slice(start, end).flatMap((line, index) => {
      const part = laidOut[start + index]?.slice(from, to) ?? '';
      return part.trim() ? [{ ...line, text: part.trim(), indent: part.search(/\S/) }] : [];
    });
  const [left, right] = [column(0, edge), column(edge)];
  return areLists(left, right) ? [...lines.slice(0, start), ...left, ...right, ...lines.slice(end)] : lines;
}

/** Whether the right column carries on the left's numbers, or starts them over in a style that no result has. */
function areLists(...columns: [Line[], Line[]]): boolean {
  const [left = [], right = []] = columns.map((lines) => lines.flatMap(({ text }) => markerOf(text) ?? []));
  if (left.length < 2 || right.length < 2 || right.some(({ rest }) => rest === '')) return false;
  const startsOver =
    right[0]?.key.min === left[0]?.key.min && right[0]?.style === left[0]?.style && left[0]?.style !== ' ';
  return tile([...(startsOver ? [] : left), ...right].map(({ key }) => key));
}
