import { levelIn, type Level } from '../../game/dungeon/level';
import { useHistory, useStore } from '../store';

/** A level as it stands now. Nothing while it is read from storage, or once it has gone. */
export function useLevel(site: string | undefined): Level | undefined {
  const view = useStore((state) => state.view);
  const entry = useHistory((records) =>
    site && view.world.levels.has(site) ? records.get('entries', site) : undefined,
  );
  return levelIn(view, entry);
}
