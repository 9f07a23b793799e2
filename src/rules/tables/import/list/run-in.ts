import { type KeyedLine, type Marker, markerOf } from '../keyed-line.ts';
import { follows, type Key } from '../keys.ts';
import { splitDie } from '../title.ts';

/** The first key inside some text that passes a test, with the words before it. */
export function findInside(
  text: string,
  test: (marker: Marker) => boolean,
): { before: string; marker: Marker } | undefined {
  for (const { index } of text.matchAll(/(?<=[\s;]|\D,)(?=(?:\*\*)?[([#]?\d)/g)) {
    // A short look first, so that a line of many rows is not copied for each number in it.
    const glimpse = markerOf(text.slice(index, index + 80));
    const reading = [glimpse, glimpse?.orSingle].find((marker) => marker && marker.style !== 'alone' && test(marker));
    const before = reading && text.slice(0, index).trimEnd();
    if (!before) continue;
    const marker = markerOf(text.slice(index)) as Marker;
    return { before, marker: reading === glimpse ? marker : (marker.orSingle as Marker) };
  }
  return undefined;
}

/** Gives each row of a run-in list, such as `Hats: 1. Cap, 2. Hood, 3. Helm`, a line of its own. */
export function unfoldRunIns(written: readonly KeyedLine[]): KeyedLine[] {
  const lines = mendBrokenKeys(written);
  const nextKeys: (Key | undefined)[] = [];
  for (let index = lines.length - 2; index >= 0; index--) {
    nextKeys[index] = lines[index + 1]?.marker?.key ?? nextKeys[index + 1];
  }
  let last: { key: Key; ranIn: boolean; style: string } | undefined;
  return lines.flatMap((line, index) => {
    const next = nextKeys[index];
    const inTable = last !== undefined && next !== undefined && follows(next, last.key);
    const opening = line.marker || inTable ? undefined : findOpening(line.text, last?.ranIn ? last : undefined);
    const first = line.marker ?? opening?.marker;
    if (!first) return [line];
    const chain = chainFrom(first, next);
    const end = (chain.at(-1) as Marker).key;
    const carriesOn = last !== undefined && follows(first.key, last.key);
    const standsAlone = chain.length > (first.style === ' ' && first.key.min === first.key.max ? 2 : 1);
    const ranIn =
      (next && follows(next, end) && (chain.length > 1 || !!opening)) || (carriesOn ? last?.ranIn : standsAlone);
    if (!ranIn || (chain.length === 1 && !opening)) {
      if (line.marker) last = { ...line.marker, ranIn: false };
      return [line];
    }
    last = { key: end, ranIn, style: first.style };
    const rows = chain.map((marker, place) => {
      const rest = marker.rest.replace(/(?:[,;] (?:or|and)| ?[,;|•·/])$/, '');
      const isGuess = place > 0 && isUnsure(marker, chain[place - 1] as Marker);
      return { ...line, afterBlank: false, isGuess, marker: { ...marker, rest }, text: `${marker.key.text}. ${rest}` };
    });
    return opening ? [{ ...line, text: opening.before }, ...rows] : rows;
  });
}

/** Whether a number in mid-line reads like part of a sentence, or turns up again where the row could also begin. */
function isUnsure({ key, style, rest }: Marker, before: Marker): boolean {
  if (style === ' ' && /^\p{Ll}/u.test(rest) && !/[,;.]$/.test(before.rest)) return true;
  return findInside(rest, (other) => other.style === style && other.key.min === key.min) !== undefined;
}

/** Moves a key that wrapping left at the end of a line down to its words. */
function mendBrokenKeys(lines: readonly KeyedLine[]): KeyedLine[] {
  let carried = '';
  return lines.map((line, index) => {
    let text = carried + line.text;
    const [end = '', number, mark] = / (\d+)([.)])$/.exec(text.slice(-12)) ?? [];
    const next = lines[index + 1];
    const isBroken =
      end &&
      next &&
      !next.marker &&
      text.includes(`${Number(number) - 1}${mark} `) &&
      /[,;]$/.test(text.slice(0, -end.length));
    carried = isBroken ? `${end.trim()} ` : '';
    if (isBroken) text = text.slice(0, -end.length);
    return text === line.text ? line : { ...line, text, marker: markerOf(text) };
  });
}

/** Where rows begin in a line that starts with a title, or with the end of a wrapped row. */
function findOpening(text: string, last?: { key: Key; style: string }): ReturnType<typeof findInside> {
  const resumed = last && findInside(text, ({ key, style }) => style === last.style && follows(key, last.key));
  if (resumed) return resumed;
  const found = findInside(text, ({ key }) => key.min <= 3 || key.min === 11);
  if (!found) return undefined;
  const isTitled = /[:?–—]\**$/.test(found.before) || splitDie(found.before).die;
  return isTitled || (found.marker.style !== ' ' && found.marker.key.min === 1) ? found : undefined;
}

function chainFrom(first: Marker, nextLine: Key | undefined): Marker[] {
  const chain: Marker[] = [];
  let current = first;
  while (!(nextLine && follows(nextLine, current.key))) {
    const { key, rest } = current;
    const found = findInside(rest, (marker) => marker.style === first.style && follows(marker.key, key));
    if (!found) break;
    chain.push({ ...current, rest: found.before });
    current = found.marker;
  }
  return [...chain, current];
}
