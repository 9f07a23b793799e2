import { pick } from '../../random.ts';
import type { Bot } from './bot.ts';
import { rusher } from './rusher.ts';
import { tactician } from './tactician.ts';

export { type Bot, botMove } from './bot.ts';

export const BOT_IDS = ['random', 'rusher', 'tactician'] as const;
export type BotId = (typeof BOT_IDS)[number];

export const BOTS: Record<BotId, Bot> = {
  random: (_position, routes, random) => pick(routes, random),
  rusher,
  tactician,
};
