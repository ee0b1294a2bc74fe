import type { ReactNode } from 'react';
import { STORY_PATH, type Level } from '../../game/dungeon';
import { useStore } from '../../store/context';

/** Opens the whole key at the level's story. It draws nothing for a level that has none. */
export function StoryLink({ level: { entry, site } }: { level: Level }): ReactNode {
  const store = useStore();
  if (!entry.display.lines.some(({ path }) => path === STORY_PATH)) return undefined;
  return (
    <>
      {' · '}
      <button
        type="button"
        className="caption text-accent cursor-pointer underline underline-offset-2"
        onClick={() => store.show(site, STORY_PATH)}
      >
        Story
      </button>
    </>
  );
}
