import { grouped } from '../../engine/common';
import type { Throw } from '../../engine/dice';
import { allLines, type Line } from './display';
import { breakable, figure, joined, signed } from './words';

/** Groups throws by the line whose path is their nearest ancestor. The first line takes the rest. */
export function throwsByLine(lines: Line[], throws: Throw[]): Map<Line, Throw[]> {
  const owners = new Map<string, Line>();
  for (const line of allLines(lines))
    for (const path of [line.path, ...(line.otherPaths ?? [])]) owners.set(path, line);
  const [first] = lines;
  if (!first) return new Map();
  return grouped(throws, (made) => {
    let path = made.path;
    while (path && !owners.has(path)) path = path.slice(0, Math.max(0, path.lastIndexOf('/')));
    return owners.get(path) ?? first;
  });
}

export const diceName = ({ dice }: Throw): string =>
  dice.replace(/^1d/, 'd').replace(/[x*](\d+)/g, (_, by: string) => `×${figure(Number(by))}`);

/** Describes a throw's result, such as "62 against 35%, none" or "38 +5 = 43, Wary". */
export function describeThrow(made: Throw): string {
  const { dice, faces, total, needs, modifier, reads, set } = made;
  const shown =
    set || (faces.length === 1 && faces[0] === total)
      ? figure(total)
      : `${faces.join(', ')} → ${figure(total)}`;
  if (needs !== undefined) {
    const odds = dice === '1d100' ? `${needs}%` : `${needs} in ${dice.slice(2)}`;
    return `${total} against ${odds}, ${total <= needs ? 'yes' : 'none'}`;
  }
  return joined([
    modifier ? `${shown} ${signed(modifier)} = ${figure(total + modifier)}` : shown,
    reads && breakable(reads),
  ]);
}
