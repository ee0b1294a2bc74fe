import {
  useMemo,
  useState,
  type KeyboardEvent,
  type ReactElement,
  type Ref,
  type SyntheticEvent,
} from 'react';
import type { Direction, Plan } from '../../../engine/dungeon';
import type { RoomMarks } from '../../../game/dungeon';
import { layOutMap, MapMargins, type PaperUse } from '../../region';
import type { Furnishing } from './furniture';
import { INKS, type Look } from './inks';
import { legendOf } from './legend';
import { neighbourOf } from './neighbour';
import { centreOf, floorsOf, frameOf, outlineOf, UNIT } from './outline';
import { Numbers, RoomFace } from './room';
import { Contents, Doors, Walls } from './stonework';

export type MapRoom = RoomMarks & Furnishing;

export interface MapProps {
  /** The walls are redrawn only when this is a different object, so keep it stable between renders. */
  plan: Plan;
  /** `rooms[0]` is room 1. */
  rooms?: readonly (MapRoom | undefined)[];
  /** The index of the area that the party is in. */
  party?: number;
  selected?: number;
  look?: Look;
  /** This decides the map's size when its look is `paper`. */
  use?: PaperUse;
  /** The drawing's accessible name. */
  name: string;
  /** A title to draw above the map. */
  title?: string;
  legend?: boolean;
  /** The referee's own picture, drawn instead of the walls. Its size is in squares. */
  picture?: { href?: string; width: number; height: number };
  /** Enlarges a small plan further, so that it can be read from across a table. */
  isClose?: boolean;
  /** Makes each room a button. */
  onRoom?: (room: number) => void;
  /** Called when Enter is pressed on a room. Space calls `onRoom`, as a click does. */
  onEnter?: (room: number) => void;
  /** Called when an arrow key moves the focus to a room. */
  onArrow?: (room: number) => void;
  className?: string;
  ref?: Ref<SVGSVGElement>;
}

const ARROWS: Record<string, Direction> = {
  ArrowUp: 'north',
  ArrowRight: 'east',
  ArrowDown: 'south',
  ArrowLeft: 'west',
};
/** A printed room number is at least this many points, as far as its room has space. */
const NUMBER_POINTS = 7;
const PEN = {
  fill: 'none',
  strokeLinecap: 'round',
  strokeLinejoin: 'round',
  fontFamily: '"Source Serif 4 Variable", "Times New Roman", serif',
} as const;

const roomOf = ({ target }: SyntheticEvent): number =>
  Number((target as Element).closest('[data-room]')?.getAttribute('data-room'));

/**
 * Draws a dungeon level for the screen, for print or for a saved picture. It draws everything that it is
 * given, so remove secrets from the props of a players' map.
 */
export function DungeonMap(props: MapProps): ReactElement {
  const {
    plan,
    rooms = [],
    party,
    selected,
    look = 'screen',
    use = 'page',
    name,
    title,
    legend,
    picture,
    onRoom,
    onEnter = onRoom,
    onArrow,
    className,
    ref,
  } = props;
  const inks = INKS[look];
  const drawn = useMemo(() => frameOf(floorsOf(plan), props.isClose), [plan, props.isClose]);
  const frame = picture ? { x: 0, y: 0, w: picture.width * UNIT, h: picture.height * UNIT } : drawn;
  const numbered = useMemo(
    () => plan.areas.filter(({ room }) => room).sort((a, b) => (a.room ?? 0) - (b.room ?? 0)),
    [plan],
  );
  const [focused, setFocused] = useState<number>();
  const partyArea = plan.areas[party ?? -1];
  const tabStop = [focused, selected, partyArea?.room, numbered[0]?.room].find((room) =>
    numbered.some((area) => area.room === room),
  );
  const marksOf = (room = 0): MapRoom => rooms[room - 1] ?? {};

  const entries = legend
    ? legendOf(
        plan,
        numbered.map(({ room }) => marksOf(room)),
        inks,
        !picture,
      )
    : [];
  const paper = look === 'paper' ? use : undefined;
  const layout = layOutMap(
    { x: frame.x, y: frame.y, width: frame.w, height: frame.h },
    title,
    entries,
    paper,
  );
  const { sheet } = layout;
  const leastSize = paper && NUMBER_POINTS * layout.point;

  function onKeyDown(event: KeyboardEvent<SVGSVGElement>): void {
    const from = numbered.find(({ room }) => room === roomOf(event));
    const direction = ARROWS[event.key];
    if (!from?.room || event.altKey || event.ctrlKey || event.metaKey) return;
    if (direction) {
      const next = neighbourOf(plan, from, direction);
      event.currentTarget.querySelector<SVGElement>(`[data-room="${next}"]`)?.focus({ preventScroll: true });
      if (next) onArrow?.(next);
    } else if (event.key === 'Enter') onEnter?.(from.room);
    else if (event.key === ' ') onRoom?.(from.room);
    else return;
    event.preventDefault();
    event.stopPropagation();
  }

  const still = (
    <g aria-hidden pointerEvents="none">
      <rect {...sheet} fill={inks.rock} />
      {picture ? (
        <>
          <image href={picture.href} width={frame.w} height={frame.h} />
          <path
            d={numbered.map(outlineOf).join('')}
            fill={inks.floor}
            fillOpacity={0.85}
            stroke={inks.ink}
            strokeWidth={0.6}
          />
        </>
      ) : (
        <>
          <Walls plan={plan} inks={inks} />
          <Contents
            plan={plan}
            inks={inks}
            rooms={JSON.stringify(
              Array.from(rooms, (room) => room ?? {}),
              ['furniture', 'lone', 'flooded'],
            )}
          />
          <Doors plan={plan} inks={inks} />
        </>
      )}
      <MapMargins layout={layout} ink={inks.ink} />
      {onRoom && <Numbers areas={numbered} inks={inks} />}
    </g>
  );
  const changing = (
    <>
      {' '}
      {partyArea && !partyArea.room && (
        <circle cx={centreOf(partyArea).x} cy={centreOf(partyArea).y} r={4} fill={inks.accent} />
      )}
      <g onFocus={(event) => setFocused(roomOf(event))} onBlur={() => setFocused(undefined)}>
        {numbered.map((area) => {
          const { monster, treasure, trap, state, label } = marksOf(area.room);
          return (
            <RoomFace
              key={area.room}
              {...{ area, inks, monster, treasure, trap, state, label, leastSize }}
              hasParty={area === partyArea}
              isSelected={area.room === selected}
              tabIndex={onRoom && (area.room === tabStop ? 0 : -1)}
            />
          );
        })}
      </g>
    </>
  );
  const page = { ...PEN, viewBox: Object.values(sheet).join(' ') };
  if (!onRoom)
    return (
      <svg ref={ref} {...page} className={className} style={layout.style} role="img" aria-label={name}>
        {still}
        {changing}
      </svg>
    );
  // The fixed parts get their own SVG, so that the browser does not repaint them whenever the party moves.
  return (
    <div className={`relative ${className}`}>
      <svg {...page} aria-hidden className="absolute size-full will-change-[opacity] contain-strict">
        {still}
      </svg>
      <svg
        ref={ref}
        {...page}
        className="absolute size-full will-change-[opacity]"
        role="group"
        aria-label={name}
        onKeyDown={onKeyDown}
        onClick={(event) => roomOf(event) && onRoom(roomOf(event))}
      >
        {changing}
      </svg>
    </div>
  );
}
