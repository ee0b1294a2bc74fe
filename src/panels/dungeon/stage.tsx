import { useEffect, useState, type ReactElement } from 'react';
import { roomPath } from '../../display/level';
import { partyBelow, type Level } from '../../game/dungeon/level';
import { walkTo } from '../../game/dungeon/walk';
import { LevelMap } from '../../screen/dungeon/level-map';
import { useLevel } from '../../screen/dungeon/use-level';
import { getPref, getState, play, select, setPref, useStore } from '../../screen/store';
import { PanZoom } from '../../ui/pan-zoom';
import { Page, PlaceStage } from '../place';
import { DELVE_ACTIONS, DUNGEON_ACTIONS } from './actions';
import { DungeonChoice, Levels } from './choice';
import { Foot } from './foot';
import { lastSitePref, roomInView, siteInView } from './in-view';
import { Numbering } from './numbering';
import type { OwnPicture } from './own-map';
import { DelveStatus } from './status';

function Floor({ level }: { level: Level }): ReactElement {
  const { site } = level;
  const selected = useStore((state) => {
    const shown = roomInView(state);
    return shown?.site === site ? shown.room : undefined;
  });
  const read = (room: number): void => select(site, roomPath(room));
  const go = (room: number): unknown => play(walkTo(site, room));
  return (
    <PanZoom key={site} className="bg-desk min-h-72 grow lg:min-h-0">
      <LevelMap
        level={level}
        className="size-full"
        selected={selected}
        onRoom={(room) => (room === selected ? go : read)(room)}
        onEnter={go}
        onArrow={read}
      />
    </PanZoom>
  );
}

export function DungeonStage(): ReactElement {
  const site = useStore(siteInView);
  const level = useLevel(site);
  const isBelow = useStore(({ world }) => partyBelow(world) !== undefined);
  const [picture, setPicture] = useState<OwnPicture>();
  useEffect(() => {
    const pref = lastSitePref(getState());
    if (site && getPref<string>(pref, '') !== site) setPref(pref, site);
  }, [site]);
  if (picture) return <Numbering picture={picture} onClose={() => setPicture(undefined)} />;
  return (
    <PlaceStage
      place={{ name: 'Map', actions: [...DUNGEON_ACTIONS, ...(isBelow ? DELVE_ACTIONS : [])] }}
      title={level ? <DungeonChoice level={level} /> : 'Below ground'}
      status={level && <Levels level={level} />}
    >
      {level ? (
        <Floor level={level} />
      ) : (
        <Page>
          {!site && (
            <p className="hint">
              Roll gives a dungeon with a map. Or open a map of your own, and it will be stocked.
            </p>
          )}
        </Page>
      )}
      <div className="row border-rule gap-0 border-t px-2 py-0.5">
        <Foot level={level} onPicture={setPicture} />
        <DelveStatus />
      </div>
    </PlaceStage>
  );
}
