import type { Dice } from '../dice';
import type { Library } from '../library';
import { SAVES, type Save } from '../packs';
import { checkedModifier, wholeDice } from './blows';

export interface SaveInputs {
  hd: number;
  against: Save;
  /** This is added to the die. */
  modifier?: number;
  /** The die must make this number, instead of the one that the hit dice give. */
  needs?: number;
  /** The saver's name, used to label the throw. */
  by?: string;
}

/** Returns the least that a d20 must show to save (S44). It is never 1, which always fails. */
export function saveNeeded(library: Library, { hd, against, modifier, needs }: SaveInputs): number {
  if (!SAVES.includes(against))
    throw new RangeError(`A save is against ${SAVES.join(', ')}, not “${against}”.`);
  const { target, saves } = library.rules('fights');
  return Math.max(2, (needs ?? target - wholeDice(hd) - saves[against]) - checkedModifier(modifier));
}

export function rollSave(library: Library, dice: Dice, inputs: SaveInputs): { saved: boolean } {
  const { against, by } = inputs;
  const needed = saveNeeded(library, inputs);
  return { saved: dice.roll('save', by ? `${by}’s save` : `Save against ${against}`, '1d20') >= needed };
}

interface SavesInputs extends Pick<SaveInputs, 'against' | 'modifier'> {
  /** Each `name` must be unique, because it becomes part of a throw's path. */
  savers: (Pick<SaveInputs, 'hd' | 'needs' | 'by'> & { name: string })[];
  /** These dice are thrown once, and give the damage to everyone. */
  damageDice?: string;
}

export const rollSaves = (
  library: Library,
  dice: Dice,
  { savers, against, modifier, damageDice }: SavesInputs,
): { saved: boolean[]; damage?: number } => ({
  ...(damageDice && { damage: Math.max(1, dice.roll('damage', 'Damage', damageDice)) }),
  saved: savers.map((saver) => rollSave(library, dice.at(saver.name), { ...saver, against, modifier }).saved),
});

/** Halves damage, rounding down, but not to nothing (S123). */
export const halfDamage = (damage: number): number => damage && Math.max(1, Math.floor(damage / 2));
