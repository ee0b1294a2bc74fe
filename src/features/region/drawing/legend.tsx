import type { ReactElement } from 'react';
import type { Hex, Region, RegionHex } from '../../../engine/region';
import { middleOf, outlineOf, xy } from './geometry';
import { roadPen, sceneryPens } from './ground';
import type { Inks } from './inks';
import { Way } from './journey';
import type { LegendEntry } from './margins';
import type { Mark } from './marks';
import { addScenery, noScenery } from './scenery';
import { BelievedSymbol, MarkSymbol, PartySymbol, SHAPES, type MarkKind } from './symbols';

const GROUNDS = {
  marshland: 'Marshland',
  forest: 'Forest',
  agricultural: 'Farmland',
  ocean: 'Ocean',
} as const;
const SAMPLE: Hex = [2, 2];
const SQUIGGLE = 'M-12 3q6-9 12-3t12-3';

function Swatch({
  terrain,
  rough,
  inks,
}: Pick<RegionHex, 'terrain' | 'rough'> & { inks: Inks }): ReactElement {
  const [scenery, { x, y }] = [noScenery(), middleOf(SAMPLE)];
  addScenery(scenery, { x: SAMPLE[0], y: SAMPLE[1], terrain, rough });
  return (
    <g transform={`scale(.75) translate(${xy({ x: -x, y: -y })})`}>
      <path d={outlineOf(SAMPLE)} fill={inks[terrain]} stroke={inks.number} strokeWidth={0.7} />
      {sceneryPens(inks).map(
        ([part, pen]) => scenery[part] && <path key={part} d={scenery[part]} {...pen} />,
      )}
    </g>
  );
}

interface Shown {
  region: Region;
  party?: Hex;
  believed?: Hex;
  route?: readonly Hex[];
  trail?: readonly Hex[];
  hexMiles?: number;
}

/** Lists only the symbols that this map uses, so that the players' legend gives nothing away. */
export function legendOf(shown: Shown, marks: readonly Mark[], inks: Inks): LegendEntry[] {
  const { region, party, believed, route = [], trail = [], hexMiles } = shown;
  const rough = region.hexes.find((hex) => hex.rough);
  const entries: (LegendEntry | false | undefined)[] = [
    ...(Object.keys(GROUNDS) as (keyof typeof GROUNDS)[]).map(
      (terrain): LegendEntry | false =>
        region.hexes.some((hex) => hex.terrain === terrain) && [
          GROUNDS[terrain],
          <Swatch {...{ terrain, inks }} />,
        ],
    ),
    rough && ['Rough', <Swatch terrain={rough.terrain} rough inks={inks} />],
    region.hexes.some(({ lake }) => lake) && [
      'Lake',
      <ellipse rx={11} ry={8} fill={inks.water} stroke={inks.bank} strokeWidth={0.8} />,
    ],
    region.rivers.length > 0 && [
      'River',
      <>
        <path d={SQUIGGLE} stroke={inks.bank} strokeWidth={4.6} />
        <path d={SQUIGGLE} stroke={inks.water} strokeWidth={3} />
      </>,
    ],
    region.roads.length > 0 && ['Road', <path d={SQUIGGLE} {...roadPen(inks)} />],
    ...(Object.keys(SHAPES) as MarkKind[]).map(
      (kind): LegendEntry | false =>
        marks.some((mark) => mark.kind === kind) && [SHAPES[kind].name, <MarkSymbol {...{ kind, inks }} />],
    ),
    marks.some(({ isHearsay }) => isHearsay) && [
      'Hearsay',
      <MarkSymbol kind="other" isHearsay inks={inks} />,
    ],
    party && ['The party', <PartySymbol inks={inks} />],
    believed && ['They think', <BelievedSymbol inks={inks} />],
    trail.length > 1 && ['The way so far', <Way d={SQUIGGLE} scale={1} inks={inks} />],
    route.length > 1 && ['The way ahead', <Way d={SQUIGGLE} isAhead scale={1} inks={inks} />],
    hexMiles !== undefined && [
      `${hexMiles} mile${hexMiles === 1 ? '' : 's'}`,
      <path d="M-7-12H7L14 0 7 12H-7L-14 0zM0-12v24" stroke={inks.ink} strokeWidth={0.6} />,
    ],
  ];
  return entries
    .filter((entry) => !!entry)
    .map(([name, symbol]) => [name, <g transform="scale(.54)">{symbol}</g>]);
}
