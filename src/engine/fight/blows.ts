import { measure, wholeNumber } from '../common';
import type { Dice } from '../dice';
import type { Library } from '../library';
import { isDice } from '../notation';
import { isDamage } from '../packs';

export const wholeDice = (hd: number): number => Math.floor(measure('The hit dice', hd, 'of 0 or more'));

/** A modifier to a d20 is at most this, up or down. */
export const MOST_MODIFIER = 20;

export const checkedModifier = (modifier = 0): number =>
  wholeNumber('The modifier', modifier, -MOST_MODIFIER, MOST_MODIFIER);

export interface AttackInputs {
  hd: number;
  /** The target's armour class. */
  ac: number;
  damage: string;
  /** This is added to the die. */
  modifier?: number;
  /** The attacker's name, used to label the throws. */
  by?: string;
}

export interface Attack {
  hit: boolean;
  damage: number;
  /** The best armour class that the roll would hit. It is absent on a natural 20, which always hits. */
  reaches?: number;
}

/** Rolls an attack and its damage. It hits on a 20, or if d20 + hit dice + AC reaches the target (S43). */
export function rollAttack(library: Library, dice: Dice, inputs: AttackInputs): Attack {
  const { by } = inputs;
  const damage =
    inputs.damage === 'weapon' ? (library.rules('stats').fighter.attacks[0] ?? '') : String(inputs.damage);
  if (!isDamage(damage)) throw new RangeError(`Damage is dice or a number, not “${damage}”.`);
  const [hd, ac] = [wholeDice(inputs.hd), wholeNumber('The armour class', inputs.ac, -99, 99)];
  const die = dice.roll('hit', by ? `${by} to hit` : 'To hit', '1d20');
  const bonus = hd + checkedModifier(inputs.modifier);
  const reaches = die === 20 ? undefined : library.rules('fights').target - die - bonus;
  if (reaches !== undefined && ac < reaches) return { hit: false, damage: 0, reaches };
  const done = isDice(damage)
    ? Math.max(1, dice.roll('damage', by ? `${by}’s damage` : 'Damage', damage))
    : Number(damage);
  return { hit: true, damage: done, ...(reaches !== undefined && { reaches }) };
}

/** Rolls a morale check, which holds if the dice total no more than the score (S45). */
export function rollMorale(
  library: Library,
  dice: Dice,
  { morale }: { morale: number },
): { holds: boolean; total: number } {
  const total = dice.roll('morale', 'Morale', library.rules('fights').moraleDice);
  return { holds: total <= measure('The morale', morale, 'of 0 or more'), total };
}

/** Each attack's `name` must be unique, because it becomes part of the throws' paths. */
export const rollAttacks = (
  library: Library,
  dice: Dice,
  { attacks }: { attacks: (AttackInputs & { name: string })[] },
): { attacks: Attack[] } => ({
  attacks: attacks.map((attack) => rollAttack(library, dice.at(attack.name), attack)),
});
