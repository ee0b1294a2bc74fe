import type { Line } from '../../display/form';
import { heldIn, type Band, type RolledEntity } from '../../game/holdings';
import { entryInView } from '../../game/in-view';
import type { Entry } from '../../game/records/schemas';
import { canOpen } from '../../game/telling';
import { followUpKey, type World } from '../../game/world';
import type { State } from '../../store/state';
import { useHistory } from '../store';

export interface LineProps {
  entry: Entry;
  line: Line;
}

/** The entry in the result area. It may be one that is not in memory yet. There is none while a place is shown. */
export function shownEntry({ records, selected, campaign, entries, world }: State): Entry | undefined {
  if (selected?.entry === '') return undefined;
  const chosen = selected && records.get('entries', selected.entry);
  const isThere = chosen?.campaign === campaign.id && canOpen(world, chosen);
  return isThere ? chosen : entryInView(world, entries);
}

export const useShownEntry = (): Entry | undefined => useHistory((_, state) => shownEntry(state));

/** The line of the monster whose door was opened last. */
export function lastDoorIn({ followUps }: World, entry: Entry): string | undefined {
  const doors = heldIn(entry, 'band').flatMap(({ id, path, room }) => {
    const opened = room && followUps.get(followUpKey('door', id));
    return opened ? [{ path, ...opened }] : [];
  });
  return doors.sort((a, b) => b.created - a.created)[0]?.path;
}

const indexes = new WeakMap<RolledEntity[], Map<string, RolledEntity[]>>();

/** What an entry holds that shows on one line: as itself, as its creature's name, or as a part of its hoard. */
export function heldAt({ holds }: Entry, path: string): RolledEntity[] {
  let index = indexes.get(holds);
  if (!index) {
    indexes.set(holds, (index = new Map<string, RolledEntity[]>()));
    for (const entity of holds) {
      const other =
        entity.is === 'pile' ? entity.hoard : entity.is === 'band' ? entity.creature?.path : undefined;
      for (const at of new Set([entity.path, other ?? entity.path]))
        index.set(at, [...(index.get(at) ?? []), entity]);
    }
  }
  return index.get(path) ?? [];
}

export const bandsNamedAt = (entry: Entry, path: string): Band[] =>
  heldAt(entry, path).filter(
    (held): held is Band => held.is === 'band' && (held.creature?.path ?? held.path) === path,
  );
