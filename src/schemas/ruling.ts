import { z } from 'astro/zod';
import { entryFields, text } from './fields.ts';

/** `description` is the ruling itself, and the body is the reason for it. */
export const ruling = z.strictObject({
  ...entryFields,
  /** The address of the page that shows it with `<Ruling id="…" />`. */
  page: z.string().regex(/^\/([a-z0-9-]+\/)+$/, 'Write an address with both slashes, as in /rules/combat/.'),
  /** Makes the ruling a switch: `description` is the default, and this is the other setting. */
  otherSetting: text.optional(),
});
