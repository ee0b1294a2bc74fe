import type { Library } from '../library';

/** 1−1 comes just under 1, and 4+3 with 4+1 just over 4. */
const rankOf = (hd: number, plus: number): number => hd + Math.sign(plus) / 4;

/** S47. People without a class have no hit dice, and count as half of one. */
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
