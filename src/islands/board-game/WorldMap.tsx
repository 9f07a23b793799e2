import type { ComponentChildren, JSX } from 'preact';
import type { World } from '../../catalog/worlds.ts';
import { at, MAP, NUMBERS } from '../../rules/board-game/index.ts';
import { Gate } from './art/Gate.tsx';
import { Scene } from './scenes/Scene.tsx';
import '../../styles/board-game.css';

interface WorldMapProps {
  world: World;
  index: number;
  /** What the picture shows, in words. */
  label: string;
  /** The name of the Magic Tile that opens its gate. */
  magic?: string;
  open?: boolean;
  /** Drawn on top. */
  children?: ComponentChildren;
}

export function WorldMap({
  world,
  index,
  label,
  magic = world.magic,
  open = false,
  children,
}: WorldMapProps): JSX.Element {
  return (
    <svg class="world-map" viewBox={`0 0 ${MAP.width} ${MAP.height}`} role="img" aria-label={label}>
      <Scene world={world} index={index} />
      {index < NUMBERS.worlds - 1 && <Gate y={at(world.spaces, world.spaces.length - 1).y} magic={magic} open={open} />}
      {children}
    </svg>
  );
}
