import { counted, heldIn, type MoveDefinition } from '../core';
import { currentBand, type Band } from '../creatures';
import { placeName } from './level';
import { whereIn } from './level-text';
import { keepRoomCopy } from './room-copy';

/** Keeps a dungeon move's room copy, and updates its display with later renames and corrections. */
export const VISIT: Pick<MoveDefinition, 'currentDisplay' | 'syncRecords'> = {
  syncRecords: keepRoomCopy,
  currentDisplay(entry, view) {
    const { display } = entry;
    const [visit] = heldIn(entry, 'visit');
    if (!visit) return display;
    const place = placeName(view, visit.site, visit.room)?.full ?? display.place;
    const { met } = visit;
    const count = met && (visit.survivors ?? currentBand(view.world, met).hitPoints.length);
    if (!met || !count || count === met.hitPoints.length)
      return place === display.place ? display : { ...display, place };
    // If the number of monsters was corrected on the key, show that number here too.
    const words = ({ one, many }: Pick<Band, 'one' | 'many'>): string =>
      `${counted(count, one, many)} in ${whereIn(visit)}`;
    const players = display.players && { ...display.players, headline: words(met.seeming ?? met) };
    return { ...display, place, headline: words(met), brief: undefined, players };
  },
};

/** Updates a door entry's display when the number of monsters is corrected on a key with no map. */
export const BEHIND_THE_DOOR: Pick<MoveDefinition, 'currentDisplay' | 'borrowsEntities'> = {
  borrowsEntities: true,
  currentDisplay(entry, { world }) {
    const { display } = entry;
    const [rolled] = heldIn(entry, 'band');
    const count = rolled && currentBand(world, rolled).hitPoints.length;
    if (!rolled || count === undefined || count === rolled.hitPoints.length) return display;
    const { one, many, seeming = rolled } = rolled;
    const text = counted(count, one, many);
    return {
      ...display,
      headline: `${text} behind the door`,
      brief: undefined,
      players: display.players && { ...display.players, headline: counted(count, seeming.one, seeming.many) },
      lines: display.lines.map((line) => (line.path === rolled.path ? { ...line, text } : line)),
    };
  },
};
