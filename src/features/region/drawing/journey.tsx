import type { ReactElement } from 'react';
import { labelOf, type Hex } from '../../../engine/region';
import { wayThrough } from './curves';
import { HALF_HEIGHT, middleOf, outlineOf, short, xy } from './geometry';
import type { Inks } from './inks';

interface Drawn {
  scale: number;
  inks: Inks;
}

export const At = ({
  hex,
  scale,
  children,
}: {
  hex: Hex;
  scale: number;
  children: ReactElement | ReactElement[];
}): ReactElement => <g transform={`translate(${xy(middleOf(hex))}) scale(${short(scale)})`}>{children}</g>;

/** Draws the party's path, dotted if it is still ahead and solid if it has been travelled. */
export function Way({ d, isAhead, scale, inks }: Drawn & { d: string; isAhead?: boolean }): ReactElement {
  const [width, dots] = [(isAhead ? 3.8 : 2.6) * scale, isAhead ? `0.01 ${short(6.6 * scale)}` : undefined];
  return (
    <g strokeDasharray={dots}>
      <path d={d} stroke={inks.paper} strokeWidth={short(width + 2 * scale)} />
      <path d={d} stroke={inks.accent} strokeWidth={short(width)} />
    </g>
  );
}

interface JourneyProps extends Drawn {
  trail?: readonly Hex[];
  route?: readonly Hex[];
  waypoints?: readonly Hex[];
}

export const Journey = ({
  trail = [],
  route = [],
  waypoints = [],
  scale,
  inks,
}: JourneyProps): ReactElement => (
  <g>
    {trail.length > 1 && <Way d={wayThrough(trail)} {...{ scale, inks }} />}
    {route.length > 1 && <Way d={wayThrough(route)} isAhead {...{ scale, inks }} />}
    {waypoints.map((hex, index) => (
      <At key={index} hex={hex} scale={scale}>
        <circle r={6} fill={inks.paper} stroke={inks.accent} strokeWidth={1.4} />
        <text y={2.9} fontSize={8.5} fontWeight={700} textAnchor="middle" fill={inks.accent}>
          {index + 1}
        </text>
      </At>
    ))}
  </g>
);

/** Outlines the selected hex and shows its number, which a large map does not print on every hex. */
export function Selection({ hex, scale, inks }: Drawn & { hex: Hex }): ReactElement {
  const { x, y } = middleOf(hex);
  return (
    <g>
      <path
        d={outlineOf(hex)}
        fill={inks.paper}
        fillOpacity={0.3}
        stroke={inks.accent}
        strokeWidth={short(2 * scale)}
      />
      <g transform={`translate(${xy({ x, y: y - HALF_HEIGHT })}) scale(${short(scale)})`}>
        <rect x={-11} y={-6} width={22} height={10} rx={2} fill={inks.accent} />
        <text y={1.8} fontSize={8} fontWeight={600} textAnchor="middle" fill={inks.paper}>
          {labelOf(hex)}
        </text>
      </g>
    </g>
  );
}
