import type { Move } from '../desk';
import { followUpKey } from '../world';
import { noteCreature } from './library';
import { changeLairType } from './revise';
import { rollLair } from './treasure';

/** Remembers a creature's treasure type, and rolls this band's lair by it: again, if it has one already. */
export const chooseLair =
  (entry: string, band: string, name: string, type: string): Move =>
  (context) => {
    const lair = context.world.followUps.get(followUpKey('lair', band));
    (lair ? changeLairType(lair.entry, type) : rollLair(entry, band, type))(context);
    noteCreature(name, { lair: type })(context);
  };
