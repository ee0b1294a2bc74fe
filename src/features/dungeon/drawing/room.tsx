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
  /** The number is enlarged towards this size, on a map that is printed small. */
  leastSize?: number;
  /** If this is given, the room is a button. */
  tabIndex?: number;
}

const MARKS_APART = 6.6;

/** At the `most`, three digits still fit in the smallest room. */
const NUMBER_SIZE = { usual: 10, most: 16 };

/** Returns where a room's number goes. In a shallow room it is raised to leave space for the marks. */
function middleOf(area: Area): Square {
  const { x, y } = centreOf(area);
  return { x, y: y - (area.h < 3 ? 3 : 0) };
}

function RoomNumber({
  area,
  fill,
  size = NUMBER_SIZE.usual,
}: {
  area: Area;
  fill: string;
  size?: number;
}): ReactElement {
  const { x, y } = middleOf(area);
  return (
    <text x={x} y={y + 0.33 * size} fontSize={size} fontWeight={700} textAnchor="middle" fill={fill}>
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
    leastSize = 0,
    tabIndex,
  } = props;
  const size = Math.min(NUMBER_SIZE.most, Math.max(NUMBER_SIZE.usual, leastSize));
  const times = size / NUMBER_SIZE.usual;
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
      {hasParty && (
        <circle cx={x} cy={y} r={7.4 * times} fill={inks.accent} stroke={inks.floor} strokeWidth={0.8} />
      )}
      {times > 1 && !hasParty && (
        <ellipse cx={x} cy={y} rx={0.3 * size * `${area.room}`.length + 1} ry={size / 2} fill={inks.floor} />
      )}
      {(hasParty || !button) && (
        <RoomNumber
          area={area}
          fill={hasParty ? inks.floor : inks.ink}
          size={hasParty && (area.room ?? 0) > 99 ? 0.8 * size : size}
        />
      )}
      {marks.map((mark, index) => (
        <MarkSymbol
          key={mark}
          mark={mark}
          inks={inks}
          at={{
            x: x + (index - (marks.length - 1) / 2) * MARKS_APART,
            y: y + 3.6 + (hasParty ? 7.4 : 5) * times,
          }}
        />
      ))}
    </g>
  );
});
