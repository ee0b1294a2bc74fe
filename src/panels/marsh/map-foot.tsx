import type { ReactElement } from 'react';
import type { MarshMap } from '../../game/marsh/map';
import { pinsOf } from '../../game/marsh/pins';
import { seenMarsh } from '../../game/marsh/seen';
import { endJourney, underWay } from '../../game/moves/marsh';
import { changeSettings } from '../../game/moves/party';
import { writeRegion } from '../../import/region/write-region';
import { openDialog } from '../../screen/dialogs';
import { PlayersMarsh, RefereesMarsh } from '../../screen/marsh/marsh-map';
import { BY_BOAT } from '../../screen/marsh/plan';
import { marshSheet } from '../../screen/marsh/sheet';
import { SaveMap } from '../../screen/stage/save-map';
import { getState, play, useCampaign, usePref, useStore } from '../../screen/store';
import { Button } from '../../ui/button';
import { download } from '../../ui/files';
import { Provisions } from './provisions';

/** Rolled places go with it, as plain places. */
function saveText(map: MarshMap): void {
  const rolled = pinsOf(getState().view, map).filter((pin) => pin.rolled);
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
  const [byBoat, setByBoat] = usePref<boolean>(BY_BOAT, false);
  const { getsLost = false } = useCampaign();
  const isUnderWay = useStore(({ world }) => underWay(world) !== undefined);
  const picture = { look: 'picture', legend: true, title: 'The marshes' } as const;
  return (
    <>
      <Button look="small plain" onClick={() => openDialog({ name: 'preview', sheet: marshSheet })}>
        On paper
      </Button>
      <SaveMap
        name="The marshes"
        referee={() => <RefereesMarsh map={map} {...picture} />}
        players={() => <PlayersMarsh seen={seenMarsh(getState().view, map)} {...picture} />}
      >
        <Button look="plain" onClick={() => saveText(map)}>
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
        onClick={() => play(changeSettings('getting lost', { getsLost: !getsLost }))}
      >
        Getting lost
      </Button>
      {isUnderWay && (
        <Button look="small plain" onClick={() => play(endJourney)}>
          End journey
        </Button>
      )}
      <Provisions />
    </>
  );
}
