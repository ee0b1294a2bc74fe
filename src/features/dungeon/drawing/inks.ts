export interface Inks {
  /** The background colour behind the map. */
  rock: string;
  floor: string;
  ink: string;
  accent: string;
  /** The colours for water, visited rooms and treasure are the same in the light and dark themes. */
  water: string;
  trodden: string;
  gold: string;
}

const WASHES = { water: '#3f93ad', trodden: '#d9a520', gold: '#cf982b' };

export const INKS = {
  screen: {
    rock: 'var(--desk)',
    floor: 'var(--paper)',
    ink: 'var(--ink)',
    accent: 'var(--accent)',
    ...WASHES,
  },
  /** A saved picture always uses the light theme's colours. */
  picture: { rock: '#f1ebdd', floor: '#fdfaf2', ink: '#221d17', accent: '#8a2a1c', ...WASHES },
  paper: {
    rock: '#fff',
    floor: '#fff',
    ink: '#000',
    accent: '#000',
    water: '#999',
    trodden: '#999',
    gold: '#fff',
  },
} satisfies Record<string, Inks>;

export type Look = keyof typeof INKS;
