import type { ReactElement } from 'react';
import { changeSettings } from '../../game/core';
import { endJourney } from '../../game/marsh';
import { underWay } from '../../game/party';
import { seenMarsh } from '../../game/players';
import { pinsOf, type MarshMap } from '../../game/region';
import { writeRegion } from '../../import/region/write-region';
import { useCampaign, usePref, useSelector, useStore } from '../../store/context';
import type { Store } from '../../store/store';
import { Button } from '../../ui/button';
import { download } from '../../ui/files';
import { openDialog, SaveMap } from '../frame';
import { PlayersMarsh, RefereesMarsh } from '../region';
import { BY_BOAT } from './plan';
import { Provisions } from './provisions';
import { marshSheet } from './sheet';

/** Saves the map as a Text Mapper file. Rolled places are included as ordinary places. */
function saveText(store: Store, map: MarshMap): void {
  const rolled = pinsOf(store.getState().view, map).filter((pin) => pin.rolled);
  const places = rolled.map(({ id, hex, name, note, kind }) => ({
    id,
    hex,
    name,
    note,
    kind: kind === 'village' ? kind : ('other' as const),
  }));
  download('The marshes.txt', writeRegion({ ...map.region, places: [...map.region.places, ...places] }));
}

export function MapFoot({ map, onReplace }: { map: MarshMap; onReplace: () => void }): ReactElement {
  const store = useStore();
  const [byBoat, setByBoat] = usePref<boolean>(BY_BOAT, false);
  const { getsLost = false } = useCampaign();
  const isUnderWay = useSelector(({ world }) => underWay(world) !== undefined);
  const picture = { look: 'picture', legend: true, title: 'The marshes' } as const;
  return (
    <>
      <Button look="small plain" onClick={() => openDialog(store, { name: 'preview', sheet: marshSheet })}>
        On paper
      </Button>
      <SaveMap
        name="The marshes"
        referee={() => <RefereesMarsh map={map} {...picture} />}
        players={() => <PlayersMarsh seen={seenMarsh(store.getState().view, map)} {...picture} />}
      >
        <Button look="plain" onClick={() => saveText(store, map)}>
          As a Text Mapper file
        </Button>
      </SaveMap>
      <Button look="small plain" onClick={onReplace}>
        Another map
      </Button>
      <Button
        look="small plain"
        title="Routes may use the sea, lakes and rivers"
        aria-pressed={byBoat}
        onClick={() => setByBoat(!byBoat)}
      >
        By boat
      </Button>
      <Button
        look="small plain"
        data-once
        title="Check each morning whether the party loses its way"
        aria-pressed={getsLost}
        onClick={() => store.play(changeSettings('getting lost', { getsLost: !getsLost }))}
      >
        Getting lost
      </Button>
      {isUnderWay && (
        <Button look="small plain" onClick={() => store.play(endJourney)}>
          End journey
        </Button>
      )}
      <Provisions />
    </>
  );
}
