import type { ReactElement } from 'react';
import { hexName } from '../../display/trek';
import { capital, counted, joined } from '../../display/words';
import { labelOf } from '../../engine/region';
import { dungeonName, sitesOf } from '../../game/dungeon/level';
import { rolledPin } from '../../game/marsh/pins';
import { Button } from '../../ui/button';
import { History } from '../places/history';
import { SubjectLink } from '../places/subject-link';
import { Heading } from '../result/heading';
import { showStage } from '../stage/state';
import { select, useStore } from '../store';

/** A dungeon among the places: where it is, its levels, and what the party has done in it. */
export function DungeonResult({ dungeon }: { dungeon: string }): ReactElement {
  const view = useStore((state) => state.view);
  const { world } = view;
  const sites = sitesOf(world, dungeon);
  const [top] = sites;
  if (!top) return <Heading place="A dungeon" headline="Forgotten. Undo brings it back." />;
  const hex = rolledPin(view, dungeon)?.hex;
  return (
    <>
      <Heading
        place={joined(['A dungeon', counted(sites.length, 'level')], ' · ')}
        headline={dungeonName(view, dungeon) ?? world.levels.get(top.site)?.name ?? ''}
      />
      <div className="min-h-0 space-y-1.5 overflow-y-auto px-4">
        {hex && (
          <SubjectLink kind="hex" id={labelOf(hex)}>
            {capital(hexName(hex))}
          </SubjectLink>
        )}
        {!world.delves.has(dungeon) && <p className="font-serif">The party has not been in.</p>}
        <History entries={[top.site, ...(world.delves.get(dungeon) ?? [])]} />
      </div>
      <div className="row shrink-0 gap-1 px-4 py-1.5">
        {sites.map(({ site, depth }) => (
          <Button key={site} onClick={() => (select(site), showStage('dungeon'))}>
            Key of level {depth}
          </Button>
        ))}
      </div>
    </>
  );
}
