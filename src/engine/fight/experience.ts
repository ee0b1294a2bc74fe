import type { Library } from '../library';

/** Ranks hit dice for the experience table. Any minus is just below the whole number, any plus just above. */
const rankOf = (hd: number, plus: number): number => hd + Math.sign(plus) / 4;

/** Returns the experience for one foe (S47). People without a class count as less than one hit die. */
export function experienceFor(
  library: Library,
  { hd, hdPlus = 0, dangerous }: { hd?: number; hdPlus?: number; dangerous?: boolean },
  isFlat = false,
): number {
  const { experience, flatExperience } = library.rules('fights');
  if (isFlat) return Math.round(flatExperience * (hd || 0.5));
  const rank = rankOf(hd ?? 0, hd && hd >= 1 ? hdPlus : 0);
  const { base = 0, bonus = 0 } = experience.findLast((row) => rankOf(row.hd, row.plus) <= rank) ?? {};
  return base + (dangerous ? bonus : 0);
}
