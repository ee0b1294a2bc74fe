import { memo, type ReactElement } from 'react';
import { labelOf, type Country } from '../../../engine/region';
import { middleOf, short, SIDE, type Frame } from './geometry';
import type { Inks } from './inks';
import { overlaps } from './lettering';

/** A number is this large in the drawing's units, unless that would print smaller than `LEAST_POINTS`. */
const USUAL_SIZE = 5.6;
const LEAST_POINTS = 6;

/** Large maps number only every few hexes, since thousands of tiny numbers are unreadable and slow. */
const numberedEvery = (hexes: number, size: number): number =>
  hexes > 3000 || size > SIDE ? 5 : hexes > 1200 || size > SIDE / 2 ? 2 : 1;

interface Props extends Pick<Country, 'hexes'> {
  /** Numbers that would touch these boxes are left out. */
  covered: readonly Frame[];
  /** On paper, this many of the drawing's units make a point. */
  point?: number;
  inks: Inks;
}

export const HexNumbers = memo(function HexNumbers({ hexes, covered, point = 0, inks }: Props): ReactElement {
  const size = Math.max(USUAL_SIZE, LEAST_POINTS * point);
  const every = numberedEvery(hexes.length, size);
  const numbers = hexes
    .filter(({ x, y }) => x % every === 0 && y % every === 0)
    .map(({ x: column, y: row }) => {
      const { x, y } = middleOf([column, row]);
      const box = { x: x - size, y: y - 15.2, width: 2 * size, height: 0.75 * size };
      return { label: labelOf([column, row]), x, y: short(box.y + box.height), box };
    })
    .filter(({ box }) => !covered.some((other) => overlaps(box, other)));
  return (
    <g fontSize={size} textAnchor="middle" fontFamily='"Source Sans 3 Variable", Arial, sans-serif'>
      {point > 0 && (
        <path
          d={numbers
            .map(({ box: { x, y, width, height } }) => `M${x} ${y}h${width}v${height}h${-width}z`)
            .join('')}
          fill={inks.paper}
        />
      )}
      <g fill={inks.number}>
        {numbers.map(({ label, x, y }) => (
          <text key={label} x={x} y={y}>
            {label}
          </text>
        ))}
      </g>
    </g>
  );
});
