import type { ChaseInputs } from '../../engine/fight';
import type { MoveContext } from '../core';
import type { Band } from '../creatures';
import { rosterOf } from '../party';

/** The two sides of a chase. `pursuers` has a band once for each of its creatures that still stands. */
export function runnersOf(
  context: MoveContext,
  pursuers: Band[],
  moveOf: (band: Band) => number,
  surprised: boolean,
): Pick<ChaseInputs, 'party' | 'foes'> {
  return {
    party: { move: context.settings.party.move, count: rosterOf(context).able.length },
    foes: {
      move: Math.max(0, ...[...new Set(pursuers)].map(moveOf)),
      count: pursuers.length,
      surprised,
      thinks: pursuers.some(({ thinks }) => thinks),
    },
  };
}
