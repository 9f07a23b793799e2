import { hero } from '../rules/index.ts';
import { characterFormat } from './character-format.ts';
import { FormatError } from './format.ts';
import { isFragmentOf, makeFragment, readFragment } from './share-link.ts';

/** The page that opens a character, whether from the roster (`?id=`) or from a link's fragment. */
export const SHEET_ADDRESS = '/character/sheet/';

/** The fragment of a character's link. It leaves out what the reader's own copy of the site can put back. */
export function characterFragment(character: hero.Character, book: hero.Book): Promise<string> {
  const start: Record<string, unknown> = hero.untouched();
  const changed = Object.entries(hero.withoutProse(character, book)).filter(
    ([field, value]) => JSON.stringify(value) !== JSON.stringify(start[field]),
  );
  return makeFragment<unknown>(characterFormat, Object.fromEntries(changed));
}

/**
 * The character in a pasted link. Throws a `FormatError` that is fit to show.
 * Every name and number is there; `hero.withProse` adds the text of spells and gifts.
 */
export async function readCharacterLink(link: string): Promise<hero.Character> {
  const fragment = link.slice(link.indexOf('#') + 1).replace(/[\s<>]/g, '');
  if (!isFragmentOf(characterFormat, fragment)) {
    throw new FormatError('That is not a link to a character. Use “Copy link” on the character’s sheet.');
  }
  return readFragment(characterFormat, fragment);
}
