import { TERRAINS, type Hex, type RegionHex, type Terrain } from '../../engine/region';
import { guessMeaning, isColour, MEANINGS, type Meaning } from './words';

export interface Guess {
  word: string;
  /** This is the meaning that was used: the guess, unless the referee gave another. */
  meaning: Meaning;
  guessed: Meaning;
  hexes: number;
}

/** Maps words to the meanings that the referee has given them. */
export type Meanings = Readonly<Record<string, Meaning>>;

/** `water` is the sea where it covers this share of a map that has no other word for the sea. */
const SEA_SHARE = 0.1;

/** Guesses each word's meaning, commonest word first. `hexes` holds the words of each hex. */
export function guessesFor(hexes: Set<string>[], given: Meanings): Map<string, Guess> {
  const counts = new Map<string, number>();
  for (const words of hexes) for (const word of words) counts.set(word, (counts.get(word) ?? 0) + 1);
  const isWaterSea =
    (counts.get('water') ?? 0) >= Math.max(4, hexes.length * SEA_SHARE) &&
    ![...counts.keys()].some((word) => !isColour(word) && guessMeaning(word) === 'ocean');
  return new Map(
    [...counts]
      .sort((a, b) => b[1] - a[1])
      .map(([word, hexes]) => {
        const guessed = word === 'water' && isWaterSea ? 'ocean' : guessMeaning(word);
        const meaning = MEANINGS.find((meaning) => meaning === given[word]) ?? guessed;
        return [word, { word, meaning, guessed, hexes }];
      }),
  );
}

const terrainOf = (meaning: Meaning): Terrain | undefined =>
  meaning === 'rough forest' ? 'forest' : TERRAINS.find((terrain) => terrain === meaning);

/**
 * Ranks a hex's words. The referee's meaning beats a guess, trees and reeds beat the grass that they stand
 * on, and anything beats a colour.
 */
function weightOf({ word, meaning, guessed }: Guess): number {
  if (meaning !== guessed) return 3;
  return isColour(word) ? 0 : meaning === 'agricultural' ? 1 : 2;
}

/** Works out a hex's ground from its words. Returns undefined if none of them describes ground. */
export function groundFrom([x, y]: Hex, words: Guess[]): RegionHex | undefined {
  const meanings = words.map(({ meaning }) => meaning).filter((meaning) => meaning !== 'nothing');
  if (meanings.length === 0) return undefined;
  const rough = meanings.includes('rough') || meanings.includes('rough forest');
  const lake = meanings.includes('lake');
  const strongest = words
    .filter(
      (guess) => terrainOf(guess.meaning) && !(lake && guess.meaning === 'ocean' && weightOf(guess) === 0),
    )
    .sort((a, b) => weightOf(a) - weightOf(b))
    .at(-1);
  // Hills and settlements with no other ground are open country.
  const terrain = (strongest && terrainOf(strongest.meaning)) ?? (lake ? 'marshland' : 'agricultural');
  const isLand = terrain !== 'ocean';
  return { x, y, terrain, ...(isLand && rough && { rough }), ...(isLand && lake && { lake }) };
}
