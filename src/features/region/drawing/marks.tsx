import { memo, type ReactElement } from 'react';
import { keyOf, type Hex, type Point } from '../../../engine/region';
import { middleOf, short, xy, type Frame } from './geometry';
import type { Inks } from './inks';
import { letter } from './lettering';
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

interface Props {
  marks: readonly Mark[];
  frame: Frame;
  /** How much larger than usual symbols and names are. */
  scale: number;
  inks: Inks;
}

export const Marks = memo(function Marks({ marks, frame, scale, inks }: Props): ReactElement {
  const spots = spotsOf(marks);
  const placed = marks.map((mark, index) => {
    const { at, isCrowded } = spots[index] as (typeof spots)[number];
    const [isCity, times] = [mark.kind === 'city', isCrowded ? 0.8 * Math.sqrt(scale) : scale];
    return { ...mark, at, times, radius: (isCity ? 10 : 8) * times, size: (isCity ? 15 : 11) * scale };
  });
  const names = letter(placed, frame);
  const lettering = placed.map(({ size, isPin }, index) => {
    const name = names[index];
    return (
      name && (
        <text
          key={index}
          x={short(name.x)}
          y={short(name.y)}
          fontSize={short(size)}
          fontStyle={isPin ? 'italic' : undefined}
        >
          {name.text}
        </text>
      )
    );
  });
  return (
    <g>
      {placed.map(({ kind, isHearsay, at, times }, index) => (
        <g key={index} transform={`translate(${xy(at)}) scale(${short(times)})`}>
          <MarkSymbol {...{ kind, isHearsay, inks }} />
        </g>
      ))}
      <g
        fontWeight={600}
        textAnchor="middle"
        fill={inks.ink}
        stroke={inks.paper}
        strokeWidth={3 * scale}
        paintOrder="stroke"
      >
        {lettering}
      </g>
    </g>
  );
});
