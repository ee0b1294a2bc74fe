import type { Dice } from '../dice';
import type { Library } from '../library';

export type Surprised = 'neither' | 'party' | 'opposition';

/** Rolls surprise for each side. If both are surprised, that cancels out (E1). */
export function rollSurprise(library: Library, dice: Dice): Surprised {
  const { surprise } = library.rules('meeting');
  const party = dice.at('surprise').check('party', 'Party surprised', surprise) > 0;
  const opposition = dice.at('surprise').check('opposition', 'Opposition surprised', surprise) > 0;
  return party === opposition ? 'neither' : party ? 'party' : 'opposition';
}

export function rollFeet(library: Library, dice: Dice, surprised: Surprised): number {
  const { feet, surprisedFeet } = library.rules('meeting');
  return dice.roll('distance', 'Distance in feet', surprised === 'neither' ? feet : surprisedFeet);
}
