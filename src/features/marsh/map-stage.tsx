import { useEffect, useMemo, useRef, useState, type ReactElement, type ReactNode } from 'react';
import { isSameHex, underfoot, type Hex, type Route } from '../../engine/region';
import { lowerFirst } from '../../game/core';
import { findBearings, goalName, journeyStatus, routeWords } from '../../game/marsh';
import { lastJourney, outdoorsOf } from '../../game/party';
import { hexName, redraw, type MarshMap } from '../../game/region';
import { useScreen, useSelector, useStore } from '../../store/context';
import { Button } from '../../ui/button';
import { PanZoom, type PanZoomHandle } from '../../ui/pan-zoom';
import { TabStage, type Actions } from '../frame';
import { RefereesMarsh, windowPointOf } from '../region';
import { END_JOURNEY, HOME, REST_OF_DAY, TRAVEL_ON } from './actions';
import { BRUSHES, isLine, type BrushName } from './brushes';
import { printAndSaveActions, travelSwitches } from './map-actions';
import {
  chosenStops,
  showHex,
  toggleWaypoint,
  travel,
  useJourneyAhead,
  usePlannedRoute,
  useSelectedHex,
} from './plan';
import { Provisions } from './provisions';

const hexesOf = (legs: Route['legs']): Hex[] =>
  legs.flatMap(({ hex, crossing }) => (hex && !crossing ? [hex] : []));

const hexesAhead = (route: Route | string | undefined): Hex[] | undefined =>
  typeof route === 'object' ? hexesOf(route.legs.slice(underfoot(route).leg)) : undefined;

function Status({ route }: { route: Route | string | undefined }): ReactNode {
  const state = useSelector((all) => all);
  const { hex, believed } = outdoorsOf(state.world);
  const asking = useScreen('asking');
  if (asking) return <b className="text-accent">{asking.words}</b>;
  const [status, goal] = [journeyStatus(state), chosenStops(state).at(-1)];
  if (status) return status;
  if (goal && typeof route === 'object') return `To ${goalName(state, goal)}: ${routeWords(state, route)}`;
  if (!hex) return 'Choose a hex, and put the party there.';
  if (typeof route === 'string') return route;
  return believed
    ? `In ${hexName(hex)}; they think ${hexName(believed)}`
    : `In ${hexName(hex)}. Choose a hex to go to.`;
}

interface Props {
  map: MarshMap;
  isPainting: boolean;
  onPainting: (isPainting: boolean) => void;
  onReplace: () => void;
}

export function MapStage({ map, isPainting, onPainting, onReplace }: Props): ReactElement {
  const store = useStore();
  const state = useSelector((all) => all);
  const { world } = state;
  const [journey, { believed }] = [lastJourney(world), outdoorsOf(world)];
  const selected = useSelectedHex();
  const [waypoints, asking] = [useScreen('waypoints'), useScreen('asking')];
  const [underWay, planned] = [useJourneyAhead(), usePlannedRoute()];
  const route = underWay ?? planned;
  const [brush, setBrush] = useState<BrushName>('Forest');
  const lineEnd = useRef<Hex>(undefined);
  const view = useRef<PanZoomHandle>(null);
  const svg = useRef<SVGSVGElement>(null);
  const trail = useMemo(
    () => journey && hexesOf(journey.legs.slice(0, underfoot(journey).leg + 1)),
    [journey],
  );
  const ahead = useMemo(() => hexesAhead(route), [route]);
  useEffect(() => () => store.setScreen({ asking: undefined, waypoints: [] }), [store]);
  useEffect(() => {
    if (selected && svg.current) view.current?.reveal(windowPointOf(svg.current, selected));
  }, [selected]);

  function choose(hex: Hex, { shiftKey }: { shiftKey: boolean }): void {
    store.setScreen({ asking: undefined });
    if (asking) asking.take(hex);
    else if (shiftKey) toggleWaypoint(store, hex);
    else if (!underWay && isSameHex(hex, selected) && typeof route === 'object') void travel(store);
    else showHex(store, hex);
  }

  function stroke(dragged: Hex[]): void {
    const isClick = dragged.length === 1;
    const hexes = isClick && isLine(brush) && lineEnd.current ? [lineEnd.current, ...dragged] : dragged;
    // A second click on the end of a line finishes it.
    lineEnd.current = isClick && !isSameHex(lineEnd.current, dragged[0]) ? dragged[0] : undefined;
    const cityName = map.region.cityName ?? store.getState().library.sections.country?.city;
    void store.play(
      redraw(`a stroke of ${lowerFirst(brush)}`, (region) =>
        BRUSHES[brush](brush === 'City' ? { ...region, cityName } : region, hexes),
      ),
    );
  }

  const actions: Actions = [
    { ...TRAVEL_ON, prominence: 'main', isDisabled: typeof route !== 'object' },
    { ...HOME, prominence: 'high' },
    believed && { label: 'Find bearings', prominence: 'high', run: () => store.play(findBearings) },
    REST_OF_DAY,
    underWay && END_JOURNEY,
    ...travelSwitches(state),
    {
      label: 'Paint the map',
      title: 'Paint the ground, and draw rivers and roads',
      group: 'change',
      run: () => onPainting(true),
    },
    { label: 'Another map', group: 'change', run: onReplace },
    ...printAndSaveActions(map),
  ];
  return (
    <TabStage
      name="The marshes"
      title="Marsh map"
      status={isPainting ? 'Drag to paint. Each stroke is one undo.' : <Status route={route} />}
      actions={isPainting ? [{ label: 'Done', prominence: 'main', run: () => onPainting(false) }] : actions}
    >
      <PanZoom ref={view} mostZoom={20} className="bg-desk min-h-72 grow lg:min-h-0">
        <RefereesMarsh
          ref={svg}
          map={map}
          className="size-full"
          {...{ selected, waypoints, trail }}
          route={isPainting ? undefined : ahead}
          otherRoute={underWay && !isPainting ? hexesAhead(planned) : undefined}
          onHex={choose}
          onArrow={(value) => showHex(store, value)}
          onStroke={isPainting ? stroke : undefined}
        />
      </PanZoom>
      <div className="row border-rule gap-0 border-t px-2 py-0.5">
        {isPainting ? (
          (Object.keys(BRUSHES) as BrushName[]).map((name) => (
            <Button
              key={name}
              look="plain"
              title={name === 'Rub out' ? 'Takes rivers and roads away' : undefined}
              aria-pressed={name === brush}
              onClick={() => {
                lineEnd.current = undefined;
                setBrush(name);
              }}
            >
              {name}
            </Button>
          ))
        ) : (
          <Provisions />
        )}
      </div>
    </TabStage>
  );
}
