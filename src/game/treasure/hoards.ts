import * as z from 'zod/mini';
import type { Hoard } from '../../engine/treasure';
import {
  defineRoll,
  optionalText,
  rolledEntitySchema,
  type DisplayContext,
  type NewRolledEntity,
} from '../core';
import { bandOf } from '../creatures';
import { goodsIn, type Placed } from '../goods';
import { guardianPath } from './hoard-text';
import { lairDisplay } from './lair-text';

export const pileOf = ({ goods, paths: [path = ''] }: Placed, hoard = ''): NewRolledEntity => ({
  is: 'pile',
  path,
  origin: path,
  hoard,
  goods,
});

/** Returns a hoard's piles and its maps' guardians. `hoard` is the path of the line for the whole hoard. */
export function hoardEntities(
  displayContext: DisplayContext,
  treasure: Hoard,
  hoard = '',
): NewRolledEntity[] {
  const piles = goodsIn(displayContext, treasure).map((placed) => pileOf(placed, hoard));
  const guardians = (under: Hoard): NewRolledEntity[] =>
    under.maps.flatMap((map) => [
      { ...bandOf(map.guardian, guardianPath(map)), beyond: map.path },
      ...guardians(map.hoard),
    ]);
  return [...piles, ...guardians(treasure)];
}

export const worthOf = ({ valueGp }: Hoard, among: { type?: string; level?: number }): NewRolledEntity => ({
  is: 'worth',
  path: '',
  origin: '',
  value: valueGp,
  ...among,
});

export const HOARD = defineRoll({
  roller: 'rollHoard',
  inputs: ({ settings }, { type, owner }: { type: string; owner?: string }) => ({
    type,
    owner,
    switches: settings.switches,
  }),
  effects: (hoard, inputs, displayContext) => ({
    display: lairDisplay(hoard, inputs, displayContext),
    holds: [...hoardEntities(displayContext, hoard), worthOf(hoard, { type: inputs.type })],
  }),
});

/** A hoard's value, and the type or level that it is measured against. */
export const worthSchema = rolledEntitySchema('worth', {
  value: z.number(),
  type: optionalText,
  level: z.optional(z.int()),
});
