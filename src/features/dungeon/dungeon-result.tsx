import type { ReactElement } from 'react';
import { capital, counted, joined } from '../../game/core';
import { dungeonName, sitesOf } from '../../game/dungeon';
import { hexName, rolledPin } from '../../game/region';
import { useStore, useView } from '../../store/context';
import { SelectionLink, showTab } from '../frame';
import { Happenings, Heading, ResultActions } from '../result';

/** Shows a dungeon in the result area: where it is, its levels, and what the party has done in it. */
export function DungeonResult({ id: dungeon }: { id: string }): ReactElement {
  const store = useStore();
  const view = useView();
  const { world } = view;
  const sites = sitesOf(world, dungeon);
  const [top] = sites;
  if (!top) return <Heading place="A dungeon" headline="Forgotten. Undo brings it back." />;
  const hex = rolledPin(view, dungeon)?.hex;
  return (
    <>
      <Heading
        place={joined(['A dungeon', counted(sites.length, 'level')], ' · ')}
        headline={dungeonName(view, dungeon) ?? world.dungeon.levels.get(top.site)?.name ?? ''}
      />
      <div className="min-h-0 space-y-1.5 overflow-y-auto px-4">
        {hex && <SelectionLink to={{ kind: 'hex', hex }}>{capital(hexName(hex))}</SelectionLink>}
        {!world.dungeon.delves.has(dungeon) && <p className="font-serif">The party has not been in.</p>}
        <Happenings entries={[top.site, ...(world.dungeon.delves.get(dungeon) ?? [])]} />
      </div>
      <ResultActions
        actions={sites.map(({ site, depth }) => ({
          label: `Key of level ${depth}`,
          prominence: 'high',
          run: () => (store.show(site), showTab(store, 'dungeon')),
        }))}
      />
    </>
  );
}
