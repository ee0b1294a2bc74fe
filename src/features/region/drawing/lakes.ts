import { neighboursOf, type Hex, type Point, type Survey } from '../../../engine/region';
import { halfway, middleOf, wobble, xy } from './geometry';

function blob({ x, y }: Point, radius: number, hex: Hex, salt: number): string {
  const points = Array.from({ length: 8 }, (_, index) => {
    const [angle, reach] = [(index * Math.PI) / 4, radius * (1 + 0.24 * wobble(hex, salt + index))];
    return { x: x + reach * Math.cos(angle), y: y + 0.84 * reach * Math.sin(angle) };
  });
  const edge = (index: number): string =>
    xy(halfway(points[index] as Point, points[(index + 1) % 8] as Point));
  return `M${edge(7)}${points.map((point, index) => `Q${xy(point)} ${edge(index)}`).join('')}z`;
}

/** Returns the path of a hex's lake. It overlaps any neighbouring lakes, so that they fill as one. */
export function lakeIn(survey: Survey, hex: Hex): string {
  const middle = middleOf(hex);
  const joined = neighboursOf(hex).filter((next) => survey.groundAt(next)?.lake);
  const necks = joined.map((next) => blob(halfway(middle, middleOf(next)), 14, hex, 48));
  return blob(middle, joined.length > 0 ? 17 : 14.5, hex, 40) + necks.join('');
}
