import { useMemo, type ReactElement } from 'react';
import { paceOf, type Hex } from '../../engine/region';
import { holderOf } from '../../game/binder';
import type { View } from '../../game/core';
import { outdoorsOf } from '../../game/party';
import { seenMarsh, type SeenMarsh } from '../../game/players';
import { marshMapOf, partyHex, loosePins, type MarshMap } from '../../game/region';
import { useDeferredView, useSelector, useView, useWorld } from '../../store/context';
import type { PaperUse } from './drawing/margins';
import { RegionMap, type RegionMapProps } from './drawing/region-map';

type Shown = Omit<RegionMapProps, 'region' | 'name' | 'pins' | 'party' | 'believed'>;

/** Adds to the name of each place that a faction has taken. If there is none, it returns the same list. */
function withHolders<Place extends { id: string; name: string; page?: string }>(
  view: View,
  places: readonly Place[],
): readonly Place[] {
  const holders = places.map(({ id, page }) => holderOf(view, page ?? id)?.name);
  if (!holders.some(Boolean)) return places;
  return places.map((place, index) =>
    holders[index] ? { ...place, name: `${place.name} (${holders[index]})` } : place,
  );
}

export function RefereesMarsh({ map, ...shown }: Shown & { map: MarshMap }): ReactElement {
  const [view, world] = [useDeferredView(), useWorld()];
  const hexMiles = useSelector(({ library, settings }) => paceOf(library, settings).hexMiles);
  const pins = useMemo(() => withHolders(view, loosePins(view)), [view]);
  const region = useMemo(() => {
    const places = withHolders(view, map.region.places);
    return places === map.region.places ? map.region : { ...map.region, places: [...places] };
  }, [view, map.region]);
  const party = partyHex(map, world);
  return (
    <RegionMap
      name="The marsh map"
      region={region}
      {...{ pins, party, hexMiles }}
      believed={party && outdoorsOf(world).believed}
      {...shown}
    />
  );
}

export const PlayersMarsh = ({ seen, ...shown }: Shown & { seen: SeenMarsh }): ReactElement => (
  <RegionMap name="The marshes, as far as they are known" {...seen} {...shown} />
);

/** Draws the party's trail across the marsh, for the first page of a printed log. Where it is now is not marked. */
export function PaperMarsh({ trail, use }: { trail: Hex[]; use: PaperUse }): ReactElement | undefined {
  const [view, map] = [useView(), useSelector(marshMapOf)];
  const seen = map && { ...seenMarsh(view, map), party: undefined };
  return seen && <PlayersMarsh {...{ seen, trail, use }} look="paper" legend />;
}
