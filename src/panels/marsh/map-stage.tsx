import { useEffect, useMemo, useRef, useState, type ReactElement, type ReactNode } from 'react';
import { hexName } from '../../display/trek';
import { capital, lowerFirst } from '../../display/words';
import { isSameHex, underfoot, type Hex, type Route } from '../../engine/region';
import { findBearings } from '../../game/marsh/journeys';
import type { MarshMap } from '../../game/marsh/map';
import { redraw } from '../../game/marsh/mapping';
import { windowPointOf } from '../../screen/marsh/drawing/geometry';
import { RefereesMarsh } from '../../screen/marsh/marsh-map';
import {
  routeWords,
  showHex,
  toggleWaypoint,
  travel,
  usePlannedRoute,
  usePlanning,
  useSelectedHex,
} from '../../screen/marsh/plan';
import { getState, play, useStore, useWorld } from '../../screen/store';
import { Button } from '../../ui/button';
import { PanZoom, type View } from '../../ui/pan-zoom';
import { PlaceStage } from '../place';
import { HOME, REST_OF_DAY } from './actions';
import { BRUSHES, isLine, type BrushName } from './brushes';
import { MapFoot } from './map-foot';

const hexesOf = (legs: Route['legs']): Hex[] =>
  legs.flatMap(({ hex, crossing }) => (hex && !crossing ? [hex] : []));

function Status({ route }: { route: Route | string | undefined }): ReactNode {
  const state = useStore((all) => all);
  const { hex, believed } = state.world;
  const { asking } = usePlanning();
  if (asking) return <b className="text-accent">{asking.words}</b>;
  if (typeof route === 'object') return capital(routeWords(state, route));
  if (!hex) return 'Choose a hex, and put the party there.';
  return believed
    ? `In ${hexName(hex)}; they think ${hexName(believed)}`
    : (route ?? `In ${hexName(hex)}. Choose a hex to go to.`);
}

interface Props {
  map: MarshMap;
  isPainting: boolean;
  onPainting: (isPainting: boolean) => void;
  onReplace: () => void;
}

export function MapStage({ map, isPainting, onPainting, onReplace }: Props): ReactElement {
  const { journey, believed } = useWorld();
  const selected = useSelectedHex();
  const { waypoints, asking } = usePlanning();
  const route = usePlannedRoute();
  const [brush, setBrush] = useState<BrushName>('Forest');
  const lineEnd = useRef<Hex>(undefined);
  const view = useRef<View>(null);
  const svg = useRef<SVGSVGElement>(null);
  const trail = useMemo(
    () => journey && hexesOf(journey.legs.slice(0, underfoot(journey).leg + 1)),
    [journey],
  );
  const ahead = useMemo(
    () => (typeof route === 'object' ? hexesOf(route.legs.slice(underfoot(route).leg)) : undefined),
    [route],
  );
  useEffect(() => () => usePlanning.setState({ asking: undefined, waypoints: [] }), []);
  useEffect(() => {
    if (selected && svg.current) view.current?.reveal(windowPointOf(svg.current, selected));
  }, [selected]);

  function choose(hex: Hex, { shiftKey }: { shiftKey: boolean }): void {
    usePlanning.setState({ asking: undefined });
    if (asking) asking.take(hex);
    else if (shiftKey) toggleWaypoint(hex);
    else if (isSameHex(hex, selected) && typeof route === 'object') void travel();
    else showHex(hex);
  }

  function stroke(dragged: Hex[]): void {
    const isClick = dragged.length === 1;
    const hexes = isClick && isLine(brush) && lineEnd.current ? [lineEnd.current, ...dragged] : dragged;
    // A second click on its end finishes a line.
    lineEnd.current = isClick && !isSameHex(lineEnd.current, dragged[0]) ? dragged[0] : undefined;
    const cityName = map.region.cityName ?? getState().library.sections.country?.city;
    void play(
      redraw(`a stroke of ${lowerFirst(brush)}`, (region) =>
        BRUSHES[brush](brush === 'City' ? { ...region, cityName } : region, hexes),
      ),
    );
  }

  const travelling = (
    <>
      {believed && <Button onClick={() => play(findBearings)}>Find bearings</Button>}
      <Button
        data-once
        look="main"
        title="Until an encounter or arrival"
        disabled={typeof route !== 'object'}
        onClick={travel}
      >
        Travel on
      </Button>
    </>
  );
  const painter = {
    label: isPainting ? 'Done' : 'Paint',
    title: 'Paint the ground, and draw rivers and roads',
    run: () => onPainting(!isPainting),
  };
  return (
    <PlaceStage
      place={{ name: 'The marshes', actions: isPainting ? [painter] : [REST_OF_DAY, HOME, painter] }}
      status={isPainting ? 'Drag to paint. Each stroke is one undo.' : <Status route={route} />}
      bar={!isPainting && travelling}
    >
      <PanZoom ref={view} mostZoom={20} className="bg-desk min-h-72 grow lg:min-h-0">
        <RefereesMarsh
          ref={svg}
          map={map}
          className="size-full"
          {...{ selected, waypoints, trail }}
          route={isPainting ? undefined : ahead}
          onHex={choose}
          onArrow={showHex}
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
          <MapFoot map={map} onReplace={onReplace} />
        )}
      </div>
    </PlaceStage>
  );
}
