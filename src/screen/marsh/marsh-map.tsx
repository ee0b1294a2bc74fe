import { useMemo, type ReactElement } from 'react';
import { paceOf, type Hex } from '../../engine/region';
import { marshMapOf, partyHex, type MarshMap } from '../../game/marsh/map';
import { pinsOf } from '../../game/marsh/pins';
import { seenMarsh, type SeenMarsh } from '../../game/marsh/seen';
import { useStore } from '../store';
import { RegionMap, type RegionMapProps } from './drawing/region-map';

type Shown = Omit<RegionMapProps, 'region' | 'name' | 'pins' | 'party' | 'believed'>;

export function RefereesMarsh({ map, ...shown }: Shown & { map: MarshMap }): ReactElement {
  const view = useStore((state) => state.view);
  const hexMiles = useStore(({ library, settings }) => paceOf(library, settings).hexMiles);
  const pins = useMemo(
    () =>
      pinsOf(view, map).flatMap(({ id, hex, name, rolled }) =>
        rolled ? { id, hex, name, kind: rolled.kind } : [],
      ),
    [view, map],
  );
  const party = partyHex(map, view.world);
  return (
    <RegionMap
      name="The marsh map"
      region={map.region}
      {...{ pins, party, hexMiles }}
      believed={party && view.world.believed}
      {...shown}
    />
  );
}

export const PlayersMarsh = ({ seen, ...shown }: Shown & { seen: SeenMarsh }): ReactElement => (
  <RegionMap name="The marshes, as far as they are known" {...seen} {...shown} />
);

/** Where the party went, for the first page of a log. */
export function PaperMarsh({ trail }: { trail: Hex[] }): ReactElement | undefined {
  const [view, map] = [useStore((state) => state.view), useStore(marshMapOf)];
  return map && <PlayersMarsh seen={seenMarsh(view, map)} trail={trail} look="paper" />;
}
