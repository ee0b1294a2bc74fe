import { memo, type ReactElement, type SVGProps } from 'react';
import type { Country } from '../../../engine/region';
import type { Inks } from './inks';
import type { Scenery } from './scenery';
import { sheetsOf, type Sheet } from './sheets';

type Pen = SVGProps<SVGPathElement>;

const RIVER_WIDTHS = [1, 1.8, 2.7, 3.6];
const BANK = 0.8;

/** Returns the stroke and fill for each part of the scenery, in drawing order. */
export const sceneryPens = (inks: Inks): [keyof Scenery, Pen][] => [
  ['pools', { stroke: inks.wave, strokeWidth: 0.6 }],
  ['reeds', { stroke: inks.reed, strokeWidth: 0.65 }],
  ['furrows', { stroke: inks.furrow, strokeWidth: 0.7 }],
  ['hills', { fill: inks.hill, stroke: inks.road, strokeWidth: 0.7 }],
  ['slopes', { stroke: inks.road, strokeWidth: 0.5 }],
  ['trunks', { stroke: inks.bough, strokeWidth: 0.9 }],
  ['crowns', { fill: inks.crown, stroke: inks.bough, strokeWidth: 0.65 }],
  ['waves', { stroke: inks.wave, strokeWidth: 0.7 }],
];

export const roadPen = (inks: Inks): Pen => ({
  stroke: inks.road,
  strokeWidth: 1.7,
  strokeDasharray: '3.6 3.2',
});

/**
 * Banks are stroked first and all water is laid over them, so that rivers, lakes and the sea run into each
 * other.
 */
export const Ground = memo(function Ground({
  hexes,
  rivers,
  roads,
  inks,
}: Country & { inks: Inks }): ReactElement {
  const sheets = sheetsOf({ hexes, rivers, roads });
  const layer = (part: Exclude<keyof Sheet, 'rivers'> | number, pen: Pen): (ReactElement | false)[] =>
    sheets.map((sheet, index) => {
      const d = typeof part === 'number' ? sheet.rivers[part] : sheet[part];
      return !!d && <path key={index} d={d} {...pen} />;
    });
  return (
    <g>
      {layer('marshland', { fill: inks.marshland })}
      {layer('forest', { fill: inks.forest })}
      {layer('agricultural', { fill: inks.agricultural })}
      {layer('coast', { stroke: inks.sand, strokeWidth: 7 })}
      {layer('coast', { stroke: inks.bank, strokeWidth: 2.4 * BANK })}
      {layer('lakes', { stroke: inks.bank, strokeWidth: 2 * BANK })}
      {RIVER_WIDTHS.map((width, index) => layer(index, { stroke: inks.bank, strokeWidth: width + 2 * BANK }))}
      {RIVER_WIDTHS.map((width, index) => layer(index, { stroke: inks.water, strokeWidth: width }))}
      {layer('lakes', { fill: inks.water })}
      {layer('shallows', { fill: inks.water })}
      {layer('ocean', { fill: inks.ocean })}
      {layer('grid', { stroke: inks.grid, strokeWidth: 0.6, strokeLinecap: 'butt' })}
      {layer('border', { stroke: inks.number, strokeWidth: 0.7 })}
      {sceneryPens(inks).map(([part, pen]) => layer(part, pen))}
      {layer('roads', { stroke: inks.sand, strokeWidth: 3.6 })}
      {layer('roads', roadPen(inks))}
    </g>
  );
});
