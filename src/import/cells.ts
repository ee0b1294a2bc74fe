import { rangesOf, type Range, type RowData } from '../engine/packs';
import { closed } from './die';
import { splitFigures, writeFigures } from './figures';
import { packed, rangesIn } from './ranges';

export { newId, newRowId } from './ids';

type Wording = Pick<RowData, 'text' | 'creature'>;

/** Reads `1-5`, `1,5,6`, `91-00` or `-2 to -1`. An open end such as `10+` needs the table's `dice`. */
export function readRange(text: string, dice?: string): RowData['range'] | undefined {
  const ranges = rangesIn(text);
  if (!ranges?.every(([low, high]) => low <= high)) return undefined;
  if (dice) return packed(closed(ranges, dice));
  return ranges.flat().every(Number.isFinite) ? packed(ranges) : undefined;
}

export function writeRange(row: Pick<RowData, 'range'>): string {
  const ranges = rangesOf(row);
  const write = ([low, high]: Range): string => {
    if (low === high) return `${low}`;
    if (ranges.length > 1 && high === low + 1 && high < 100) return `${low},${high}`;
    return low < 0 || high < 0 ? `${low} to ${high}` : `${low}-${high}`;
  };
  // Without a space after the comma, `1,200` would be read as one number.
  return ranges.map(write).join(ranges.some(([low]) => low > 100) ? ', ' : ',');
}

/** Parses a row's text in the pack's own syntax, which may end with a creature's figures. */
export function readRowText(text: string): Wording {
  const split = splitFigures(text.trimEnd());
  return split && !split.rest ? { text: split.name, creature: split.creature } : { text };
}

export const writeRowText = ({ text, creature }: Wording): string =>
  creature ? `${text} ${writeFigures(creature)}` : text;
