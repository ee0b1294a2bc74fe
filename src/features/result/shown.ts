import { comingUp } from '../../game/calendar';
import { canOpen, entryInView, isBeingRun, type Entry, type RecordReader } from '../../game/core';
import { useHistory } from '../../store/context';
import type { State } from '../../store/state';
import { stageOf, useStage } from '../frame';

/** Beside the Binder tab, Coming up takes the place of an entry that is only left over from before. */
const givesWayToOverview = (state: State, entry: Entry): boolean =>
  stageOf(state) === 'binder' && !isBeingRun(state.view.game, entry) && comingUp(state.view).length > 0;

/** Returns the entry in the result area, or null if there is none, as when a place or a person is shown. */
export function shownEntry(records: RecordReader, state: State): Entry | null {
  const { selected, view, entries, screen } = state;
  if (selected && selected.kind !== 'entry') return null;
  const chosen = selected && records.get('entries', selected.id);
  const isThere = chosen?.campaign === view.campaign.id && canOpen(view, chosen);
  const entry = isThere ? chosen : entryInView(view, entries);
  const isAskedFor = isThere && selected !== screen.selectedBeforeTab;
  return entry && (isAskedFor || !givesWayToOverview(state, entry)) ? entry : null;
}

/** Returns the same as `shownEntry`, or undefined while an old entry is loading. */
export function useShownEntry(): Entry | null | undefined {
  // The answer depends on the open tab, which `useHistory` does not watch.
  useStage();
  return useHistory(shownEntry);
}
