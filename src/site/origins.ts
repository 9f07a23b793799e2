import type { Origin } from '../schemas/fields.ts';

export const ORIGIN_LABELS: Record<Origin, string> = {
  source: 'Source',
  ruling: 'Ruling',
  supplement: 'Supplement',
};

export const ORIGIN_NOTES: Record<Origin, string> = {
  source: 'the game’s own, in our words',
  ruling: 'our answer to a gap in the source',
  supplement: 'written for this site, and not playtested',
};
