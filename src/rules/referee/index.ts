export * from './danger.ts';
export * from './fighter.ts';
export * from './foes.ts';
export * from './play-fight.ts';
