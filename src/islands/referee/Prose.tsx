import type { JSX } from 'preact';
import { Cell } from '../table/Cell.tsx';

/** A sentence from the world or a table, with its dice tappable. */
export function Prose({ text }: { text: string }): JSX.Element {
  return <Cell text={text} lookup={() => undefined} />;
}

/** Named sentences, such as a monster's tell and weakness. */
export function Features({ of }: { of: readonly { name: string; text: string }[] }): JSX.Element {
  return (
    <dl class="features">
      {of.map(({ name, text }) => (
        <div>
          <dt>{name}.</dt>{' '}
          <dd>
            <Prose text={text} />
          </dd>
        </div>
      ))}
    </dl>
  );
}
