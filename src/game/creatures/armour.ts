import { figure, type Campaign } from '../core';

// Armour class is always stored descending. The campaign's switch changes only how it is shown and typed.

export type ArmourSwitch = Pick<Campaign, 'ascendingArmour'>;

/** An ascending armour class and its descending equal add up to this. */
const BOTH = 19;

/** Converts a stored armour class to the one that is shown, or a typed one to the one that is stored. */
export function convertArmour(campaign: ArmourSwitch, ac: number): number;
export function convertArmour(campaign: ArmourSwitch, ac: number | undefined): number | undefined;
export function convertArmour({ ascendingArmour }: ArmourSwitch, ac: number | undefined): number | undefined {
  return ascendingArmour && ac !== undefined ? BOTH - ac : ac;
}

export const armourWords = (campaign: ArmourSwitch, ac: number): string =>
  `AC ${figure(convertArmour(campaign, ac))}`;

/** Returns the range in which an armour class can be typed, given the range in which it is stored. */
export function armourBounds(
  campaign: ArmourSwitch,
  { least, most } = { least: -10, most: 10 },
): { least: number; most: number } {
  const ends = [least, most].map((ac) => convertArmour(campaign, ac));
  return { least: Math.min(...ends), most: Math.max(...ends) };
}

/** Converts each armour class in a sentence that was stored with descending ones. */
export const withArmourShown = (campaign: ArmourSwitch, sentence: string): string =>
  sentence.replace(/\bAC (−?\d+)/g, (_, ac: string) => armourWords(campaign, Number(ac.replace('−', '-'))));

/** Gives the rounds that a sleeper needs to arm (E5) as a formula, such as "10 − AC". */
export const armingFormula = ({ ascendingArmour }: ArmourSwitch, base: number): string =>
  ascendingArmour ? `AC − ${BOTH - base}` : `${base} − AC`;
