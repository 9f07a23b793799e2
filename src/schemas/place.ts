import { z } from 'astro/zod';
import { count, entryFields, id, text } from './fields.ts';

/** What regions and dungeons share: a spring, and a table for each live face of the event die. */
const placeFields = {
  ...entryFields,
  spring: z.strictObject({ name: text, text }),
  /** Table ids. The timer's rows are its stages, in order. */
  tables: z.strictObject({ encounter: id, sign: id, timer: id }),
};

export const region = z.strictObject({
  ...placeFields,
  /** The id of a row in the `realms` table. */
  realm: id,
  /** Days, and rations each, to move into it. */
  entryCost: count,
  /** The ids of the regions that it touches. */
  borders: z.array(id).default([]),
});

export const adventure = z.strictObject({
  ...placeFields,
  /** The id of the region that it lies in. */
  region: id,
});
