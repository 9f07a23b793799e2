import type { JSX } from 'preact';
import { hero } from '../../rules/index.ts';
import { Hearts } from '../kit/Hearts.tsx';

export function HeartRow({ character }: { character: hero.Character }): JSX.Element {
  return <Hearts hearts={hero.heartsLeft(character)} max={hero.statsOf(character).hearts.value} />;
}
