import { useEffect, useState } from 'preact/hooks';
import type { hero } from '../../rules/index.ts';
import { loadHeroBook } from '../../site/site-data.ts';

const EMPTY: hero.Book = { backgrounds: [], classes: [], schools: [], gear: {}, magicItems: [], languages: [] };

/** The content that characters are made from. If it cannot be had the book is empty, which a saved character plays with. */
export function useBook(): { book?: hero.Book; problem?: string } {
  const [state, setState] = useState({});
  useEffect(() => {
    loadHeroBook().then(
      (book) => setState({ book }),
      ({ message }: Error) => setState({ book: EMPTY, problem: message }),
    );
  }, []);
  return state;
}
