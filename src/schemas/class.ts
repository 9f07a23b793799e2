import { z } from 'astro/zod';
import { NUMBERS } from '../rules/index.ts';
import { effects } from './effects.ts';
import { entryFields } from './fields.ts';

export const heroClass = z.strictObject({
  ...entryFields,
  /** What the class's features give before any template. */
  effects: effects.default({}),
  /** Templates A to D: what each adds to those before it. */
  templates: z.array(effects).length(NUMBERS.maxTemplates),
});
