import { grouped } from '../../../engine/common';
import {
  keyOf,
  neighboursOf,
  surveyOf,
  type Country,
  type Hex,
  type Point,
  type RegionHex,
} from '../../../engine/region';
import { bendsOf, midpointOf, offCentre, pathOf, type Bend } from './curves';
import { ALL_SIDES, cornerOf, halfway, middleOf, NEAR_SIDES } from './geometry';
import { lakeIn } from './lakes';
import { addScenery, noScenery, type Scenery } from './scenery';

/** The SVG path data for one square section of the map. `rivers` has a path per width, narrowest first. */
export type Sheet = Scenery &
  Record<
    | 'marshland'
    | 'forest'
    | 'agricultural'
    | 'ocean'
    | 'shallows'
    | 'coast'
    | 'grid'
    | 'border'
    | 'lakes'
    | 'roads',
    string
  > & {
    rivers: string[];
  };

/** A sheet's width in hexes. Large maps are split, as browsers repaint a whole path to show part of it. */
const SHEET = 25;
/** With more hexes than this, each has fewer trees and reeds. */
const SPARSE_ABOVE = 2500;

const sheetKey = ([x, y]: Hex): number => keyOf([Math.floor(x / SHEET), Math.floor(y / SHEET)]);
const sheetOf = ({ hex }: Bend): number => sheetKey(hex);

function pointsOn(bend: Bend): Point[] {
  const middle = midpointOf(bend);
  return [bend.from, halfway(bend.from, middle), middle, halfway(middle, bend.to), bend.to];
}

/** A river widens at these many hexes from its spring. */
const WIDENS = [1, 3, 6];
const widthOf = ({ fromEnd }: Bend): number => WIDENS.findLastIndex((from) => fromEnd >= from) + 1;

export function sheetsOf(country: Country): Sheet[] {
  const survey = surveyOf(country);
  const isOnMap = ({ hex }: Bend): boolean => survey.groundAt(hex) !== undefined;
  const isSea = (hex: Hex): boolean => survey.groundAt(hex)?.terrain === 'ocean';
  const runsOn = (hex: Hex): boolean => !survey.groundAt(hex) || isSea(hex);
  const rivers = bendsOf(country.rivers, { pointIn: offCentre(7, 0), runsOn }).filter(isOnMap);
  const roads = bendsOf(country.roads, { pointIn: offCentre(2.5, 2) }).filter(isOnMap);
  const linesIn = grouped([...rivers, ...roads], ({ hex }) => keyOf(hex));
  const [riversOn, roadsOn] = [grouped(rivers, sheetOf), grouped(roads, sheetOf)];

  const newSheet = (key: number): Sheet => ({
    ...noScenery(),
    ...{
      marshland: '',
      forest: '',
      agricultural: '',
      ocean: '',
      shallows: '',
      coast: '',
      grid: '',
      border: '',
      lakes: '',
    },
    roads: pathOf(roadsOn.get(key) ?? []),
    rivers: [0, 1, 2, 3].map((width) =>
      pathOf((riversOn.get(key) ?? []).filter((bend) => widthOf(bend) === width)),
    ),
  });
  const sheets = new Map<number, Sheet>();
  for (const ground of country.hexes) {
    const hex: Hex = [ground.x, ground.y];
    const sheet = sheets.get(sheetKey(hex)) ?? newSheet(sheetKey(hex));
    sheets.set(sheetKey(hex), sheet);
    const middle = middleOf(hex);
    const start = `M${cornerOf(middle, 0)}`;
    const around = neighboursOf(hex).map(survey.groundAt);
    const isShore = (beyond?: RegionHex): boolean =>
      ground.terrain === 'ocean' && beyond !== undefined && beyond.terrain !== 'ocean';
    // Each hex draws only three of its sides, so that a shared side is drawn once.
    sheet.grid += start + NEAR_SIDES;
    around.forEach((beyond, side) => {
      if (!beyond || isShore(beyond))
        sheet[beyond ? 'coast' : 'border'] += `M${cornerOf(middle, side)} ${cornerOf(middle, side + 1)}`;
    });
    sheet[around.some(isShore) ? 'shallows' : ground.terrain] += start + ALL_SIDES;
    if (ground.lake) sheet.lakes += lakeIn(survey, hex);
    addScenery(
      sheet,
      ground,
      linesIn.get(keyOf(hex))?.flatMap(pointsOn),
      country.hexes.length > SPARSE_ABOVE,
    );
  }
  return [...sheets.values()];
}
