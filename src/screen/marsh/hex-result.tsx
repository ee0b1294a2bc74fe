import type { ReactElement, ReactNode } from 'react';
import { groundName } from '../../display/marsh';
import { hexName } from '../../display/trek';
import { capital, joined, listed } from '../../display/words';
import { isSameHex, keyOf, surveyOf, type Hex } from '../../engine/region';
import { dungeonName } from '../../game/dungeon/level';
import { TO_THE_WARDS } from '../../game/marsh/arriving';
import { putPartyIn } from '../../game/marsh/journeys';
import { groundIn, marshMapOf, type MarshMap } from '../../game/marsh/map';
import { addPlace, placeDungeon } from '../../game/marsh/mapping';
import { cityName, pinsIn } from '../../game/marsh/pins';
import { Button } from '../../ui/button';
import { Select } from '../../ui/fields';
import { History } from '../places/history';
import { Heading } from '../result/heading';
import { play, useStore } from '../store';
import { PinCard } from './pin-card';
import { routeWords, toggleWaypoint, travel, usePlannedRoute, usePlanning } from './plan';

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
  const view = useStore((state) => state.view);
  const dungeons = [...view.world.levels].filter(([site, { dungeon }]) => site === dungeon).reverse();
  return (
    dungeons.length > 0 && (
      <Select
        bare
        label="Put a dungeon here"
        className="w-28"
        value=""
        options={[
          ['', 'A dungeon…'],
          ...dungeons.map(([site]) => [site, dungeonName(view, site) ?? ''] as const),
        ]}
        onChange={(site) => site && play(placeDungeon(site, hex))}
      />
    )
  );
}

/** What is in a hex, the way there, and what has happened there. */
export function HexResult({ hex }: { hex: Hex }): ReactNode {
  const state = useStore((all) => all);
  const { world, view } = state;
  const route = usePlannedRoute();
  const isWaypoint = usePlanning(({ waypoints }) => waypoints.some((other) => isSameHex(other, hex)));
  const map = marshMapOf(state);
  if (!map) return undefined;
  const pins = pinsIn(view, map, hex);
  const [isCity, isHere] = [isSameHex(map.region.city, hex), isSameHex(world.hex, hex)];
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
        {isHere && <p className="font-serif">The party is here.</p>}
        {pins.map((pin) => (
          <PinCard key={pin.id} pin={pin} isHere={isHere} />
        ))}
        <History entries={world.happened.get(keyOf(hex))} />
      </div>
      <div className="row shrink-0 gap-1 px-4 py-1.5">
        {typeof route === 'object' && !isHere && (
          <>
            <Button data-once look="main" onClick={travel}>
              Travel there
            </Button>
            <Button
              aria-pressed={isWaypoint}
              title="Go by this hex to the next one chosen"
              onClick={() => toggleWaypoint(hex)}
            >
              Waypoint
            </Button>
          </>
        )}
        {isCity && <Button onClick={() => play(TO_THE_WARDS.move)}>{TO_THE_WARDS.label}</Button>}
        {isOnMap && !isHere && (
          <Button data-once onClick={() => play(putPartyIn(hex))}>
            Put the party here
          </Button>
        )}
        {isOnMap && (
          <>
            <Button data-once onClick={() => play(addPlace(hex))}>
              Add a place
            </Button>
            <DungeonPlacer hex={hex} />
          </>
        )}
      </div>
    </>
  );
}
