export const SITE = {
  name: 'ZLDA',
  tagline: 'Rules for heroes of a broken world',
  description:
    'Read and roll ZLDA, a Zelda hack of the GLoG, and play Milton Bradley’s 1988 Zelda board game. An unofficial fan reference.',
  /** The browser's own bars, by day and by night. */
  themeColors: { light: '#f5ecd7', dark: '#13171f' },
} as const;
