/** A line of the pasted text that has something on it. */
export interface Line {
  /** Counted from 1, blank lines included. */
  number: number;
  text: string;
  indent: number;
  afterBlank: boolean;
}

/** Evens out line ends, and drops the invisible characters that PDFs and web pages leave behind. */
export function cleanText(text: string): string {
  return text
    .replace(/\r\n?|[\u0085\u2028\u2029]/g, '\n')
    .replace(/[\ufeff\u200b\u200e\u200f\u2060\u00ad\f]/g, '')
    .replace(/[\u00a0\u2000-\u200a\u202f\u3000\v]/g, ' ')
    .replace(/[ﬀ-ﬆ]/g, (ligature) => ligature.normalize('NFKC'));
}

/** Blanks the lines of a code fence round the whole text, as chat puts there, and a comment above JSON. */
export function withoutWrapping(text: string): string {
  const isFenced = /^\s*```\w*\n/.test(text) && text.trimEnd().endsWith('\n```');
  const inside = isFenced
    ? text
        .trimEnd()
        .slice(0, -3)
        .replace(/```\w*/, '')
    : text;
  return inside.replace(/^\/\/.*(?=\n[[{])/, '');
}

const FRONT_MATTER = /^---\n(?:[\w-]+:.*\n(?:[ -].*\n)*?)+---(?=\n)/;
const FENCE = /^(?:```|~~~)\w*$|^\[\/?(?:list(?:=\w)?|code|quote|spoiler)\]$/i;
const RULE = /^(?:[-=_*~─━═] ?){3,}$|^[+┌├└╔╠╚][-=+─═┬┼┴┐┤┘╦╬╩╗╣╝]+$/;
// Not `>8` or `>= 9`, which are keys.
const QUOTE_MARKS = /^(?:>+(?: |$))+(?:\[![^\]]+\][-+]? ?)?/;

/** The lines with words on them. Markdown's front matter, fences, rules and quotation marks are only packaging. */
export function linesOf(text: string): Line[] {
  const lines: Line[] = [];
  let afterBlank = true;
  const body = text.replace(FRONT_MATTER, (matter) => matter.replace(/.+/g, ''));
  body.split('\n').forEach((written, index) => {
    const unquoted = written.replace(QUOTE_MARKS, '');
    const words = unquoted.trim();
    const isEmpty = words === '' || FENCE.test(words) || RULE.test(words);
    if (!isEmpty) lines.push({ number: index + 1, text: words, indent: unquoted.search(/\S/), afterBlank });
    afterBlank = isEmpty;
  });
  return lines;
}

export function isHeading({ text }: Pick<Line, 'text'>): boolean {
  return /^#{1,6} +\S/.test(text);
}

/** Splits a list before each item that passes a test. */
export function splitBefore<Item>(items: readonly Item[], test: (item: Item, before: Item) => unknown): Item[][] {
  const groups: Item[][] = [];
  items.forEach((item, index) => {
    if (index === 0 || test(item, items[index - 1] as Item)) groups.push([]);
    groups.at(-1)?.push(item);
  });
  return groups;
}
