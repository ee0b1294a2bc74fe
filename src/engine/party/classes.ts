import type { Library } from '../library';
import type { Rules } from '../packs';

export type CharacterClass = Rules['characters']['classes'][number];

const plain = (name: string): string => name.toLowerCase().replace(/[^\p{L}]/gu, '');

/** Finds a class by its name, whatever its case or hyphens. A class of the referee's own is not found. */
export const classNamed = (library: Library, name = ''): CharacterClass | undefined =>
  library.rules('characters').classes.find((one) => plain(one.name) === plain(name));

export const advancementOf = (
  library: Library,
  name?: string,
): Rules['characters']['advancement'][string] | undefined =>
  library.rules('characters').advancement[classNamed(library, name)?.advancesAs ?? ''];

/** Returns the experience that a level needs (S120), or undefined if the class is unknown or ends before it. */
export function experienceForLevel(
  library: Library,
  className: string | undefined,
  level: number,
): number | undefined {
  const advancement = advancementOf(library, className);
  if (!advancement) return undefined;
  const { experience, thenEach, highestLevel = Infinity } = advancement;
  if (level <= 1) return 0;
  const beyond = level - 1 - experience.length;
  if (beyond <= 0) return experience[level - 2];
  return thenEach && level <= highestLevel ? (experience.at(-1) ?? 0) + beyond * thenEach : undefined;
}
