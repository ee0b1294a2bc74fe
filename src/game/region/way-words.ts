import { centreOf, hexesApart, paceOf, type Hex } from '../../engine/region';
import { miles, type ViewWithSettings } from '../core';

const POINTS = ['east', 'south-east', 'south', 'south-west', 'west', 'north-west', 'north', 'north-east'];

/** Says how far one hex is from another, and which way, as in "12 miles north-east". */
export function wayWords({ library, settings }: ViewWithSettings, from: Hex, to: Hex): string {
  const [a, b] = [centreOf(from), centreOf(to)];
  const point = POINTS[(Math.round((Math.atan2(b.y - a.y, b.x - a.x) * 4) / Math.PI) + 8) % 8];
  return `${miles(hexesApart(from, to) * paceOf(library, settings).hexMiles)} ${point}`;
}
