import { referee } from '../../../rules/index.ts';
import type { Desk } from '../desk.ts';

/** The words of a button that brings monsters in: `Fight 3 × Hush Keese`. */
export function fightWords({ screen, world }: Desk, bands: readonly referee.Band[]): string {
  const names = bands.map(({ monster: id, count }) => {
    const monster = referee.findMonster(world, id);
    return referee.nameWithCount(monster?.stats.name ?? id, count ?? monster?.appearing ?? 1);
  });
  return referee.isUnderWay(screen.fight) ? `Add ${names.join(', ')} to the fight` : `Fight ${names.join(', ')}`;
}
