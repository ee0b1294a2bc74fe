import * as z from 'zod/mini';
import { fact } from './fact';

const table = z.string();

/** Tables that are drawn from like a deck of cards. */
export const DRAWS = {
  untilReset: fact({ table, isOn: z.boolean() }, ({ untilReset }, { table, isOn }) =>
    isOn ? untilReset.add(table) : untilReset.delete(table),
  ),
  drew: fact({ table, rows: z.array(z.string()) }, ({ drawn }, { table, rows }, { id }) =>
    drawn.set(table, [...(drawn.get(table) ?? []), { entry: id, rows }]),
  ),
  putBack: fact({ table }, ({ drawn }, { table }) => drawn.delete(table)),
};
