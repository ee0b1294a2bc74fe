import { openStream, throwDie, type Stream } from '../notation';
import type { Area, Box, Door, DoorKind, Link, Square } from './plan';

/** A plan while it is being dug, with the stream that its many small throws come from. */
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

  /** Whether a square of rock would be left all round `box`. */
  isRock({ x, y, w, h }: Box): boolean {
    return this.areas.every((a) => x > a.x + a.w || a.x > x + w || y > a.y + a.h || a.y > y + h);
  }

  /** Doors side by side would read as one gap in the wall. */
  takesDoor({ x, y }: Square): boolean {
    return this.doors.every((door) => Math.abs(door.x - x) > 1 || Math.abs(door.y - y) > 1);
  }

  /** Corridors run into each other with nothing between. */
  join(a: number, b: number, at: Square, kind: DoorKind): void {
    const isPassage = !this.areas[a]?.room && !this.areas[b]?.room && kind !== 'secret';
    const made: Door = { x: at.x, y: at.y, between: [a, b], kind: isPassage ? 'open' : kind };
    const door = this.doors.push(made) - 1;
    (this.links[a] ??= []).push({ door, at: made, to: b });
    (this.links[b] ??= []).push({ door, at: made, to: a });
  }

  /** How many doors lie between `start` and each area, as far as `most`. */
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
