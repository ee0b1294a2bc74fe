import type { Point } from '../../../engine/region';
import type { Frame } from './geometry';

export interface Wanted {
  at: Point;
  /** The radius of the symbol that the name labels. */
  radius: number;
  name: string;
  size: number;
}

export interface Lettered extends Point {
  text: string;
}

const LONGEST = 28;
/** The average width of a letter, as a fraction of the font size. */
const BREADTH = 0.57;

const overlaps = (a: Frame, b: Frame): boolean =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

/** Places each name under, over or beside its symbol, in order. A name with no room is left out. */
export function letter(names: readonly Wanted[], frame: Frame): (Lettered | undefined)[] {
  const taken = names.map(({ at, radius }): Frame => ({
    x: at.x - radius,
    y: at.y - radius,
    width: 2 * radius,
    height: 2 * radius,
  }));
  return names.map(({ at, radius, name, size }) => {
    const letters = [...name.trim()];
    if (letters.length === 0) return undefined;
    const text = letters.length > LONGEST ? `${letters.slice(0, LONGEST - 1).join('')}…` : letters.join('');
    const [width, height, gap] = [Math.min(letters.length, LONGEST) * size * BREADTH, size, radius + 0.5];
    const centred = Math.max(frame.x + 2, Math.min(at.x - width / 2, frame.x + frame.width - width - 2));
    const box = [
      { x: centred, y: at.y + gap },
      { x: centred, y: at.y - gap - height },
      { x: at.x + gap + 2, y: at.y - height / 2 },
      { x: at.x - gap - 2 - width, y: at.y - height / 2 },
      { x: centred, y: at.y + gap + height + 0.5 },
    ]
      .map((corner) => ({ ...corner, width, height }))
      .find(
        (box) =>
          box.x >= frame.x &&
          box.y >= frame.y &&
          box.x + width <= frame.x + frame.width &&
          box.y + height <= frame.y + frame.height &&
          !taken.some((other) => overlaps(box, other)),
      );
    if (!box) return undefined;
    taken.push(box);
    return { x: box.x + width / 2, y: box.y + 0.82 * height, text };
  });
}
