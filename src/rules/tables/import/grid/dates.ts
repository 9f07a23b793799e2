import { type Key, keyOf } from '../keys.ts';

// How each month's name starts in the languages of western Europe.
const MONTHS =
  'jan|ene|gen f[eé][bv] m[aä]r|mrt a[bpv]r ma[gijy]|mei jui?n|giu jui?l|lug aug|ago|aoû se[pt] o[cktu]t nov d[eéi][csz]'
    .split(' ')
    .map((start) => new RegExp(`^(?:${start})`, 'i'));
const EAST_ASIAN = /^(\d\d?)[月월] ?(\d\d?)[日일]$/;
const DAY_AND_MONTH = /^(?:(\d\d?)[-. /]+(\p{L}{3,9})\.?|(\p{L}{3,9})[-. /]+(\d\d?))(?:[-, /]+(?:\d\d){1,2})?$/u;
const YEAR_FIRST = /^(\d{4})[-/.](\d\d?)[-/.](\d\d?)(?:[ T][\d:.Z]+)?$/;
const YEAR_LAST = /^(\d\d?)([-/.])(\d\d?)\2(\d{4}|\d\d)(?: [\d:]+(?: [AP]M)?)?$/;
const DAY_IN_MS = 86_400_000;

/**
 * The range that a spreadsheet turned into a date. Whether `1-2` became January 2 or February 1,
 * the lower number came first, so the order of day and month does not matter.
 */
export function keyFromDate(cell: string): Key | undefined {
  const numbers = typedNumbers(cell.trim());
  if (!numbers) return undefined;
  return { ...keyOf([{ min: Math.min(...numbers), max: Math.max(...numbers) }], cell.trim()), wasDate: true };
}

/** The same for a date shown as its serial number, which counts days from the end of 1899. */
export function keyFromSerial(serial: number): Key | undefined {
  if (serial < 36_526 || serial > 55_000) return undefined;
  const key = keyFromDate(new Date(Date.UTC(1899, 11, 30) + serial * DAY_IN_MS).toISOString());
  return key && { ...key, text: `${serial}` };
}

function typedNumbers(text: string): [number, number] | undefined {
  const named = DAY_AND_MONTH.exec(text);
  if (named) {
    const month = MONTHS.findIndex((pattern) => pattern.test(named[2] ?? named[3] ?? '')) + 1;
    return month > 0 ? [month, Number(named[1] ?? named[4]) || 100] : undefined;
  }
  const marked = EAST_ASIAN.exec(text);
  if (marked) return [Number(marked[1]), Number(marked[2])];
  const [first, last] = [YEAR_FIRST.exec(text), YEAR_LAST.exec(text)];
  const parts = first ? [first[1], first[2], first[3]] : last && [last[4], last[1], last[3]];
  if (!parts) return undefined;
  const [year, a, b] = parts.map(Number) as [number, number, number];
  // No month has a day 50, so `11-50` became November 1, 1950.
  return Math.min(a, b) === 1 && year > 1931 && year <= 2000 ? [Math.max(a, b), year % 100 || 100] : [a, b];
}
