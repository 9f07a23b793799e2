import type { Random } from '../random.ts';
import type { Book } from './book.ts';
import { type Draft, generate, type Setting } from './generate.ts';
import { type Choices, choicesAt, withParents } from './steps.ts';

/** A step may have nothing else to give, so the search for a different result is bounded. */
const TRIES = 30;

function valueAt({ picks = {}, ...values }: Choices, key: string): string {
  return JSON.stringify({ ...values, ...picks }[key]);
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
  const others = draft.steps.map((step) => step.key).filter((other) => other !== key);
  // Only a locked class may keep a background that needs another from coming up.
  const yields = key === 'background' && !withParents(draft.steps, locked).includes('class');
  const binding = choicesAt(draft.choices, yields ? others.filter((other) => other !== 'class') : others);
  for (let tries = 0; tries < TRIES; tries++) {
    const { choices } = generate(book, random, binding, setting);
    if (valueAt(choices, key) !== valueAt(draft.choices, key))
      return revise(book, random, draft, choicesAt(choices, [key]), setting);
  }
  return draft;
}

/** The draft with some choices changed. */
export function revise(book: Book, random: Random, { choices }: Draft, changes: Choices, setting?: Setting): Draft {
  return generate(book, random, { ...choices, ...changes, picks: { ...choices.picks, ...changes.picks } }, setting);
}
