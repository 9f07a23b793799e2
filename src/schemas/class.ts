import { z } from 'astro/zod';
import { NUMBERS } from '../rules/index.ts';
import { effects } from './effects.ts';
import { dice, entryFields } from './fields.ts';
import { kit } from './gear.ts';

export const heroClass = z.strictObject({
  ...entryFields,
  kit,
  rupees: dice,
  /** What the class's features give before any template. */
  effects: effects.default({}),
  /** Templates A to D: what each adds to those before it. */
  templates: z.array(effects).length(NUMBERS.maxTemplates),
});
