import { wholeNumber } from '../common';
import type { Dice } from '../dice';
import { rollAmount, type Library } from '../library';

export interface Weather {
  /** Its row on the weather chart, counted from 1. */
  row: number;
  text: string;
  /** True for heavy rain, which slows travel (M2). */
  heavy: boolean;
}

/** Returns the weather on a row of the chart. A row beyond either end wraps round (M3). */
export function weatherAt(library: Library, place: number): Weather {
  if (!Number.isInteger(place))
    throw new RangeError(`The weather’s row must be a whole number, not ${place}.`);
  const { rows } = library.table('weather');
  const index = (((place - 1) % rows.length) + rows.length) % rows.length;
  const text = rows[index]?.label ?? '';
  return { row: index + 1, text, heavy: text.toLowerCase().includes(library.rules('marsh').slowedBy) };
}

/** Rolls fresh weather or, if `from` is given, a shift from that row. */
export function rollWeather(library: Library, dice: Dice, inputs: { from?: number } = {}): Weather {
  const table = library.table('weather');
  if (inputs.from === undefined)
    return weatherAt(library, table.rows.indexOf(dice.draw('weather', table).row) + 1);
  const from = wholeNumber('The weather’s row', inputs.from, 1, table.rows.length);
  const way = rollAmount(dice, 'way', library.table('weather-shift')).amount;
  const places = rollAmount(dice, 'places', library.table('weather-jump')).amount;
  return weatherAt(library, from + way * places);
}
