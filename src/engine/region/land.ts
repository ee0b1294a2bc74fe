import { createNoise2D } from 'simplex-noise';
import { openStream, type Stream } from '../notation';
import { blankRegion, type Size } from './edit';
import { centreOf, HEX_HEIGHT, keyOf, neighboursOf, type Hex } from './hex';
import type { Region, RegionHex } from './region';

/** Holds a region while it is being generated, with the random stream that generation uses. */
export class Land {
  readonly region: Region;
  readonly size: Size;
  readonly hexes: Hex[];
  /** The keys of the hexes that have a river. */
  readonly watered = new Set<number>();
  private readonly coast = new Set<number>();
  private readonly stream: Stream;

  constructor(seed: string, size: Size) {
    this.region = blankRegion(size);
    this.size = size;
    this.hexes = this.region.hexes.map(({ x, y }) => [x, y]);
    this.stream = openStream(seed);
  }

  /** Returns a random number that is at least 0 and less than 1. */
  fraction(): number {
    return (this.stream.next() >>> 0) / 2 ** 32;
  }

  /** Returns a smooth noise function, from about −1 to 1, whose main features are about `span` hexes wide. */
  swell(span: number): (hex: Hex) => number {
    const noise = createNoise2D(() => this.fraction());
    const [east, south] = [this.fraction() * 99, this.fraction() * 99];
    const scale = 1 / (span * HEX_HEIGHT);
    return (hex) => {
      const { x, y } = centreOf(hex);
      const across = x * scale + east;
      const down = y * scale + south;
      return 0.72 * noise(across, down) + 0.28 * noise(down * 2.7, across * 2.7);
    };
  }

  /** Counts the hexes between this one and the edge of the map. The result is negative off the map. */
  margin(hex: Hex): number {
    return Math.min(hex[0] - 1, hex[1] - 1, this.size.columns - hex[0], this.size.rows - hex[1]);
  }

  /** `hex` must be on the map. */
  at(hex: Hex): RegionHex {
    return this.region.hexes[(hex[0] - 1) * this.size.rows + hex[1] - 1] as RegionHex;
  }

  isLand(hex: Hex): boolean {
    return this.margin(hex) >= 0 && this.at(hex).terrain !== 'ocean';
  }

  hasRiver(hex: Hex): boolean {
    return this.watered.has(keyOf(hex));
  }

  around(hex: Hex): Hex[] {
    return neighboursOf(hex).filter((next) => this.margin(next) >= 0);
  }

  flood(hex: Hex): void {
    this.at(hex).terrain = 'ocean';
    for (const next of this.around(hex)) this.coast.add(keyOf(next));
  }

  isCoast(hex: Hex): boolean {
    return this.coast.has(keyOf(hex));
  }
}

const RANKS = 2 ** 14;

/** Sorts hexes by falling score. Score and index are packed into one number to make the sort faster. */
export function bestFirst(hexes: readonly Hex[], score: (hex: Hex) => number): Hex[] {
  const ranked = Float64Array.from(
    hexes,
    (hex, index) => Math.round(-score(hex) * 1e6) * RANKS + index,
  ).sort();
  return Array.from(ranked, (packed) => hexes[packed - Math.floor(packed / RANKS) * RANKS] as Hex);
}
