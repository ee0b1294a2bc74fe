import type { ReactElement } from 'react';
import { joined } from '../../game/core';
import { dungeonName, editOf, sitesOf, type Level } from '../../game/dungeon';
import { partyBelow } from '../../game/party';
import { useSelector, useStore, useView } from '../../store/context';
import { Select } from '../../ui/fields';

// These controls choose which dungeon the tab shows, and which of its levels.

/** The list shows at most this many dungeons. The rest can be found in the Binder. */
const MOST_LISTED = 30;

/** Renders the title. With several dungeons it is a list: the party's, the remembered, then the newest. */
export function DungeonChoice({ level: { dungeon, name } }: { level: Level }): ReactElement {
  const store = useStore();
  const view = useView();
  const { world } = view;
  const here = partyBelow(world)?.site;
  const tops = new Map(
    [...world.dungeon.levels]
      .reverse()
      .map(([site, level]) => [level.dungeon, { site, dungeon: level.dungeon, name: level.name }]),
  );
  const ranked = [...tops.values()].map((top) => {
    const isHere = world.dungeon.levels.get(here ?? '')?.dungeon === top.dungeon;
    const { pinned = false } = editOf(view, 'dungeon', top.dungeon) ?? {};
    return { top, isHere, pinned, rank: Number(isHere) * 2 + Number(pinned) };
  });
  const all = ranked
    .sort((a, b) => b.rank - a.rank)
    .filter(({ top }, index) => index < MOST_LISTED || top.dungeon === dungeon)
    .map(({ top, isHere, pinned }) => {
      const state = isHere
        ? 'the party is here'
        : pinned
          ? 'remembered'
          : world.dungeon.explored.has(top.site) && 'entered';
      const words = joined([dungeonName(view, top.dungeon) ?? top.name, state && `(${state})`], ' ');
      return { ...top, site: (isHere && here) || top.site, words };
    });
  return (
    <span className="relative flex max-w-64 items-baseline gap-1 outline-accent has-focus-visible:outline-2">
      <span dir="auto" className="truncate">
        {name}
      </span>
      {all.length > 1 && (
        <>
          <span aria-hidden className="text-sm">
            ▾
          </span>
          <select
            aria-label="Dungeon shown"
            className="bg-paper absolute inset-0 w-full cursor-pointer font-sans text-sm font-normal opacity-0"
            value={dungeon}
            onChange={({ target }) => store.show(all[target.selectedIndex]?.site ?? dungeon)}
          >
            {all.map((one) => (
              <option key={one.dungeon} value={one.dungeon}>
                {one.words}
              </option>
            ))}
          </select>
        </>
      )}
    </span>
  );
}

/** Names the level that is shown. With several levels it is a list. */
export function LevelChoice({ level }: { level: Level }): ReactElement {
  const store = useStore();
  const world = useSelector((state) => state.world);
  const sites = sitesOf(world, level.dungeon);
  if (sites.length < 2) return <span>Map of level {level.depth}</span>;
  const options = sites.map(
    ({ site, depth }) =>
      [site, `Map of level ${depth}${partyBelow(world)?.site === site ? ' (party)' : ''}`] as const,
  );
  return (
    <Select
      bare
      label="Level shown"
      value={level.site}
      options={options}
      onChange={(site) => store.show(site)}
    />
  );
}
