import { distancesFrom, joinsOf, MAP, neighborsIn, type WorldMap } from './board.ts';
import { sum } from './lists.ts';

/** Why a world cannot be played or drawn. Each fault starts with its field. */
export function checkMap(map: WorldMap): string[] {
  const pathFaults = checkPaths(map);
  return [...checkSpaces(map), ...(pathFaults.length > 0 ? pathFaults : checkShape(map))];
}

function checkSpaces({ spaces }: WorldMap): string[] {
  const { width, height, margin, spacing } = MAP;
  const faults = spaces.flatMap(({ x, y }, index) => {
    const crowding = spaces.slice(0, index).flatMap((other, otherIndex) => {
      if (Math.hypot(x - other.x, y - other.y) >= spacing) return [];
      return `spaces: ${otherIndex + 1} and ${index + 1} are too close to tap. Keep them ${spacing} apart.`;
    });
    if (Math.min(x, y, width - x, height - y) >= margin) return crowding;
    const bounds = `x from ${margin} to ${width - margin} and y from ${margin} to ${height - margin}`;
    return [`spaces: ${index + 1} is off the map. Keep ${bounds}.`, ...crowding];
  });
  if (!spaces.some(({ yellow }) => yellow)) faults.push('spaces: none is yellow, so no tile can be turned. Add one.');
  return faults;
}

function checkPaths({ spaces, paths }: WorldMap): string[] {
  const unknown = new Set(paths.flat().filter((number) => !spaces[number - 1]));
  const doubled = paths.flatMap(joinsOf).filter(([from, to]) => from === to);
  return [
    ...[...unknown].map((number) => `paths: there is no space ${number}. Use 1 to ${spaces.length}.`),
    ...doubled.map(([space]) => `paths: space ${space + 1} is joined to itself. Remove the repeat.`),
  ];
}

function checkShape(map: WorldMap): string[] {
  const neighbors = neighborsIn(map);
  const cutOff = distancesFrom(0, neighbors).flatMap((steps, index) => (steps === Infinity ? index + 1 : []));
  if (cutOff.length > 0) return [`paths: Link cannot reach ${cutOff.join(', ')} from space 1. Join them to a path.`];
  const joins = sum(neighbors.map(({ length }) => length)) / 2;
  return joins < map.spaces.length ? ['paths: there is only one way to each space. Add a loop, to give a choice.'] : [];
}
