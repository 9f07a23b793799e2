import type { JSX } from 'preact';
import '../../styles/hero.css';
import '../../styles/generator.css';
import { Generator } from './generator/Generator.tsx';
import { Roster } from './roster/Roster.tsx';
import { useBook } from './use-book.ts';

export function CharacterTool(): JSX.Element | null {
  const { book, problem } = useBook();
  if (!book) return null;
  return (
    <>
      {problem ? <p role="alert">{problem}</p> : <Generator book={book} />}
      <Roster book={book} />
    </>
  );
}
