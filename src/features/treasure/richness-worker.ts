import { createDice, loadLibrary, rollHoard, rollRoomTreasure, type Library } from '../../engine';
import type { Switches } from '../../engine/common';

export interface Question {
  key: string;
  /** The packs are sent only when they have changed. */
  packs?: unknown[];
  type?: string;
  level?: number;
  switches: Partial<Switches>;
  hoards: number;
}

export interface Answer {
  key: string;
  /** The values are in rising order. There are none if the table cannot be rolled. */
  values: Float64Array;
}

let library: Library = loadLibrary([]);

function simulate({ key, packs, type, level = 1, switches, hoards }: Question): Float64Array {
  if (packs) library = loadLibrary(packs);
  const dice = createDice(key);
  const hoard = (): number =>
    (type
      ? rollHoard(library, dice, { type, switches })
      : rollRoomTreasure(library, dice, { level, switches })
    ).valueGp;
  return Float64Array.from({ length: hoards }, hoard).sort();
}

onmessage = ({ data }: MessageEvent<Question>) => {
  let values: Float64Array = new Float64Array();
  try {
    values = simulate(data);
  } finally {
    postMessage({ key: data.key, values } satisfies Answer);
  }
};
