/** Each ink in the light theme, in the dark theme, and on paper. */
const PALETTE = {
  desk: ['#f1ebdd', '#171513', '#fff'],
  paper: ['#fdfaf2', '#221f1b', '#fff'],
  ink: ['#221d17', '#ece5d6', '#000'],
  accent: ['#8a2a1c', '#eb9f84', '#000'],
  marshland: ['#dde3c4', '#2b3326', '#fff'],
  forest: ['#b9cda0', '#1f3324', '#ececec'],
  agricultural: ['#f1e2ae', '#443b23', '#fff'],
  ocean: ['#b4d1da', '#172c38', '#d9d9d9'],
  water: ['#c6dfe3', '#22414f', '#e2e2e2'],
  bank: ['#55889c', '#5f95ab', '#000'],
  sand: ['#f3ebcd', '#4d4630', '#fff'],
  wave: ['#7ba7b8', '#3c6275', '#777'],
  reed: ['#6f8450', '#677c52', '#555'],
  crown: ['#8bab74', '#33553a', '#fff'],
  bough: ['#3f5c36', '#6a9163', '#333'],
  furrow: ['#b89a4a', '#8a763f', '#777'],
  hill: ['#d8c9a0', '#4a4331', '#fff'],
  road: ['#6b4a26', '#d0ae7a', '#000'],
  grid: ['#4a452a38', '#ece5d61f', '#b4b4b4'],
  number: ['#5c5d45', '#a3a48d', '#444'],
} as const;

export type Inks = Record<keyof typeof PALETTE, string>;

const inksOf = (pick: (shades: readonly [string, string, string], name: string) => string): Inks =>
  Object.fromEntries(Object.entries(PALETTE).map(([name, shades]) => [name, pick(shades, name)])) as Inks;

export const INKS = {
  /** These are CSS variables, so the theme can override them and a saved picture knows to resolve them. */
  screen: inksOf(([light, dark], name) => `var(--${name}, light-dark(${light}, ${dark}))`),
  /** A saved picture always uses the light theme's colours. */
  picture: inksOf(([light]) => light),
  paper: inksOf(([, , paper]) => paper),
};

export type Look = keyof typeof INKS;
