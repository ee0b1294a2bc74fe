import type { ChaseInputs } from '../../engine/fight';
import type { Member } from '../creatures';
import type { Band } from '../holdings';

/** The two sides of a chase. `pursuers` has a band once for each of its creatures that still stands. */
export function runnersOf(
  { move, members }: { move: number; members: Member[] },
  pursuers: Band[],
  moveOf: (band: Band) => number,
  surprised: boolean,
): Pick<ChaseInputs, 'party' | 'foes'> {
  return {
    party: { move, count: members.filter(({ isDown }) => !isDown).length },
    foes: {
      move: Math.max(0, ...[...new Set(pursuers)].map(moveOf)),
      count: pursuers.length,
      surprised,
      thinks: pursuers.some(({ thinks }) => thinks),
    },
  };
}
