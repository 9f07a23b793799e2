export * as boardGame from './board-game/index.ts';
export * from './dice/index.ts';
export * from './fraction.ts';
export * from './markdown.ts';
export * from './random.ts';
export * as referee from './referee/index.ts';
export * from './tables/index.ts';
export * from './wording.ts';
export * from './zlda/index.ts';
