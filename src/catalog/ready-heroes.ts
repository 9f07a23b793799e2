import { hero, seededRandom } from '../rules/index.ts';
import type { Entry } from './library.ts';

/** An adventure's ready heroes as real characters, the same on every build. */
export function readyHeroes({ heroes }: Entry<'adventures'>, book: hero.Book, level = 1): hero.Character[] {
  return heroes.map(({ about, ...choices }, index) => ({
    ...hero.build(book, seededRandom(index + 1), choices, { level }),
    notes: about,
  }));
}
