import type { JSX } from 'preact';
import { rollFormat } from '../../stores/roll-format.ts';
import { useSharedLink } from '../kit/use-shared-link.ts';
import { RollOutput } from './RollOutput.tsx';

export function SharedRoll(): JSX.Element {
  const { data, problem, absent } = useSharedLink(rollFormat);
  return (
    <>
      {problem && <p role="alert">{problem}</p>}
      {absent && <p role="alert">This link holds no roll. It may have been cut off: ask for it again.</p>}
      <RollOutput lines={data} />
    </>
  );
}
