import { compassPoint, hexesApart, paceOf, type Hex } from '../../engine/region';
import { miles, type ViewWithSettings } from '../core';

/** Says how far one hex is from another, and which way, as in "12 miles north-east". */
export function wayWords({ library, settings }: ViewWithSettings, from: Hex, to: Hex): string {
  return `${miles(hexesApart(from, to) * paceOf(library, settings).hexMiles)} ${compassPoint(from, to)}`;
}
