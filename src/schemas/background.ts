import { z } from 'astro/zod';
import { effects } from './effects.ts';
import { entryFields } from './fields.ts';
import { kit } from './gear.ts';
import { followUp } from './table.ts';

export const background = z.strictObject({
  ...entryFields,
  /** The tables that a character of this background rolls on. */
  rolls: z.array(followUp).default([]),
  effects: effects.default({}),
  kit,
});
