import { useMemo } from 'react';
import { useShallow } from 'zustand/react/shallow';
import type { Throw } from '../../engine/dice';
import { isLive, type Entry } from '../../game/core';
import { useHistory, useSelector, useStore, useWorld } from '../../store/context';
import type { Job } from './form';

// These hooks read the entries and dice that the preview prints.

/** Returns the same array for as long as its items are the same. */
const useStable = <Items>(items: Items): Items => useShallow((latest: Items) => latest)(items);

/**
 * Returns the entries of the session or the campaign. Given an `id`, it returns that entry with its finds,
 * which are all that the players see of a hoard.
 */
export function useEntries(id: string | undefined, isCampaign: boolean): readonly Entry[] {
  const store = useStore();
  const own = useSelector((state) => state.entries);
  const history = useHistory((records, { campaign }) =>
    isCampaign ? records.history(campaign.id) : undefined,
  );
  const session = useMemo(
    () =>
      history?.filter(
        (entry) => isLive(entry) && !store.getState().records.get('sessions', entry.session)?.deleted,
      ) ?? own,
    [store, history, own],
  );
  const {
    treasure: { taken },
    creatures: { met },
    dungeon: { levels },
  } = useWorld();
  const entry = useHistory((records) => (id ? records.get('entries', id) : undefined));
  const ids = useMemo(
    () =>
      [
        // A level needs no finds, because its printed key already says what has been found.
        ...new Set(
          (levels.has(id ?? '') ? undefined : entry)?.holds.flatMap(
            (held) => taken.get(held.id)?.entry ?? met.get(held.id) ?? [],
          ),
        ),
      ].filter((other) => other !== id),
    [entry, taken, met, levels, id],
  );
  const finds = useStable(
    useHistory(
      (records) => (
        records.expect('entries', ids),
        ids.flatMap((other) => records.get('entries', other) ?? [])
      ),
    ),
  );
  return useMemo(() => (entry ? [entry, ...(finds ?? [])] : session), [entry, finds, session]);
}

export function useDice(entries: readonly Entry[], isWanted: boolean): Job['dice'] {
  const rolls = useStable(
    useHistory((records) => {
      if (!isWanted) return undefined;
      records.expect(
        'rolls',
        entries.map(({ id }) => id),
      );
      return entries.flatMap(({ id }) => records.get('rolls', id) ?? []);
    }),
  );
  return useMemo(() => rolls && new Map(rolls.map(({ id, throws }) => [id, throws as Throw[]])), [rolls]);
}
