import { DiceError } from './expression.ts';
import { parseDice } from './parse.ts';

const DIE = String.raw`\d*d(?:\d+|%)(?:[kd][hl]\d*)?`;
const NUMBER = String.raw`\d+(?![.,]\d)`;
// A dash with spaces round it is usually punctuation, as in "d6 - 3 of them are asleep".
const STEP = `(?: ?[+−] ?|-)(?:${DIE}|${NUMBER})| ?[x×*] ?${NUMBER}`;
const IN_PROSE = new RegExp(String.raw`(?<![\p{L}\d])${DIE}(?:${STEP})*(?![\p{L}\d])`, 'giu');

/** A stretch of prose, which is either one dice expression or the words between them. */
export interface ProsePiece {
  text: string;
  isDice: boolean;
}

/** Splits prose around the dice in it. Joined again, the pieces are the same text. */
export function findDice(prose: string): ProsePiece[] {
  const pieces: ProsePiece[] = [];
  let from = 0;
  for (const { 0: text, index } of prose.matchAll(IN_PROSE)) {
    if (diceProblem(text)) continue;
    if (index > from) pieces.push({ text: prose.slice(from, index), isDice: false });
    pieces.push({ text, isDice: true });
    from = index + text.length;
  }
  if (from < prose.length) pieces.push({ text: prose.slice(from), isDice: false });
  return pieces;
}

/** What is wrong with the notation, if anything. */
export function diceProblem(notation: string): DiceError | undefined {
  try {
    parseDice(notation);
    return undefined;
  } catch (error) {
    if (error instanceof DiceError) return error;
    throw error;
  }
}
