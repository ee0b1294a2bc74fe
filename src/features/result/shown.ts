import { canOpen, entryInView, type Entry, type RecordReader } from '../../game/core';
import { useHistory } from '../../store/context';
import type { State } from '../../store/state';

/** Returns the entry in the result area, or null if there is none, as when a place or a person is shown. */
export function shownEntry(records: RecordReader, { selected, view, entries }: State): Entry | null {
  if (selected && selected.kind !== 'entry') return null;
  const chosen = selected && records.get('entries', selected.id);
  const isThere = chosen?.campaign === view.campaign.id && canOpen(view, chosen);
  return (isThere ? chosen : entryInView(view, entries)) ?? null;
}

/** Returns the same as `shownEntry`, or undefined while an old entry is loading. */
export const useShownEntry = (): Entry | null | undefined => useHistory(shownEntry);
