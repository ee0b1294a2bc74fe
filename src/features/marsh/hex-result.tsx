import type { ReactElement, ReactNode } from 'react';
import { isSameHex, keyOf, surveyOf, type Hex } from '../../engine/region';
import { capital, joined, listed } from '../../game/core';
import { dungeonName, placeDungeon } from '../../game/dungeon';
import { goalHex, goalOf, isPartWay, putPartyIn, routeWords, TO_THE_WARDS } from '../../game/marsh';
import { outdoorsOf, underWay } from '../../game/party';
import {
  addPlace,
  cityName,
  groundIn,
  groundName,
  hexName,
  marshMapOf,
  pinsIn,
  whereIsParty,
  type MarshMap,
} from '../../game/region';
import { useScreen, useSelector, useStore, useView } from '../../store/context';
import { Button } from '../../ui/button';
import { Select } from '../../ui/fields';
import { Happenings, Heading } from '../result';
import { PinCard } from './pin-card';
import { toggleWaypoint, travelToChosen, usePlannedRoute } from './plan';

function groundWords({ region }: MarshMap, hex: Hex): string {
  const survey = surveyOf(region);
  const ground = survey.groundAt(hex);
  const features = listed([
    survey.has('rivers', hex) && 'a river',
    ground?.lake && 'a lake',
    survey.has('roads', hex) && 'a road',
  ]);
  return ground ? joined([groundName(ground), features && `with ${features}`]) : 'Off the map';
}

function DungeonPlacer({ hex }: { hex: Hex }): ReactNode {
  const store = useStore();
  const view = useView();
  const dungeons = [...view.world.dungeon.levels].filter(([site, { dungeon }]) => site === dungeon).reverse();
  return (
    dungeons.length > 0 && (
      <Select<string>
        bare
        label="Put a dungeon here"
        className="w-28"
        value=""
        options={[
          ['', 'A dungeon…'],
          ...dungeons.map(([site]) => [site, dungeonName(view, site) ?? ''] as const),
        ]}
        onChange={(site) => site && store.play(placeDungeon(site, hex))}
      />
    )
  );
}

/** Shows what is in a hex, the route to it, and what has happened there. */
export function HexResult({ hex }: { hex: Hex }): ReactNode {
  const store = useStore();
  const state = useSelector((all) => all);
  const { world, view } = state;
  const waypoints = useScreen('waypoints') ?? [];
  const isWaypoint = waypoints.some((other) => isSameHex(other, hex));
  const route = usePlannedRoute();
  const journey = underWay(world);
  const map = marshMapOf(state);
  if (!map) return undefined;
  const pins = pinsIn(view, map, hex);
  const [isCity, isHere] = [
    isSameHex(map.region.city, hex),
    !('outdoors' in whereIsParty(view)) && isSameHex(outdoorsOf(world).hex, hex),
  ];
  const names = listed([isCity && cityName(map), ...pins.map(({ name }) => name)]);
  const ground = groundWords(map, hex);
  const isOnMap = groundIn(map.region, hex) !== undefined;
  const way: ReactElement | undefined =
    route && !isHere ? (
      <p className="font-serif">
        {typeof route === 'string' ? route : `${capital(routeWords(state, route))}.`}
      </p>
    ) : undefined;
  return (
    <>
      <Heading place={joined([capital(hexName(hex)), names && ground], ' · ')} headline={names || ground} />
      <div className="min-h-0 space-y-1.5 overflow-y-auto px-4">
        {way}
        {journey && typeof route === 'object' && !isHere && (
          <p className="hint">
            {isSameHex(goalHex(state), hex)
              ? 'The party is on its way here.'
              : `Travel there gives up the journey to ${goalOf(state, journey)}.`}
          </p>
        )}
        {isHere && (
          <p className="font-serif">
            The party is {isPartWay(world) ? 'part of the way into this hex' : 'here'}.
          </p>
        )}
        {pins.map((pin) => (
          <PinCard key={pin.id} pin={pin} isHere={isHere} />
        ))}
        <Happenings entries={world.region.happened.get(keyOf(hex))} />
      </div>
      <div className="row shrink-0 gap-1 px-4 py-1.5">
        {typeof route === 'object' && !isHere && (
          <>
            <Button look="main" onClick={() => travelToChosen(store)}>
              Travel there
            </Button>
            <Button
              aria-pressed={isWaypoint}
              title="Go by this hex to the next one chosen"
              onClick={() => toggleWaypoint(store, hex)}
            >
              Waypoint
            </Button>
          </>
        )}
        {isCity && <Button onClick={() => store.play(TO_THE_WARDS.move)}>{TO_THE_WARDS.label}</Button>}
        {isOnMap && !isHere && (
          <Button onClick={() => store.play(putPartyIn(hex))}>Put the party here</Button>
        )}
        {isOnMap && (
          <>
            <Button onClick={() => store.play(addPlace(hex))}>Add a place</Button>
            <DungeonPlacer hex={hex} />
          </>
        )}
      </div>
    </>
  );
}
