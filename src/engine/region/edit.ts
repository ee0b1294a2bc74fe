// Each edit returns a new region, or the same object if nothing changed.

import { dequal } from 'dequal/lite';
import { wholeNumber } from '../common';
import { hexOf, keyOf, labelOf, MOST_ACROSS, type Hex } from './hex';
import { lineThrough, piecesOf } from './lines';
import { hexSchema, REGION_LIMITS, type LineKind, type Region, type RegionHex } from './region';
import { stepKey, surveyOf } from './survey';

export interface Size {
  columns: number;
  rows: number;
}

export function blankRegion({ columns, rows }: Size): Region {
  wholeNumber('The number of columns', columns, 1, MOST_ACROSS);
  wholeNumber('The number of rows', rows, 1, MOST_ACROSS);
  const hexes = Array.from({ length: columns * rows }, (_, index): RegionHex => ({
    x: Math.floor(index / rows) + 1,
    y: (index % rows) + 1,
    terrain: 'marshland',
  }));
  return { hexes, rivers: [], roads: [], places: [] };
}

function changed(region: Region, parts: Partial<Region>): Region {
  const edited = { ...region, ...parts };
  return dequal(edited, region) ? region : edited;
}

/** The properties to paint on a hex. Any that are left out stay as they were. */
export type Brush = Partial<Pick<RegionHex, 'terrain' | 'rough' | 'lake'>>;

function painted(
  was: RegionHex,
  { terrain = was.terrain, rough = was.rough, lake = was.lake }: Brush,
): RegionHex {
  const isLand = terrain !== 'ocean';
  return { x: was.x, y: was.y, terrain, ...(isLand && rough && { rough }), ...(isLand && lake && { lake }) };
}

/** Paints hexes. A brush with a terrain also creates missing hexes. Ocean is never rough and has no lakes. */
export function paint(region: Region, hexes: readonly Hex[], brush: Brush): Region {
  const left = new Set(hexes.filter((hex) => hexSchema.safeParse(hex).success).map(keyOf));
  const old = region.hexes.map((hex) => (left.delete(keyOf([hex.x, hex.y])) ? painted(hex, brush) : hex));
  const { terrain } = brush;
  const filled = terrain ? [...left].map(hexOf).map(([x, y]) => painted({ x, y, terrain }, brush)) : [];
  return changed(region, { hexes: [...old, ...filled] });
}

/** Draws a river or road through the dragged hexes, skipping steps that are off the map or already drawn. */
export function drawLine(region: Region, kind: LineKind, dragged: readonly Hex[]): Region {
  const survey = surveyOf(region);
  const drawn = new Set<number>();
  const lines: Hex[][] = [];
  for (const piece of piecesOf(lineThrough(dragged), (hex) => survey.groundAt(hex) !== undefined))
    piece.slice(1).forEach((to, index) => {
      const from = piece[index] as Hex;
      if (survey.joins(kind, from, to) || drawn.has(stepKey(from, to))) return;
      drawn.add(stepKey(from, to));
      const last = lines.at(-1);
      if (last?.at(-1) === from) last.push(to);
      else lines.push([from, to]);
    });
  return changed(region, { [kind]: [...region[kind], ...lines] });
}

/** Takes rivers and roads off some hexes. */
export function rubOut(region: Region, hexes: readonly Hex[]): Region {
  const rubbed = new Set(hexes.map(keyOf));
  const isKept = (hex: Hex): boolean => !rubbed.has(keyOf(hex));
  const left = (kind: LineKind): Hex[][] =>
    region[kind].flatMap((line) =>
      line.every(isKept) ? [line] : piecesOf(line, isKept).filter((piece) => piece.length > 1),
    );
  return changed(region, { rivers: left('rivers'), roads: left('roads') });
}

function checkOnMap(region: Region, hex: Hex): void {
  if (!surveyOf(region).groundAt(hex)) throw new RangeError(`Hex ${labelOf(hex)} is not on the map.`);
}

/** Moves or renames the city. Passing no hex removes it. */
export function setCity(region: Region, city: Hex | undefined, name = region.cityName): Region {
  if (city) checkOnMap(region, city);
  const edited: Region = { ...region, city, cityName: name?.slice(0, REGION_LIMITS.name) };
  if (!city) delete edited.city;
  if (!city || !name) delete edited.cityName;
  return dequal(edited, region) ? region : edited;
}
