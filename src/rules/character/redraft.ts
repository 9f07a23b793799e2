import type { Random } from '../random.ts';
import type { Book } from './book.ts';
import { type Draft, generate, type Setting } from './generate.ts';
import { type Choices, choicesAt, withParents } from './steps.ts';

/** A step may have nothing else to give, so the search for a different result is bounded. */
const TRIES = 30;

function valueAt({ picks = {}, ...values }: Choices, key: string): string {
  return JSON.stringify({ ...values, ...picks }[key]);
}

function keysBut({ steps }: Draft, leftOut: string): string[] {
  return steps.map(({ key }) => key).filter((key) => key !== leftOut);
}

/** Rolls everything again but the locked steps, and those that they hang on. */
export function rerollUnlocked(
  book: Book,
  random: Random,
  draft: Draft,
  locked: readonly string[],
  setting?: Setting,
): Draft {
  return generate(book, random, choicesAt(draft.choices, withParents(draft.steps, locked)), setting);
}

/** Rolls one step to something else. Whatever depends on it follows, and the rest stays. */
export function rerollStep(
  book: Book,
  random: Random,
  draft: Draft,
  key: string,
  locked: readonly string[],
  setting?: Setting,
): Draft {
  const others = keysBut(draft, key);
  // Only a locked class may keep a background that needs another from coming up.
  const yields = key === 'background' && !withParents(draft.steps, locked).includes('class');
  const binding = choicesAt(draft.choices, yields ? others.filter((other) => other !== 'class') : others);
  for (let tries = 0; tries < TRIES; tries++) {
    const { choices } = generate(book, random, binding, setting);
    if (valueAt(choices, key) !== valueAt(draft.choices, key))
      return revise(book, random, draft, choicesAt(choices, [key]), locked, setting);
  }
  return revise(book, random, draft, {}, locked, setting);
}

/** Whether the dice could have given what a step holds, as they could not a Goron's name to a Zora. */
function suits({ steps, choices, names }: Draft, key: string): boolean {
  if (key === 'name') return names.includes(choices.name);
  const options = steps.find((step) => step.key === key)?.options;
  return options?.find(({ id }) => id === choices.picks[key])?.weight !== 0;
}

/** The draft with some choices changed. An unlocked step that suited the old character, and not the new, is rerolled. */
export function revise(
  book: Book,
  random: Random,
  draft: Draft,
  changes: Choices,
  locked: readonly string[] = [],
  setting?: Setting,
): Draft {
  const { choices } = draft;
  const fixed = [...withParents(draft.steps, locked), ...Object.keys({ ...changes, ...changes.picks })];
  let next = generate(book, random, { ...choices, ...changes, picks: { ...choices.picks, ...changes.picks } }, setting);
  for (const { key } of draft.steps) {
    if (fixed.includes(key) || !suits(draft, key) || suits(next, key)) continue;
    next = generate(book, random, choicesAt(next.choices, keysBut(next, key)), setting);
  }
  return next;
}
