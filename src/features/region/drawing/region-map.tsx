import {
  useImperativeHandle,
  useMemo,
  useRef,
  type KeyboardEvent,
  type MouseEvent,
  type PointerEvent,
  type ReactElement,
  type Ref,
} from 'react';
import { isSameHex, surveyOf, type Hex, type Region } from '../../../engine/region';
import { frameOf, hexUnder, outermostOf } from './geometry';
import { Ground } from './ground';
import { HexNumbers } from './hex-numbers';
import { INKS, type Look } from './inks';
import { At, Journey, Selection } from './journey';
import { legendOf } from './legend';
import { layOutMap, MapMargins, type PaperUse } from './margins';
import { makeWay, Marks, placeMarks, type Mark, type Pin } from './marks';
import { Stroke } from './stroke';
import { BelievedSymbol, PartySymbol } from './symbols';

export interface RegionMapProps {
  /** The terrain is redrawn only when `hexes`, `rivers` or `roads` is a different array. */
  region: Region;
  /** The drawing's accessible name. */
  name: string;
  /** A title to draw above the map. */
  title?: string;
  pins?: readonly Pin[];
  party?: Hex;
  /** Where a lost party thinks it is. */
  believed?: Hex;
  /** `trail` is the path travelled so far, and `route` is the path ahead. */
  trail?: readonly Hex[];
  route?: readonly Hex[];
  /** This is a way that the party could take instead. It is drawn faintly. */
  otherRoute?: readonly Hex[];
  waypoints?: readonly Hex[];
  selected?: Hex;
  look?: Look;
  /** This decides the map's size when its look is `paper`. */
  use?: PaperUse;
  legend?: boolean;
  /** Enlarges a small region further, so that it can be read from across a table. */
  isClose?: boolean;
  /** The miles across a hex. If it is given, the legend shows a scale. */
  hexMiles?: number;
  /** Called for a click on a hex or a mark, or for Enter on the selected hex. */
  onHex?: (hex: Hex, keys: { shiftKey: boolean }) => void;
  /** Called with the hex that an arrow key should select. */
  onArrow?: (hex: Hex) => void;
  /** If given, a drag paints instead of panning. This gets the dragged hexes, and replaces `onHex`. */
  onStroke?: (hexes: Hex[]) => void;
  className?: string;
  ref?: Ref<SVGSVGElement>;
}

const ARROWS: Record<string, Hex> = {
  ArrowUp: [0, -1],
  ArrowRight: [1, 0],
  ArrowDown: [0, 1],
  ArrowLeft: [-1, 0],
};
/** On a map wider than this, symbols and names grow, so that they can still be found. */
const USUAL_WIDTH = 720;
/** On paper, each unit of a symbol or a name is this many points, whatever the map's size. */
const PRINTED_POINTS = 0.72;
const NO_PINS: Pin[] = [];

/** Sets `will-change` during a drag for smooth panning. Left on, it would blur the map when zooming. */
function slideWhole({ currentTarget, buttons }: PointerEvent<SVGSVGElement>): void {
  currentTarget.style.willChange = buttons ? 'transform' : '';
}

/**
 * Draws a region for the screen, for print or for a saved picture. It draws everything that it is given, so
 * remove secrets from the props of a players' map.
 */
export function RegionMap(props: RegionMapProps): ReactElement {
  const { region, name, title, pins = NO_PINS, party, believed, trail, route, waypoints, selected } = props;
  const { look = 'screen', use = 'page', legend, onHex, onArrow, onStroke, className = '', ref } = props;
  const { hexes, rivers, roads, city, cityName = '', places } = region;
  const inks = INKS[look];
  const svg = useRef<SVGSVGElement>(null);
  useImperativeHandle(ref, () => svg.current as SVGSVGElement, []);

  // Each move makes new arrays of the same places, so they are compared by what is drawn of them.
  const drawn = useMemo(
    () =>
      JSON.stringify(
        [
          ...(city ? [{ hex: city, kind: 'city' as const, name: cityName }] : []),
          ...pins.map((pin) => ({ ...pin, isPin: true })),
          ...places,
        ] satisfies Mark[],
        ['hex', 'kind', 'name', 'isHearsay', 'isPin'],
      ),
    [city, cityName, places, pins],
  );
  const marks = useMemo(() => JSON.parse(drawn) as Mark[], [drawn]);
  const ground = useMemo(() => hexes.map(({ x, y }): Hex => [x, y]), [hexes]);
  const outermost = useMemo(() => outermostOf(ground), [ground]);
  const { x, y, width, height } = frameOf(
    [...outermost, ...marks.map(({ hex }) => hex), ...(party ? [party] : [])],
    props.isClose,
  );
  const frame = useMemo(() => ({ x, y, width, height }), [x, y, width, height]);
  const isPaper = look === 'paper';
  const layout = layOutMap(
    frame,
    title,
    legend ? legendOf(props, marks, inks) : [],
    isPaper ? use : undefined,
  );
  const { sheet, point } = layout;
  const scale = isPaper
    ? PRINTED_POINTS * point
    : Math.max(1, (Math.max(width, height * 1.3) / USUAL_WIDTH) ** 0.6);
  const atRest = useMemo(() => placeMarks(marks, frame, scale), [marks, frame, scale]);
  const { placed, covered } = useMemo(
    () => makeWay(atRest, frame, scale, { party, believed, trail, waypoints }),
    [atRest, frame, scale, party, believed, trail, waypoints],
  );

  const isMarked = (hex: Hex): boolean => marks.some((mark) => isSameHex(mark.hex, hex));
  const isShown = (hex: Hex): boolean => surveyOf(region).groundAt(hex) !== undefined || isMarked(hex);

  function onClick(event: MouseEvent<SVGSVGElement>): void {
    const hex = hexUnder(event.currentTarget, event);
    if (isShown(hex)) onHex?.(hex, { shiftKey: event.shiftKey });
  }

  function onKeyDown(event: KeyboardEvent): void {
    const [from, arrow] = [selected ?? party ?? city ?? ground[0], ARROWS[event.key]];
    if (!from || event.altKey || event.ctrlKey || event.metaKey) return;
    if (arrow && onArrow) {
      // Move to the nearest hex in that direction, skipping any holes in the map.
      const ahead = ground.filter((hex) =>
        hex.every((part, axis) => Math.sign(part - (from[axis] ?? 0)) === arrow[axis]),
      );
      const away = ([column, row]: Hex): number => Math.abs(column - from[0]) + Math.abs(row - from[1]);
      onArrow(ahead.sort((a, b) => away(a) - away(b))[0] ?? from);
    } else if (event.key !== 'Enter') return;
    else if (onStroke) onStroke([from]);
    else onHex?.(from, { shiftKey: event.shiftKey });
    event.preventDefault();
    event.stopPropagation();
  }

  const isWorked = Boolean(onHex ?? onArrow ?? onStroke);
  return (
    <svg
      ref={svg}
      viewBox={Object.values(sheet).join(' ')}
      className={`select-none not-focus-visible:outline-none ${onStroke ? 'panzoom-exclude cursor-crosshair touch-none' : ''} ${className}`}
      style={layout.style}
      role={isWorked ? 'application' : 'img'}
      aria-label={name}
      fill="none"
      strokeLinecap="round"
      strokeLinejoin="round"
      textRendering="geometricPrecision"
      fontFamily='"Source Serif 4 Variable", "Times New Roman", serif'
      {...(!onStroke && { onPointerMove: slideWhole, onPointerUp: slideWhole })}
      {...(isWorked && { tabIndex: 0, onKeyDown, onClick: onStroke ? undefined : onClick })}
    >
      <g aria-hidden pointerEvents="none">
        <rect {...sheet} fill={inks.desk} />
        <Ground {...{ hexes, rivers, roads, inks }} />
        <HexNumbers {...{ hexes, covered, inks }} point={isPaper ? point : undefined} />
        {selected && <Selection hex={selected} {...{ scale, inks }} />}
        {props.otherRoute && (
          <g opacity={0.35}>
            <Journey route={props.otherRoute} {...{ scale, inks }} />
          </g>
        )}
        <Journey {...{ trail, route, waypoints, scale, inks }} />
        {party && (
          <At hex={party} scale={scale}>
            <PartySymbol isOnPlace={isMarked(party)} inks={inks} />
          </At>
        )}
        <Marks {...{ placed, scale, inks }} />
        {believed && !isSameHex(believed, party) && (
          <At hex={believed} scale={scale}>
            <BelievedSymbol inks={inks} />
          </At>
        )}
        {onStroke && <Stroke {...{ svg, frame, inks, onStroke }} />}
        <MapMargins layout={layout} ink={inks.ink} />
      </g>
    </svg>
  );
}
