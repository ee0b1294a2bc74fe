import type { ReactElement, ReactNode } from 'react';
import { isSameHex, keyOf, surveyOf, type Hex } from '../../engine/region';
import { capital, joined, listed, type View } from '../../game/core';
import { dungeonName, placeDungeon } from '../../game/dungeon';
import { goalHex, goalOf, isPartWay, putPartyIn, routeWords, TO_THE_WARDS } from '../../game/marsh';
import { outdoorsOf, underWay } from '../../game/party';
import { peopleAt } from '../../game/people';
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
import { isVillage } from '../../game/villages';
import { useScreen, useSelector, useStore } from '../../store/context';
import { showInBinder } from '../binder';
import { openMapAction, type Action } from '../frame';
import { PeopleList } from '../people';
import { Happenings, Heading, ResultActions } from '../result';
import { TRAVEL_THERE } from './actions';
import { PinCard } from './pin-card';
import { toggleWaypoint, usePlannedRoute } from './plan';
import { villageAction } from './village-action';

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

/** Offers to move each dungeon to a hex, the newest first. */
const dungeonPlacings = (view: View, hex: Hex): Action[] =>
  [...view.world.dungeon.levels]
    .filter(([site, { dungeon }]) => site === dungeon)
    .reverse()
    .map(([site]) => ({
      label: `Put ${dungeonName(view, site) ?? 'the dungeon'} here`,
      group: 'change',
      run: (store) => store.play(placeDungeon(site, hex)),
    }));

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
  const canGo = typeof route === 'object' && !isHere;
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
        {journey && canGo && (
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
        <PeopleList people={peopleAt(view, { hex })} />
        <Happenings entries={world.region.happened.get(keyOf(hex))} />
      </div>
      <ResultActions
        actions={[
          canGo && { ...TRAVEL_THERE, prominence: 'main' },
          ...pins.filter(isVillage).map((pin) => villageAction(view, pin)),
          canGo && {
            label: 'Waypoint',
            title: 'Go by this hex to the next one chosen',
            prominence: 'high',
            isOn: isWaypoint,
            run: () => toggleWaypoint(store, hex),
          },
          openMapAction(state, 'marsh'),
          isCity && {
            label: TO_THE_WARDS.label,
            prominence: 'high',
            run: () => store.play(TO_THE_WARDS.move),
          },
          isOnMap &&
            !isHere && {
              label: 'Put the party here',
              prominence: 'low',
              run: () => store.play(putPartyIn(hex)),
            },
          isOnMap && { label: 'Add a place', prominence: 'low', run: () => store.play(addPlace(hex)) },
          ...pins.map(({ id, page = id, name }): Action => ({
            label: `Open ${name || 'the place'} in the Binder`,
            group: 'screen',
            run: () => showInBinder(store, page),
          })),
          ...(isOnMap ? dungeonPlacings(view, hex) : []),
        ]}
      />
    </>
  );
}
