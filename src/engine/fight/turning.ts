import type { Dice } from '../dice';
import type { Library } from '../library';

export interface Undead {
  hd: number;
  /** It has a dangerous power, as a ghoul does. That matters only at 2 hit dice. */
  hasPower?: boolean;
}

export interface Turning {
  total: number;
  /** Says what befalls each of the undead, in their order. */
  fates: ('turned' | 'destroyed' | 'unmoved')[];
}

export const isUndead = (library: Library, name: string, powers: string[] = []): boolean =>
  library.rules('characters').turning.undead.includes(name.toLowerCase()) ||
  powers.some((power) => power.toLowerCase() === 'undead');

/** The columns are 1, 2, 2 with a power, 3, 4, 5, 6, and 7 or more hit dice. Their places count from 1. */
const columnOf = ({ hd, hasPower }: Undead): number =>
  hd < 2 ? 1 : hd < 3 && !hasPower ? 2 : Math.min(Math.floor(hd), 7) + 1;

/** Returns the total that the dice must make, or else what is certain to happen (S124). */
export function turningNeeded(
  library: Library,
  level: number,
  undead: Undead,
): number | 'turned' | 'destroyed' | 'unmoved' {
  const { needs, alwaysTurns, mostHitDice } = library.rules('characters').turning;
  const gap = columnOf(undead) - level;
  if (undead.hd > mostHitDice) return 'unmoved';
  if (gap < 0) return gap < -alwaysTurns ? 'destroyed' : 'turned';
  return needs[gap] ?? 'unmoved';
}

/** Rolls one attempt against all the undead. The weakest are affected first, and at least one is (S124). */
export function rollTurning(
  library: Library,
  dice: Dice,
  { level, undead }: { level: number; undead: Undead[] },
): Turning {
  const rules = library.rules('characters').turning;
  const total = dice.roll('turning', 'Turning', rules.dice);
  const fates: Turning['fates'] = undead.map(() => 'unmoved');
  const beaten = undead
    .flatMap((one, index) => {
      const needed = turningNeeded(library, level, one);
      const fate = typeof needed === 'string' ? needed : total >= needed ? 'turned' : 'unmoved';
      return fate === 'unmoved' ? [] : { ...one, index, fate };
    })
    .sort((a, b) => columnOf(a) - columnOf(b) || a.hd - b.hd);
  let left = beaten.length > 0 ? dice.roll('affected', 'Hit dice affected', rules.affects) : 0;
  for (const one of beaten) {
    left -= one.hd;
    if (left >= 0 || one === beaten[0]) fates[one.index] = one.fate;
  }
  return { total, fates };
}
