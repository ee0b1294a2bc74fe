import { memo, type ReactElement } from 'react';
import { isSameHex, keyOf, type Hex, type Point } from '../../../engine/region';
import { halfway, middleOf, short, xy, type Frame } from './geometry';
import type { Inks } from './inks';
import { boxAround, letter, LINE_HEIGHT, type Lettered } from './lettering';
import { MarkSymbol, type MarkKind, type PinKind } from './symbols';

export interface Pin {
  id: string;
  hex: Hex;
  kind: PinKind;
  name: string;
  isHearsay?: boolean;
}

export interface Mark extends Omit<Pin, 'id' | 'kind'> {
  kind: MarkKind;
  isPin?: boolean;
}

/** Returns each mark's position. Marks that share a hex are arranged in a ring within it. */
function spotsOf(marks: readonly Mark[]): { at: Point; isCrowded: boolean }[] {
  const counts = new Map<number, number>();
  const turns = marks.map(
    ({ hex }) => counts.set(keyOf(hex), (counts.get(keyOf(hex)) ?? 0) + 1).get(keyOf(hex)) ?? 0,
  );
  return marks.map(({ hex }, index) => {
    const [{ x, y }, count] = [middleOf(hex), counts.get(keyOf(hex)) ?? 1];
    const [angle, reach] = [Math.PI * (1 + (2 * ((turns[index] ?? 1) - 1)) / count), count > 1 ? 9 : 0];
    return { at: { x: x + reach * Math.cos(angle), y: y + reach * Math.sin(angle) }, isCrowded: count > 1 };
  });
}

/** A mark in its place. `times` is how much its symbol is enlarged, and `size` is its name's font size. */
interface PlacedMark extends Mark {
  at: Point;
  times: number;
  size: number;
  lettered?: Lettered;
}

/**
 * Holds what else is drawn on the map, which names keep clear of. A planned route is left out, so that names
 * stay still while hexes are clicked.
 */
interface Around {
  party?: Hex;
  believed?: Hex;
  trail?: readonly Hex[];
  waypoints?: readonly Hex[];
}

/** These are the radii of symbols. The party's marker is a `ring` if its hex has a place. */
const RADII = { city: 13, place: 8, marker: 9, ring: 17.5 };

/** Returns small boxes along a way through hexes. */
const boxesAlong = (way: readonly Hex[] = []): Frame[] =>
  way
    .map(middleOf)
    .flatMap((at, index, all) => [at, halfway(at, all[index + 1] ?? at)].map((point) => boxAround(point, 5)));

/** Places marks and their names. `covered` has a box for each name and symbol. */
export function placeMarks(
  marks: readonly Mark[],
  frame: Frame,
  scale: number,
  { party, believed, trail, waypoints = [] }: Around,
): { placed: PlacedMark[]; covered: Frame[] } {
  const spots = spotsOf(marks);
  const wanted = marks.map((mark, index) => {
    const { at, isCrowded } = spots[index] as (typeof spots)[number];
    const [isCity, times] = [mark.kind === 'city', isCrowded ? 0.8 * Math.sqrt(scale) : scale];
    const radius = isSameHex(mark.hex, party) ? RADII.ring * scale : RADII[isCity ? 'city' : 'place'] * times;
    return { ...mark, at, times, radius, size: (isCity ? 15 : 11) * scale };
  });
  const markers = [party, believed, ...waypoints].flatMap((hex) =>
    hex ? boxAround(middleOf(hex), RADII.marker * scale) : [],
  );
  const names = letter(wanted, frame, markers, boxesAlong(trail));
  return {
    placed: wanted.map((mark, index) => ({ ...mark, lettered: names[index] })),
    covered: [
      ...markers,
      ...wanted.map(({ at, radius }) => boxAround(at, radius)),
      ...names.filter((name) => !!name),
    ],
  };
}

/** Says how far across its box a name is anchored. */
const ANCHORS = { start: 0, middle: 0.5, end: 1 };

interface Props {
  placed: readonly PlacedMark[];
  /** How much larger than usual symbols and names are. */
  scale: number;
  inks: Inks;
}

export const Marks = memo(function Marks({ placed, scale, inks }: Props): ReactElement {
  const lettering = placed.flatMap(({ size, isPin, lettered }, index) =>
    lettered?.lines.map((line, row) => (
      <text
        key={`${index} ${row}`}
        x={short(lettered.x + lettered.width * ANCHORS[lettered.anchor])}
        textAnchor={lettered.anchor}
        y={short(lettered.y + (row + 0.76) * size * LINE_HEIGHT)}
        fontSize={short(size)}
        fontStyle={isPin ? 'italic' : undefined}
      >
        {line}
      </text>
    )),
  );
  return (
    <g>
      {placed.map(({ kind, isHearsay, at, times }, index) => (
        <g key={index} transform={`translate(${xy(at)}) scale(${short(times)})`}>
          <MarkSymbol {...{ kind, isHearsay, inks }} />
        </g>
      ))}
      <g fontWeight={600} fill={inks.ink} stroke={inks.paper} strokeWidth={3 * scale} paintOrder="stroke">
        {lettering}
      </g>
    </g>
  );
});
