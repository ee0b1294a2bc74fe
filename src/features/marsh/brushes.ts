import { drawLine, paint, rubOut, setCity, type Brush, type Hex, type Region } from '../../engine/region';

type Stroke = (region: Region, hexes: Hex[]) => Region;

const painting =
  (brush: Brush): Stroke =>
  (region, hexes) =>
    paint(region, hexes, brush);

const SMOOTH = { rough: false, lake: false };

export const BRUSHES = {
  Marsh: painting({ terrain: 'marshland', ...SMOOTH }),
  Forest: painting({ terrain: 'forest', ...SMOOTH }),
  Farmland: painting({ terrain: 'agricultural', ...SMOOTH }),
  Ocean: painting({ terrain: 'ocean' }),
  Rough: painting({ rough: true }),
  Lake: painting({ lake: true }),
  River: (region, hexes) => drawLine(region, 'rivers', hexes),
  Road: (region, hexes) => drawLine(region, 'roads', hexes),
  'Rub out': (region, hexes) => rubOut(region, hexes),
  City: (region, hexes) => setCity(region, hexes.at(-1), region.cityName),
} satisfies Record<string, Stroke>;

export type BrushName = keyof typeof BRUSHES;

/** Is true for brushes that draw a line from one click, or one Enter, to the next. */
export const isLine = (brush: BrushName): boolean => brush === 'River' || brush === 'Road';
