import { levelIn, type Level } from '../../game/dungeon/level';
import { useBooks, useStore } from '../store';

/** A level as it stands now. Nothing while it is read from storage, or once it has gone. */
export function useLevel(site: string | undefined): Level | undefined {
  const view = useStore((state) => state.view);
  const entry = useBooks((books) =>
    site && view.world.levels.has(site) ? books.get('entries', site) : undefined,
  );
  return levelIn(view, entry);
}
