import { findTerms, type Term } from '../site/prose.ts';
import { type AnyEntry, addressOf, type Library } from './library.ts';

/** The collections that make up the world. */
const NAMED = ['regions', 'adventures', 'monsters', 'items', 'wonders', 'npcs'] as const;
export type AtlasCollection = (typeof NAMED)[number];

/** The world's proper names, each of which links to its page wherever it is written. */
export function namesOf(library: Library): Term[] {
  return NAMED.flatMap((collection) =>
    library[collection].flatMap(({ id, title }) => {
      const word = title.replace(/^The /, 'the ');
      const forms = collection === 'monsters' ? [word, `${word}s`] : [word];
      return forms.map((form) => ({ word: form, address: addressOf(collection, id) }));
    }),
  );
}

function textOf(value: unknown): string[] {
  if (typeof value === 'string') return [value];
  return typeof value === 'object' && value ? Object.values(value).flatMap(textOf) : [];
}

/** The other entries whose frontmatter names one. A place speaks for its event tables too. */
export function mentionsOf(
  library: Library,
  collection: AtlasCollection,
  id: string,
): { title: string; address: string }[] {
  const own = addressOf(collection, id);
  const names = namesOf(library);
  const isNamedIn = (text: string): boolean =>
    text === `${collection}/${id}` || findTerms(text, names).some(({ address }) => address === own);
  const mentions = (entry: AnyEntry & { tables?: Record<string, string> }): boolean => {
    const tables = library.tables.filter((table) => Object.values(entry.tables ?? {}).includes(table.id));
    return textOf([entry, tables.map(({ rows }) => rows)]).some(isNamedIn);
  };
  return NAMED.flatMap((name) => {
    const entries: AnyEntry[] = library[name];
    return entries.filter(mentions).map((entry) => ({ title: entry.title, address: addressOf(name, entry.id) }));
  }).filter(({ address }) => address !== own);
}
