import { openStream, throwDie, type Stream } from '../notation';
import type { Area, Box, Door, DoorKind, Link, Square } from './plan';

/** Holds a plan while it is being generated, with the random stream that generation uses. */
export class Site {
  readonly areas: Area[] = [];
  readonly doors: Door[] = [];
  /** For each area, the doors out of it. */
  readonly links: Link[][] = [];
  private readonly stream: Stream;

  constructor(seed: string) {
    this.stream = openStream(seed);
  }

  between(least: number, most: number): number {
    return least - 1 + throwDie(this.stream, most - least + 1);
  }

  oneIn(sides: number): boolean {
    return this.between(1, sides) === 1;
  }

  any<Item>(items: readonly Item[]): Item {
    return items[this.between(0, items.length - 1)] as Item;
  }

  /** Tests whether `box` can be dug with at least one square of rock between it and every other area. */
  isRock({ x, y, w, h }: Box): boolean {
    return this.areas.every((a) => x > a.x + a.w || a.x > x + w || y > a.y + a.h || a.y > y + h);
  }

  /** Tests that no door is next to this square, since adjacent doors would look like one gap in the wall. */
  takesDoor({ x, y }: Square): boolean {
    return this.doors.every((door) => Math.abs(door.x - x) > 1 || Math.abs(door.y - y) > 1);
  }

  /** Joins two areas with a door. Between two corridors it is a plain opening, unless it is secret. */
  join(a: number, b: number, at: Square, kind: DoorKind): void {
    const isPassage = !this.areas[a]?.room && !this.areas[b]?.room && kind !== 'secret';
    const made: Door = { x: at.x, y: at.y, between: [a, b], kind: isPassage ? 'open' : kind };
    const door = this.doors.push(made) - 1;
    (this.links[a] ??= []).push({ door, at: made, to: b });
    (this.links[b] ??= []).push({ door, at: made, to: a });
  }

  /** Counts the doors between `start` and each area, searching no more than `most` doors away. */
  doorsFrom(start: number, most = Infinity): Map<number, number> {
    const far = new Map([[start, 0]]);
    for (const [area, doors] of far)
      if (doors < most) for (const { to } of this.links[area] ?? []) if (!far.has(to)) far.set(to, doors + 1);
    return far;
  }
}

const DOORS: DoorKind[] = [
  'door',
  'door',
  'door',
  'door',
  'door',
  'door',
  'arch',
  'arch',
  'arch',
  'open',
  'locked',
  'portcullis',
];

export const anyDoor = (site: Site): DoorKind => site.any(DOORS);
