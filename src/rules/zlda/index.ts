export * from './attributes.ts';
export * from './combat.ts';
export * from './describe-effects.ts';
export * from './effects.ts';
export * from './magic.ts';
export * from './numbers.ts';
export * from './tests.ts';
export * from './travel.ts';
