import { counted, heldIn, type Entry, type Fact, type MoveContext } from '../core';
import { logJoining } from './begin';
import { bandInFight } from './foes';
import { logStep } from './step-log';
import { logEnd } from './steps';

// These keep a fight true when the referee does something outside it.

/** A fight cannot go on while hours pass, so a move that moves the clock ends it first. */
export function endBeforeTimePasses(context: MoveContext, { from, time }: Fact<'clock'>): void {
  const fight = context.world.fight.current;
  if (!fight) return;
  if (from === time) return context.tellSideEffect('The clock is left alone, so the fight goes on.');
  context.applyEntry(logEnd(context));
  context.tellSideEffect(
    `The clock has moved, so the fight ended in round ${fight.round}. Undo goes back to it.`,
  );
}

/** A fight keeps its foes when their encounter's number is lowered. If it is raised, the new ones join. */
export function followCorrectedNumber(context: MoveContext, before: Entry, after: Entry | undefined): void {
  const fight = context.world.fight.current;
  for (const band of fight && after ? heldIn(after, 'band') : []) {
    const side = fight?.sides.findLast((one) => one.band.id === band.id && one.from === before.id);
    const was = heldIn(before, 'band').find(({ id }) => id === band.id);
    const size = band.hitPoints.length;
    if (!fight || side?.size === undefined || size === was?.hitPoints.length) continue;
    if (size < side.size) {
      const { hitPoints } = bandInFight(context.world, side);
      logStep(context, 'the fight stands as it began', [
        { is: 'bandFixed', fight: fight.id, band: band.id, hitPoints },
      ]);
      context.tell(
        `The fight stands as it began. To lose ${counted(side.size - size, 'foe')}, say that they fled.`,
      );
    } else if (size > side.size) {
      const earlier = Array.from({ length: side.size }, (_, index) => index);
      const grown = { ...side.band, hitPoints: band.hitPoints };
      logJoining(context, [{ ...side, band: grown, size, dead: earlier, speaker: undefined }]);
    }
  }
}
