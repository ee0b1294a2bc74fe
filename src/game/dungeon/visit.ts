import { whereIn } from '../../display/level';
import { counted } from '../../display/words';
import { heldIn, type Band } from '../holdings';
import type { MoveDefinition } from '../rolling';
import { current } from '../world';
import { placeNow } from './level';

/** The words of a move below ground follow the dungeon's name and its key. */
export const VISIT: MoveDefinition = {
  currentDisplay(entry, view) {
    const { display } = entry;
    const [visit] = heldIn(entry, 'visit');
    if (!visit) return display;
    const place = placeNow(view, visit.site, visit.room) ?? display.place;
    const { met } = visit;
    const count = met && current(view.world, met).hitPoints.length;
    if (!met || !count || count === met.hitPoints.length)
      return place === display.place ? display : { ...display, place };
    // A number corrected on the key holds here too.
    const words = ({ one, many }: Pick<Band, 'one' | 'many'>): string =>
      `${counted(count, one, many)} in ${whereIn(visit)}`;
    const players = display.players && { ...display.players, headline: words(met.seeming ?? met) };
    return { ...display, place, headline: words(met), brief: undefined, players };
  },
};

/** In a key with no map, a number corrected on the key holds behind the door too. */
export const BEHIND_THE_DOOR: MoveDefinition = {
  borrows: true,
  currentDisplay(entry, { world }) {
    const { display } = entry;
    const [rolled] = heldIn(entry, 'band');
    const count = rolled && current(world, rolled).hitPoints.length;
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
