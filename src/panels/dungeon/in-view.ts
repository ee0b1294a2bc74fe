import { partyBelow, sitesOf } from '../../game/dungeon/level';
import { roomShown, type ShownRoom } from '../../screen/dungeon/shown-room';
import { subjectIn } from '../../screen/places/show';
import { shownEntry } from '../../screen/result/shown';
import { NotLoaded } from '../../game/books';
import type { State } from '../../store/state';

export const lastSitePref = ({ campaign }: Pick<State, 'campaign'>): string => `site ${campaign.id}`;

/** The level, and perhaps the room, that the result is about. */
export function roomInView(state: State): ShownRoom | undefined {
  try {
    const entry = shownEntry(state);
    return entry && (roomShown(entry, state.selected?.path) ?? { site: entry.id });
  } catch (error) {
    // The result is having it read, and this is asked again when it has been.
    if (error instanceof NotLoaded) return undefined;
    throw error;
  }
}

/** The level of the result; failing that, the one last looked at, the party's, or the newest. */
export function siteInView(state: State): string | undefined {
  const { world, prefs } = state;
  const dungeon = subjectIn('dungeon', state.selected);
  const wanted = [
    dungeon && sitesOf(world, dungeon)[0]?.site,
    roomInView(state)?.site,
    prefs.get(lastSitePref(state)),
    partyBelow(world)?.site,
  ];
  return (
    wanted.find((site): site is string => world.levels.has(String(site))) ?? [...world.levels.keys()].at(-1)
  );
}
