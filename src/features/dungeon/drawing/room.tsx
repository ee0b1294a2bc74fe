import { memo, type ReactElement } from 'react';
import type { Area, Square } from '../../../engine/dungeon';
import type { RoomMarks } from '../../../game/dungeon';
import type { Inks } from './inks';
import { centreOf, outlineOf } from './outline';
import { MarkSymbol, type Mark } from './symbols';

interface Props extends RoomMarks {
  area: Area;
  inks: Inks;
  hasParty: boolean;
  isSelected: boolean;
  /** If this is given, the room is a button. */
  tabIndex?: number;
}

const MARKS_APART = 6.6;

/** Returns where a room's number goes. In a shallow room it is raised to leave space for the marks. */
function middleOf(area: Area): Square {
  const { x, y } = centreOf(area);
  return { x, y: y - (area.h < 3 ? 3 : 0) };
}

function RoomNumber({ area, fill, size = 10 }: { area: Area; fill: string; size?: number }): ReactElement {
  const { x, y } = middleOf(area);
  return (
    <text x={x} y={y + 3.3} fontSize={size} fontWeight={700} textAnchor="middle" fill={fill}>
      {area.room}
    </text>
  );
}

/** Draws the room numbers on the fixed layer of an interactive map, where `RoomFace` leaves them out. */
export const Numbers = memo(function Numbers({ areas, inks }: { areas: Area[]; inks: Inks }): ReactElement[] {
  return areas.map((area) => <RoomNumber key={area.room} area={area} fill={inks.ink} />);
});

/** Draws the parts of a room that change in play. Flat props let `memo` skip unchanged rooms. */
export const RoomFace = memo(function RoomFace(props: Props): ReactElement {
  const {
    area,
    inks,
    monster,
    treasure,
    trap,
    state = 'unvisited',
    label,
    hasParty,
    isSelected,
    tabIndex,
  } = props;
  const { x, y } = middleOf(area);
  const all: (Mark | false | undefined)[] = [
    state === 'cleared' && 'cleared',
    monster && 'monster',
    treasure && (treasure === 'left' ? 'left' : 'treasure'),
    trap && 'trap',
  ];
  const marks = all.filter((mark) => !!mark);
  const outline = outlineOf(area);
  const button = tabIndex !== undefined && {
    role: 'button',
    tabIndex,
    'data-room': area.room,
    'aria-label': `Room ${area.room}${label ? `, ${label}` : ''}`,
    'aria-current': hasParty ? ('location' as const) : undefined,
    className: 'group cursor-pointer outline-none',
    pointerEvents: 'visible',
  };
  return (
    <g {...button}>
      <path
        d={outline}
        fill={inks.trodden}
        fillOpacity={state === 'unvisited' ? 0 : 0.2}
        stroke={isSelected ? inks.accent : 'none'}
        strokeWidth={1.8}
      />
      {button && (
        <path
          d={outline}
          stroke={inks.accent}
          strokeWidth={2.6}
          strokeLinecap="butt"
          strokeDasharray="4 2"
          className="hidden group-focus-visible:inline"
        />
      )}
      {hasParty && <circle cx={x} cy={y} r={7.4} fill={inks.accent} stroke={inks.floor} strokeWidth={0.8} />}
      {(hasParty || !button) && (
        <RoomNumber
          area={area}
          fill={hasParty ? inks.floor : inks.ink}
          size={hasParty && (area.room ?? 0) > 99 ? 8 : 10}
        />
      )}
      {marks.map((mark, index) => (
        <MarkSymbol
          key={mark}
          mark={mark}
          inks={inks}
          at={{ x: x + (index - (marks.length - 1) / 2) * MARKS_APART, y: y + (hasParty ? 11 : 8.6) }}
        />
      ))}
    </g>
  );
});
